"""Deals hands of a wanted shanten. Waiting for the shuffle to give one could take too long."""

from .._engine.errors import OptionError
from .._engine.goal import Goal
from .._engine.tiles import KIND_OF, changed, count_tiles
from .chance import Chance

_EXCHANGES = 150
_DEALS = 12


def no_such_hand() -> OptionError:
    return OptionError("no_such_hand")


def deal(chance: Chance, tiles: list[str], size: int = 14) -> tuple[list[str], list[str]]:
    """A hand, and the tiles that are left."""
    if len(tiles) <= size:
        raise no_such_hand()
    rest = tiles.copy()
    return chance.take(rest, size), rest


def steer(chance: Chance, hand: list[str], rest: list[str], goal: Goal, wanted: int) -> bool:
    """Exchange tiles between the hand and the rest until the hand has that shanten."""
    counts = count_tiles(hand)
    shanten, effective = goal.measure(counts)
    for _ in range(_EXCHANGES):
        if shanten == wanted:
            break
        draws = range(len(rest))
        useful = [n for n in draws if effective[KIND_OF[rest[n]]]] if shanten > wanted else []
        drawn = chance.pick(useful or draws)
        fuller = changed(counts, KIND_OF[rest[drawn]], 1)
        places = chance.take(list(range(len(hand))), len(hand) if useful else 1)
        if useful:  # as a player would, let go of a lone honour first
            places.sort(key=lambda n: hand[n][1] != "z" or fuller[KIND_OF[hand[n]]] > 1)
        for place in places:
            after = changed(fuller, KIND_OF[hand[place]], -1)
            if abs(goal.shanten(after) - wanted) <= abs(shanten - wanted) - bool(useful):
                hand[place], rest[drawn], counts = rest[drawn], hand[place], after
                shanten, effective = goal.measure(counts)
                break
    return shanten == wanted


def deal_at(
    chance: Chance, tiles: list[str], goal: Goal, wanted: int
) -> tuple[list[str], list[str]]:
    for _ in range(_DEALS):
        hand, rest = deal(chance, tiles)
        if steer(chance, hand, rest, goal, wanted):
            return hand, rest
    raise no_such_hand()
