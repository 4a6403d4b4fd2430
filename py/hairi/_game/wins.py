"""The score of a win at the table."""

from .._engine.errors import illegal
from .._scoring.score import Score, score_or_none
from .._scoring.worth import Circumstances
from . import events
from .state import TableState
from .view import view


def score_win(table: TableState, win: events.Win) -> Score:
    """Before the win is applied. The winner's hand must be known."""
    if score := score_if_any(table, win):
        return score
    raise illegal("no_yaku")


def score_if_any(table: TableState, win: events.Win) -> Score | None:
    seat, position, offer = table.seats[win.who], view(table, win.who), table.offer
    tile = table.offered_tile or table.drawn
    won = tile and (position.with_winning_tile(tile) if offer else position)
    if not tile or not won:
        raise illegal("not_complete")
    how = Circumstances(
        tsumo=not offer,
        riichi=seat.riichi,
        ippatsu=seat.ippatsu,
        last_tile=not table.tiles_left,
        rinshan=not offer and table.replacing,
        chankan=isinstance(offer, events.AddedKan),
        first_turn=not (offer or seat.river or table.interrupted),
    )
    return score_or_none(won, tile, how, win.ura_indicators)
