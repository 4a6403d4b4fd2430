"""Operations behind the advice and the values of a hand."""

from itertools import compress
from typing import TypedDict

from .._advice.advise import COUNT_ONLY, Advice, advice_for
from .._danger import position as defence
from .._engine.errors import HandError
from .._engine.position import Position
from .._engine.tiles import NAMES, Tile
from .._engine.work import Work
from .._notation.fields import Fields, position_at
from .._scoring.score import Score, score_or_none
from .._scoring.waits import Tenpai, tenpai_values
from .._scoring.worth import Circumstances
from .._teaching.advised import why_advised
from .._teaching.blocks import Blocks, blocks_of
from .._teaching.reasons import Reason


class Explained(TypedDict):
    advice: Advice
    reason: Reason | None


class Assessment(Explained):
    tenpai: tuple[Tenpai, ...]
    blocks: Blocks | None


def assess(fields: Fields) -> Work[Assessment]:
    """All that can be said without numpy."""
    position = position_at(fields)
    explained = _explained(position, (yield from advice_for(position, COUNT_ONLY)))
    yield 1
    return {**explained, "tenpai": tenpai_values(position), "blocks": blocks_of(position)}


def advise(fields: Fields) -> Work[Explained]:
    position = position_at(fields)
    return _explained(position, (yield from advice_for(position)))


def _explained(position: Position, advice: Advice) -> Explained:
    return {"advice": advice, "reason": why_advised(position, advice)}


def safety(fields: Fields) -> defence.Safety:
    return defence.safety(position_at(fields))


def score_hand(fields: Fields, win: Tile | None, tsumo: bool, riichi: bool) -> Score:
    """With no winning tile given, the one that scores most."""
    position, how = position_at(fields), Circumstances(tsumo, int(riichi))
    tiles = [win] if win else compress(NAMES, position.hand.counts)
    if scores := [score for tile in tiles if (score := score_or_none(position, tile, how))]:
        return max(scores, key=lambda score: score.points)
    raise HandError("no_yaku")
