"""The odds, by recursion straight from the model, with xiangting for shanten."""

from functools import cache

from tests.support import hands


def moved(counts, kind, by):
    return (*counts[:kind], counts[kind] + by, *counts[kind + 1 :])


class PlainOdds:
    """`room` is how many more draws may be kept. `goal` is -1 for a win and 0 for tenpai."""

    def __init__(self, unseen, draws, goal, shanten=hands.peer_shanten):
        self.unseen, self.draws, self.goal = unseen, draws, goal
        self.shanten, self.chance = cache(shanten), cache(self.chance)
        self.keepable, self.discards = cache(self.keepable), cache(self.discards)

    def discards(self, hand, room):
        left = {kind: moved(hand, kind, -1) for kind in range(34) if hand[kind]}
        return {kind: rest for kind, rest in left.items() if self.shanten(rest) < room}

    def keepable(self, hand, wall, room):
        drawn = [(k, moved(hand, k, 1), moved(wall, k, -1)) for k in range(34) if wall[k]]
        return [option for option in drawn if self.shanten(option[1]) < room - 1]

    def after_draw(self, hand, wall, room, draw):
        if self.shanten(hand) <= self.goal:
            return 1
        return max(
            self.chance(rest, wall, room, draw) for rest in self.discards(hand, room).values()
        )

    def chance(self, hand, wall, room, draw=0):
        if self.shanten(hand) <= self.goal:
            return 1
        if draw == self.draws:
            return 0
        idle, gain = self.chance(hand, wall, room, draw + 1), 0
        for kind, fuller, smaller in self.keepable(hand, wall, room):
            better = self.after_draw(fuller, smaller, room - 1, draw + 1) - idle
            has_a_choice = room > self.shanten(hand) + 1
            gain += wall[kind] * (max(0, better) if has_a_choice else better)
        return idle + gain / (self.unseen - draw)
