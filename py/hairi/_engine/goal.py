"""What a hand is measured against. Discard tables, targets and odds work for any goal."""

from collections.abc import Iterable
from typing import Protocol

Shape = tuple[int, ...]
"""The kinds of one block: a run, a triplet, a pair, a two-sided wait or a lone orphan."""


class Goal(Protocol):
    def shanten(self, counts: bytes) -> int: ...

    def measure(self, counts: bytes) -> tuple[int, bytes]:
        """Shanten, and flags for the effective kinds."""
        ...

    def shapes(self, counts: bytes, live: bytes) -> list[Shape]:
        """The blocks of a nearest target: of those, one that needs the fewest dead tiles."""
        ...


def dead_tiles(shapes: list[Shape], counts: bytes, live: bytes) -> int:
    """The tiles of the blocks that are neither held nor left to draw."""
    kinds = [kind for shape in shapes for kind in shape]
    return sum([max(0, kinds.count(kind) - counts[kind] - live[kind]) for kind in set(kinds)])


def liveliest(targets: Iterable[list[Shape]], counts: bytes, live: bytes) -> list[Shape]:
    """The first with the fewest dead tiles. It looks no further than one with none."""
    found = []
    for shapes in targets:
        found.append((dead_tiles(shapes, counts, live), shapes))
        if not found[-1][0]:
            break
    return min(found, key=lambda pair: pair[0])[1]
