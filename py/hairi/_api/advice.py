"""Advice."""

from .._advice.advise import Advice, advice_for
from .._engine.work import finish
from .._notation.positions import HandLike, position_of


def advise(
    hand: HandLike,
    *,
    seen: HandLike | None = None,
    river: HandLike | None = None,
    dora: HandLike | None = None,
    seat: str | None = None,
    round: str | None = None,
    draws: int | None = None,
    turn: int | None = None,
    players: int | None = None,
    norths: int | None = None,
    strict: bool | None = None,
    red: bool | None = None,
    open_tanyao: bool | None = None,
    rounded_mangan: bool | None = None,
    double_yakuman: bool | None = None,
) -> Advice:
    """The discards in order of merit, by expected points as far as those can be had. Needs numpy.

    It allows for ron, for furiten and for the hand ending early, but not for calls or defence. The
    result's `method` says what ranked it. Options are as in `odds`.

    >>> advice = advise("234m234p24599s (789m)", seat="S")
    >>> [(row.tile, row.no_yaku) for row in advice.discards if row.shanten == 0]
    [('5s', False), ('2s', True)]
    """
    return finish(advice_for(position_of(**locals())))
