"""Partial replacement numbers for every state of one suit, straight from the definition."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from hairi._engine.vectors import IMPOSSIBLE, PAIR


@dataclass(frozen=True)
class Suit:
    kinds: int
    has_runs: bool


NUMBERS = Suit(9, has_runs=True)
HONOURS = Suit(7, has_runs=False)
THREE_PLAYER_MAN = Suit(2, has_runs=False)


def targets(suit: Suit, sets: int, pair: bool) -> Iterator[tuple[int, ...]]:
    """The counts of each way to hold that many sets, and a pair, with no fifth copy."""
    shapes = [(kind,) * 3 for kind in range(suit.kinds)]
    if suit.has_runs:
        shapes += [(kind, kind + 1, kind + 2) for kind in range(suit.kinds - 2)]
    heads = [(kind, kind) for kind in range(suit.kinds)] if pair else [()]
    for chosen in combinations_with_replacement(shapes, sets):
        for head in heads:
            tiles = sum(chosen, head)
            counts = tuple(tiles.count(kind) for kind in range(suit.kinds))
            if max(counts) <= 4:
                yield counts


def distances(suit: Suit, sets: int, pair: bool) -> NDArray[np.uint8]:
    """The tiles that each state lacks from its nearest target, indexed by the state's counts."""
    table = np.full((5,) * suit.kinds, IMPOSSIBLE, np.uint8)
    for counts in targets(suit, sets, pair):
        table[counts] = 0
    # The distance is a sum over kinds, so it can be minimised one kind at a time.
    for axis in range(suit.kinds):
        by_count = np.moveaxis(table, axis, 0)
        for count in range(1, 5):  # a spare tile costs nothing
            np.minimum(by_count[count], by_count[count - 1], out=by_count[count])
        for count in range(3, -1, -1):  # a lacking tile costs one
            np.minimum(by_count[count], by_count[count + 1] + 1, out=by_count[count])
    return table


def vectors(suit: Suit) -> NDArray[np.uint8]:
    """A row of ten entries for each state; the row number is the counts read in base 5."""
    entries = [distances(suit, entry % PAIR, entry >= PAIR).ravel() for entry in range(10)]
    return np.stack(entries, axis=1)
