"""What an opponent's riichi shows."""

from dataclasses import dataclass
from typing import Literal

from .errors import HandError
from .tiles import KIND_OF, Tile

Side = Literal["left", "across", "right"]
SIDES: tuple[Side, ...] = ("left", "across", "right")


@dataclass(frozen=True)
class Threat:
    river: tuple[Tile, ...]
    """The opponent's discards in order, ending with the riichi tile."""
    passed: tuple[Tile, ...] = ()
    """The tiles discarded by anyone since, the opponent included."""
    side: Side = "left"

    def __post_init__(self) -> None:
        if not self.river:
            raise HandError("riichi_without_tile")

    @property
    def safe_kinds(self) -> frozenset[int]:
        """A wait on any of these is furiten."""
        return frozenset(KIND_OF[tile] for tile in (*self.river, *self.passed))
