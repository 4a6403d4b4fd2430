"""Effective tiles with their live counts, and the ranked table of discards."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import compress

from .frozen import FrozenDict
from .goal import Goal
from .tiles import KINDS, NAMES, Tile


@dataclass(frozen=True)
class Discard:
    """What the hand is worth after discarding `tile`."""

    tile: Tile
    shanten: int
    effective: Mapping[Tile, int]
    """The live copies of each effective kind."""
    count: int
    """All live effective tiles."""
    best: bool
    """No discard has a lower shanten, or the same with a higher count."""


def effective_tiles(flags: bytes, live: bytes) -> Mapping[Tile, int]:
    return FrozenDict(compress(zip(NAMES, live, strict=True), flags))


def rank_discards(goal: Goal, counts: bytes, live: bytes) -> tuple[Discard, ...]:
    """A row for each kind held: lowest shanten first, then highest count, then tile order."""
    measure = goal.measure
    rows = []
    rest = bytearray(counts)
    for kind in compress(KINDS, counts):
        rest[kind] -= 1
        shanten, flags = measure(bytes(rest))
        rest[kind] += 1
        rows.append((shanten, -sum(compress(live, flags)), kind, flags))
    rows.sort()
    named = list(zip(NAMES, live, strict=True))
    return tuple(
        [
            Discard(
                NAMES[kind],
                shanten,
                FrozenDict(compress(named, flags)),
                -minus_count,
                shanten == rows[0][0] and minus_count == rows[0][1],
            )
            for shanten, minus_count, kind, flags in rows
        ]
    )
