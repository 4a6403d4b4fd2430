"""Every way to read one suit as up to four sets and a pair, as one bit each in a big integer.

A subset of the readings is then an int, and a rule is a few ANDs and ORs. The core tables answer
only for all targets; this answers for any subset, which is what yaku and the strict rule need.
"""

from bisect import bisect_right
from functools import cache, lru_cache
from itertools import combinations_with_replacement, pairwise

from .goal import Shape
from .vectors import PAIR

_AT_LEAST = [b"0" * count + b"1" * (256 - count) for count in range(6)]


class Readings:
    """Kinds count from 0 within the suit. `shapes` are the sets that a reading may use."""

    def __init__(self, kinds: int, shapes: tuple[Shape, ...]) -> None:
        self.kinds = kinds
        self.entries = [0] * 10
        """The readings of each entry of a vector."""
        self.holding = [[0] * 5 for _ in range(kinds)]
        """holding[kind][n]: those with more than n copies of the kind."""
        self.using: dict[Shape, list[int]] = {shape: [0] * 4 for shape in shapes}
        """using[shape][n]: those that use the set, or the pair, more than n times."""
        self.using |= {(kind, kind): [0] * 4 for kind in range(kinds)}
        self._groups: list[tuple[int, list[tuple[Shape, ...]], Shape]] = []
        self._size = 0
        for sets in range(5):
            self._add(sets, shapes)
        self.legal = (1 << self._size) - 1
        for holding in self.holding:
            self.legal &= ~holding[4]

    def _add(self, sets: int, shapes: tuple[Shape, ...]) -> None:
        # A record has a byte for each kind's copies and each shape's uses, so records just add up.
        width = self.kinds + len(shapes)
        records = [
            sum(256**kind for kind in shape) + 256 ** (self.kinds + index)
            for index, shape in enumerate(shapes)
        ]
        sums = map(sum, combinations_with_replacement(records, sets))
        table = b"".join([total.to_bytes(width, "little") for total in sums])
        at_least = [
            [int(column.translate(digits), 2) for digits in _AT_LEAST]
            for column in (table[field::width][::-1] for field in range(width))
        ]
        chosen = list(combinations_with_replacement(shapes, sets))
        for pair in [(), *((kind, kind) for kind in range(self.kinds))]:
            start = self._size
            everything = at_least[0][0] << start
            self.entries[sets + PAIR * bool(pair)] |= everything
            if pair:
                self.using[pair][0] |= everything
            for kind, holding in enumerate(self.holding):
                for n in range(5):
                    holding[n] |= at_least[kind][max(0, n + 1 - pair.count(kind))] << start
            for shape, uses in zip(shapes, at_least[self.kinds :], strict=True):
                for n in range(sets):
                    self.using[shape][n] |= uses[n + 1] << start
            self._groups.append((start, chosen, pair))
            self._size += len(chosen)

    def within(self, most: bytes, subset: int) -> int:
        """Those of a subset of the legal readings that hold no kind more often than `most` says."""
        for holding, limit in zip(self.holding, most, strict=True):
            if limit < 4:
                subset ^= subset & holding[limit]  # subset -= holding[limit], as sets
        return subset

    def least_beyond(self, most: bytes, subset: int) -> tuple[int, int]:
        """The fewest copies that any of a subset holds beyond `most`, and those that manage it."""
        if inside := self.within(most, subset):
            return 0, inside
        beyond = [subset, 0]  # item n: those with at least n such copies
        for holding, limit in zip(self.holding, most, strict=True):
            for copy in holding[limit:4]:
                if subset & copy:
                    beyond[1:] = [*[more | fewer & copy for fewer, more in pairwise(beyond)], 0]
        least = beyond.count(subset) - 1
        return least, subset ^ beyond[least + 1]

    def first(self, subset: int) -> list[Shape]:
        bit = (subset & -subset).bit_length() - 1  # min(subset)
        start, chosen, pair = self._groups[bisect_right(self._groups, bit, key=lambda g: g[0]) - 1]
        return [*chosen[bit - start], pair] if pair else [*chosen[bit - start]]


@lru_cache(maxsize=64)
def sharing(readings: Readings, counts: bytes) -> list[int]:
    """Item n: the readings that have at least n tiles in common with the counts."""
    levels = [readings.legal]
    for holding, count in zip(readings.holding, counts, strict=True):
        for wanting in holding[:count]:
            more = [level & wanting for level in levels]
            levels = [levels[0], *map(int.__or__, levels[1:], more)]
            if more[-1]:
                levels.append(more[-1])
    return levels


RUNS = tuple((low, low + 1, low + 2) for low in range(7))
WAITS = tuple((low, low + 1) for low in range(1, 7))
"""Two-sided waits. One takes a set's place, so it always lacks a tile."""


@cache
def numbers() -> Readings:
    return Readings(9, (*RUNS, *((kind,) * 3 for kind in range(9))))


@cache
def numbers_with_waits() -> Readings:
    return Readings(9, RUNS + WAITS)


@cache
def honours() -> Readings:
    return Readings(7, tuple((kind,) * 3 for kind in range(7)))
