"""What an opponent's riichi shows."""

from dataclasses import dataclass

from .._engine.errors import HandError
from .._engine.tiles import KIND_OF, Tile
from .._game.state import TableState


@dataclass(frozen=True)
class Threat:
    river: tuple[Tile, ...]
    """The opponent's discards in order, ending with the riichi tile."""
    passed: tuple[Tile, ...] = ()
    """The tiles discarded by anyone since, the opponent included."""

    def __post_init__(self) -> None:
        if not self.river:
            raise HandError("riichi_without_tile")

    @property
    def safe_kinds(self) -> frozenset[int]:
        """A wait on any of these is furiten."""
        return frozenset(KIND_OF[tile] for tile in (*self.river, *self.passed))


def threats_to(table: TableState, who: int) -> dict[int, Threat]:
    """The other seats that are in riichi, by their place at the table."""
    found = {}
    for other, seat in enumerate(table.seats):
        if other != who and seat.riichi:
            tiles = tuple(thrown.tile for thrown in seat.river)
            end = [thrown.riichi for thrown in seat.river].index(True) + 1
            found[other] = Threat(tiles[:end], (*tiles[end:], *seat.passed))
    return found
