"""The verdict on a discard. docs/review.md gives the rules in words."""

from dataclasses import replace

from .._advice.advise import BRISK, Advice, Effort, Method, advice_for
from .._advice.judging import judge, wastes_red
from .._advice.model import Expectation
from .._advice.ranking import AdvisedDiscard
from .._danger.position import safety
from .._engine.position import Position
from .._engine.tiles import KIND_OF, NAMES, Tile
from .._engine.work import Work
from .doubts import follows_a_plan, is_kept_for_safety, is_safer_against_rivals
from .moments import Moment
from .verdict import Excuse, Fault, Margin, Verdict

MARGINS: dict[Method, Margin] = {"points": Margin(0.25, 100), "direct_points": Margin(0.4, 100)}
STEP_BACK = Margin(0.5, 10)
"""Far from tenpai a hand is worth few points, so even breaking it up loses few."""
SAFE_TILE_SHARE = 0.5
"""What keeping a safe tile may cost, short of a step back."""

DEAL_IN = 6000
"""Roughly what a riichi wins by ron. It turns a danger into points."""
CLEARLY_SAFER = 0.05
"""The danger to be spared, which must also be at least half of it."""
FOLDING = 0.03
"""A discard with less danger than this may be part of a fold."""
FAR_BEHIND = 2
"""The shanten from which a push needs a hand that is worth the risk."""

_DIRECT = Effort(-2, BRISK.direct_shanten + 1, BRISK.most_moves)


def judge_discard(moment: Moment, tile: Tile) -> Work[Verdict]:
    position, kind = moment.position, NAMES[KIND_OF[tile]]
    advice = yield from advice_for(position, BRISK)
    rows = [row for row in advice.discards if KIND_OF[row.tile] not in moment.barred]
    best, own = rows[0], next(row for row in rows if row.tile == kind)
    worth = yield from _worth(position, advice, own, tile)
    loss = None if worth is None or best.points is None else max(0, best.points - worth.points)

    reason: Fault | Excuse
    if own is best and not wastes_red(position, tile):
        reason, loss = "best", 0
    elif worth is None or best.points is None or advice.complete:
        reason = "unrated"
    else:
        reason = _against_the_best(moment, advice.method, best, own, worth)
    verdict = Verdict(_as_held(position, best.tile), reason, loss)
    return _with_danger(moment, rows, own, verdict) if position.threats else verdict


def _as_held(position: Position, kind: Tile) -> Tile:
    return kind if kind in position.hand.tiles else "0" + kind[1]


def _worth(
    position: Position, advice: Advice, row: AdvisedDiscard, tile: Tile
) -> Work[Expectation | None]:
    if advice.method == "count":
        return None
    if row.points is not None:
        return (yield from judge(position, advice, tile, BRISK)).worth
    # A step back that the advice left out is rated as the others were: by its direct routes.
    left = replace(position.after_discard(tile), given_draws=position.draws)
    after = yield from advice_for(left, _DIRECT)
    return None if after.points is None else Expectation(after.points, after.win or 0)


def _against_the_best(
    moment: Moment, method: Method, best: AdvisedDiscard, own: AdvisedDiscard, worth: Expectation
) -> Fault | Excuse:
    position, most, steps_back = moment.position, best.points or 0, own.shanten > best.shanten
    margin = MARGINS[method]
    is_clear = margin.is_passed(most, worth.points)
    if steps_back and _breaks_the_sets(position, own.tile):
        is_clear = is_clear or STEP_BACK.is_passed(most, worth.points)
    # Calls favour a wide hand, and the advice makes none.
    is_as_wide = own is not best and (own.shanten, -own.count) <= (best.shanten, -best.count)
    if not is_clear or (is_as_wide and own.shanten > 0 and not own.no_yaku):
        return "close"
    if is_safer_against_rivals(moment, own.tile, best.tile):
        return "defence"
    is_cheap = not steps_back and worth.points >= most * (1 - SAFE_TILE_SHARE)
    if is_cheap and own.shanten > 0 and is_kept_for_safety(moment, best.tile):
        return "safe_tile"
    if moment.may_end_game and worth.win >= (best.win or 0) * (1 - margin.share):
        return "placing"
    return "plan" if follows_a_plan(position, own.tile, best.tile) else "efficiency"


def _breaks_the_sets(position: Position, tile: Tile) -> bool:
    """As against only giving up seven pairs."""
    goal = replace(position, standard_only=True).goal
    after = position.after_discard(tile).hand.counts
    return goal.shanten(after) > goal.shanten(position.hand.counts)


def _with_danger(
    moment: Moment, rows: list[AdvisedDiscard], own: AdvisedDiscard, attack: Verdict
) -> Verdict:
    """Against a riichi. `attack` is the verdict that leaves the riichi out."""
    position, best = moment.position, rows[0]
    dangers = safety(position).dangers
    chance = {tile: danger.chance for tile, danger in dangers.items()}
    risk = chance[own.tile]

    def instead(row: AdvisedDiscard, reason: Fault, loss: float) -> Verdict:
        return Verdict(_as_held(position, row.tile), reason, loss, risk, chance[row.tile])

    def spared(row: AdvisedDiscard) -> float:
        return (risk - chance[row.tile]) * DEAL_IN

    def is_riskier_somewhere(row: AdvisedDiscard) -> bool:
        pairs = zip(dangers[own.tile].risks, dangers[row.tile].risks, strict=True)
        return any(ours.chance < theirs.chance for ours, theirs in pairs) or (
            is_safer_against_rivals(moment, own.tile, row.tile)
        )

    safer = [
        row
        for row in sorted(rows, key=lambda row: chance[row.tile])
        if chance[row.tile] <= min(risk - CLEARLY_SAFER, risk / 2) and not is_riskier_somewhere(row)
    ]
    for row in safer:
        if _is_as_good(row, own) and not follows_a_plan(position, own.tile, row.tile):
            gain = (row.points or 0) - own.points if own.points is not None else 0
            return instead(row, "needless_risk", spared(row) + max(0, gain))
    is_far = min(row.shanten for row in rows) >= FAR_BEHIND and not moment.may_end_game
    if is_far and safer and not chance[safer[0].tile]:
        # Folding gives the hand up, so the risk must be more than the whole of it is worth.
        at_stake = own.points if own.points is not None else best.points or 0
        if spared(safer[0]) >= 2 * at_stake:
            return instead(safer[0], "reckless_push", spared(safer[0]) - at_stake)
    verdict = replace(attack, danger=risk, advised_danger=chance[best.tile])
    if own is not best and (risk < FOLDING or is_riskier_somewhere(best)):
        return replace(verdict, reason="defence")
    return verdict


def _is_as_good(row: AdvisedDiscard, own: AdvisedDiscard) -> bool:
    if row.shanten > own.shanten:
        return False
    if row.points is None or own.points is None or not own.points:
        return row.shanten < own.shanten or row.count >= own.count
    return row.points >= own.points and (row.win or 0) >= 0.9 * (own.win or 0)
