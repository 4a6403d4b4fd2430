"""What a hand is measured against. Discard tables, targets and odds work for any goal."""

from typing import Protocol

Shape = tuple[int, ...]
"""The kinds of one block: a run, a triplet, a pair, a two-sided wait or a lone orphan."""


class Goal(Protocol):
    def shanten(self, counts: bytes) -> int: ...

    def measure(self, counts: bytes) -> tuple[int, bytes]:
        """Shanten, and flags for the effective kinds."""
        ...

    def shapes(self, counts: bytes, live: bytes) -> list[Shape]:
        """The blocks of a nearest target, leaning to one whose lacking tiles are still live."""
        ...
