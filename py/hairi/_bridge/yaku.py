"""Operations of the yaku panel."""

from dataclasses import replace

from .._engine.discards import Discard
from .._engine.position import Position
from .._engine.work import Work
from .._notation.fields import Fields, position_at
from .._yaku.routes import YakuAnalysis, discards_toward, survey


def _whole_hand(fields: Fields) -> Position:
    """A yaku is about a whole hand, so a short one is measured as the start of one."""
    position = position_at(fields)
    return (
        position if "sets" in fields else replace(position, given_sets=4 - len(position.hand.melds))
    )


def survey_yaku(fields: Fields) -> Work[YakuAnalysis]:
    return survey(_whole_hand(fields))


def yaku_discards(fields: Fields, yaku: str) -> tuple[Discard, ...]:
    return discards_toward(_whole_hand(fields), yaku)
