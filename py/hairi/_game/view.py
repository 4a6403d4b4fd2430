"""A seat's view of the table, as the position that the engine analyses."""

from .._engine.position import MOST_DRAWS, TURNS, Position
from .state import TableState


def view(table: TableState, who: int) -> Position:
    """It holds nothing that the seat cannot see."""
    own = table.seats[who]
    others = (seat for seat in table.seats if seat is not own)
    seen = [*table.shown, *(tile for seat in others for tile in seat.face_up)]
    # A called discard stays in its owner's river, for furiten, and must not count twice.
    for thrown in own.river:
        if thrown.called:
            seen.remove(thrown.tile)
    holding = table.active == who and table.phase == "discard"
    return Position(
        own.hand,
        table.rules,
        river=tuple(thrown.tile for thrown in own.river),
        seen=tuple(seen),
        indicators=tuple(table.indicators),
        seat=own.wind,
        round=table.round,
        norths=own.norths,
        given_turn=min(TURNS, max(1, len(own.river) + holding)),
        given_draws=min(MOST_DRAWS, draws_left(table, who)),
    )


def draws_left(table: TableState, who: int) -> int:
    """The seat's share of the wall, if nobody calls."""
    seats = len(table.seats)
    first = table.active if table.phase == "draw" else table.after(table.active)
    return len(range((who - first) % seats, table.tiles_left, seats))
