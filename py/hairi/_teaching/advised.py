"""Why the advised discard is advised."""

from .._advice.advise import Advice
from .._advice.judging import within_margin
from .._engine.position import Position
from .reasons import Reason, why


def why_advised(position: Position, advice: Advice) -> Reason | None:
    """Against the discard that tempts most: a wider one, or a worse one that is as wide."""
    if not advice.discards or not position.is_playable:
        return None
    first, *others = advice.discards
    by_points = advice.method != "count"
    widest = min(advice.discards, key=lambda row: (row.shanten, -row.count))
    as_wide = [row for row in others if (row.shanten, row.count) == (first.shanten, first.count)]
    if by_points:
        worse = [row for row in others if not within_margin(advice, row.points)]
    else:
        worse = [row for row in others if row not in as_wide]
    tempting = [row for row in worse if row in as_wide] or worse
    rival = widest if widest is not first else next(iter(tempting), None)
    if rival is None:
        return None
    weighs_value = by_points or rival is widest
    return why(position, position.held(first.tile), position.held(rival.tile), weighs_value)
