"""Seven pairs and thirteen orphans, which need counting but no table."""

from operator import itemgetter, mul

from .goal import Shape
from .tiles import KINDS, ORPHANS

_orphans_of = itemgetter(*ORPHANS)
_IS_ORPHAN = bytes(kind in ORPHANS for kind in KINDS)
_IS_NONE = b"\1".ljust(256, b"\0")
_IS_ONE = b"\0\1".ljust(256, b"\0")
_IS_UNDER_TWO = b"\1\1".ljust(256, b"\0")


def seven_pairs_lacking(counts: bytes) -> int:
    kinds = 34 - counts.count(0)
    pairs = kinds - counts.count(1)
    return 14 - (kinds if kinds < 7 else 7) - (pairs if pairs < 7 else 7)


def seven_pairs_effective(counts: bytes, usable: bytes) -> bytes:
    """`counts` must hold only kinds flagged in `usable`."""
    kinds = 34 - counts.count(0)
    if kinds < 7:
        return bytes(map(mul, counts.translate(_IS_UNDER_TWO), usable))
    return counts.translate(_IS_ONE) if kinds - counts.count(1) < 7 else bytes(34)


def seven_pairs_shapes(counts: bytes, live: bytes, usable: bytes) -> list[Shape]:
    kinds = [kind for kind in KINDS if usable[kind]]
    kinds.sort(key=lambda kind: (-min(counts[kind], 2), -live[kind]))
    return [(kind, kind) for kind in sorted(kinds[:7])]


def orphans_lacking(counts: bytes) -> int:
    held: tuple[int, ...] = _orphans_of(counts)
    return held.count(0) + (max(held) < 2)


def orphans_effective(counts: bytes) -> bytes:
    if max(_orphans_of(counts)) < 2:
        return _IS_ORPHAN
    return bytes(map(mul, counts.translate(_IS_NONE), _IS_ORPHAN))


def orphans_shapes(counts: bytes, live: bytes) -> list[Shape]:
    # Short of a pair, a second copy of any orphan is one tile more, held or not.
    pair = max(ORPHANS, key=lambda k: (counts[k] > 1, counts[k] + live[k] > 1, counts[k], live[k]))
    return [(kind, kind) if kind == pair else (kind,) for kind in ORPHANS]


class SevenPairs:
    """The goal of seven pairs, of the kinds flagged in `usable`. There must be seven such."""

    def __init__(self, usable: bytes) -> None:
        self._usable = usable

    def _within(self, counts: bytes) -> bytes:
        return bytes(map(mul, counts, self._usable))

    def shanten(self, counts: bytes) -> int:
        return seven_pairs_lacking(self._within(counts)) - 1

    def measure(self, counts: bytes) -> tuple[int, bytes]:
        counts = self._within(counts)
        return seven_pairs_lacking(counts) - 1, seven_pairs_effective(counts, self._usable)

    def shapes(self, counts: bytes, live: bytes) -> list[Shape]:
        return seven_pairs_shapes(counts, live, self._usable)


class ThirteenOrphans:
    def shanten(self, counts: bytes) -> int:
        return orphans_lacking(counts) - 1

    def measure(self, counts: bytes) -> tuple[int, bytes]:
        return orphans_lacking(counts) - 1, orphans_effective(counts)

    def shapes(self, counts: bytes, live: bytes) -> list[Shape]:
        return orphans_shapes(counts, live)
