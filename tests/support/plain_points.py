"""Expected points by recursion straight from the definition, scored by the `mahjong` package.

Hands and walls are sorted tuples of tile names, so a red five is a tile like any other.
"""

from collections import Counter
from functools import cache
from itertools import permutations

import hairi
from tests.support import hands, wins
from tests.support.hands import NAMES, kind_of

READINESS = {True: 1.7} | {
    digit: rate
    for digits, rate in (("19", 1.25), ("28", 1.05), ("37", 0.9), ("4560", 0.85))
    for digit in digits
}


def without(tiles, tile):
    return tiles[: tiles.index(tile)] + tiles[tiles.index(tile) + 1 :]


def plus(tiles, tile):
    return tuple(sorted((*tiles, tile)))


class PlainPoints:
    """With `table`, the advice's model: (tiles offered a turn, the chance of the hand ending)."""

    def __init__(self, text, draws, seen="", river="", ura=True, red=True, table=None, **options):
        hand = hairi.parse(text)
        self.start, self.melds = tuple(sorted(hand.tiles)), hand.melds
        self.draws, self.options, self.table = draws, options, table
        self.closed = all(meld.closed for meld in hand.melds)
        self.ura, self.river = (
            ura and self.closed,
            frozenset(map(kind_of, hairi.parse(river).tiles)),
        )
        visible = [*hand.tiles, *(t for meld in hand.melds for t in meld.tiles)]
        visible += hairi.parse(seen + river + options.get("dora", "")).tiles
        wall = [NAMES[k] for k, n in enumerate(hands.counts_of(visible)) for _ in range(4 - n)]
        for five in ("5m", "5p", "5s") if red else ():
            if five in wall and "0" + five[1] not in visible:
                wall[wall.index(five)] = "0" + five[1]
        self.wall = tuple(sorted(wall))
        for name in ("shanten", "kind_shanten", "value", "prize", "cost", "moves", "discards"):
            setattr(self, name, cache(getattr(self, name)))

    def shanten(self, tiles):
        return self.kind_shanten(tuple(hands.counts_of(tiles)))

    def kind_shanten(self, counts):
        if self.closed:
            return hands.peer_shanten(counts)
        hand = hands.text_of(counts) + "".join(map(str, self.melds))
        winds = {name: self.options.get(name) for name in ("seat", "round")}
        return next(iter(hairi.yaku(hand, sets=4 - len(self.melds), **winds).yaku.values())).shanten

    def cost(self, tiles, win, tsumo, ura):
        hand = hairi.Hand(tiles, self.melds)
        result = wins.by_mahjong(
            hand, win, tsumo=tsumo, riichi=self.closed, ura="".join(ura), **self.options
        )
        return 0 if result.error else result.cost["total"]

    def prize(self, tiles, win, wall, tsumo):
        count = max(1, len(hairi.parse(self.options.get("dora", "")).tiles)) * self.ura
        turned = Counter(
            tuple(sorted(t.replace("0", "5") for t in p)) for p in permutations(wall, count)
        )
        return (
            sum(n * self.cost(tiles, win, tsumo, ura) for ura, n in turned.items()) / turned.total()
        )

    def discards(self, tiles, room):
        plain = {tile for tile in tiles if not (tile[0] == "0" and "5" + tile[1] in tiles)}
        return {t: without(tiles, t) for t in plain if self.shanten(without(tiles, t)) < room}

    def moves(self, tiles, wall, room):
        drawn = ((t, n, plus(tiles, t), without(wall, t)) for t, n in Counter(wall).items())
        return [move for move in drawn if self.shanten(move[2]) < room - 1]

    def value(self, tiles, wall, room, draw, thrown):
        if draw == self.draws:
            return 0
        unseen, idle, gain = (
            len(self.wall) - draw,
            self.value(tiles, wall, room, draw + 1, thrown),
            0,
        )
        rons = []
        for tile, copies, fuller, rest in self.moves(tiles, wall, room):
            if self.shanten(fuller) < 0:
                reached = self.prize(fuller, tile, rest, True)
                if self.table and (points := self.prize(fuller, tile, rest, False)):
                    rons.append((copies * READINESS[tile[1] == "z" or tile[0]], points))
            else:
                reached = max(
                    self.value(left, rest, room - 1, draw + 1, self.also(thrown, gone))
                    for gone, left in self.discards(fuller, room - 1).items()
                )
            has_a_choice = room > self.shanten(tiles) + 1 or (self.table and self.shanten(tiles))
            gain += copies * (max(0, reached - idle) if has_a_choice else reached - idle)
        value = idle + gain / unseen
        if not self.table:
            return value
        offered, ending = self.table
        if rons and not thrown & set(hands.peer_effective(hands.counts_of(tiles))[1]):
            weight = sum(own for own, _ in rons)
            mean = sum(own * points for own, points in rons) / weight
            value += (1 - (1 - weight / unseen) ** offered) * (mean - value)
        return value * (1 - ending)

    def also(self, thrown, tile):
        return thrown | {kind_of(tile)} if self.table else thrown

    def by_discard(self, extra):
        room = max(0, self.shanten(self.start)) + 1 + extra
        return {
            tile.replace("0", "5"): self.value(
                left, self.wall, room, 0, self.also(self.river, tile)
            )
            for tile, left in self.discards(self.start, room).items()
        }
