"""Operations behind the discard table's further columns."""

from .._engine.work import Work
from .._lookahead.odds import Odds, work_out
from .._lookahead.prospects import Prospects, prospects
from .._notation.fields import position_at


def upgrades(fields: dict[str, str]) -> Work[tuple[Prospects, ...]]:
    return prospects(position_at(fields))


def odds(fields: dict[str, str], draws: int, extra: int) -> Work[Odds]:
    position = position_at(fields)
    return work_out(position, min(draws, sum(position.live)), extra)
