"""Reasons for a discard that the advice cannot see: it never defends, and makes no calls."""

from collections.abc import Iterator
from itertools import compress

from .._danger.risk import risks
from .._engine.position import Position
from .._engine.threat import Threat
from .._engine.tiles import HONOURS, KIND_OF, NAMES, RED_FIVES, Tile, changed
from .._yaku.goals import goal_or_reason
from .moments import Moment, Rival

LATE_DRAWS = 5
"""With no more left than this, anyone may be tenpai."""
MIDDLE_TURN = 9

PLANS = {
    **{"honitsu": 2, "chinitsu": 2, "kokushi": 1},
    **{"toitoi": 1, "chanta": 0, "tanyao": 0, "yakuhai": 0},
}
"""Yaku that players steer for, with how much further off than the plain hand each may be."""
FARTHEST_PLAN = 4


def _threatens(rival: Rival, moment: Moment) -> bool:
    position = moment.position
    melded = [tile for meld in rival.melds for tile in meld]
    dora = sum(position.dora.count(NAMES[KIND_OF[t]]) + (t in RED_FIVES) for t in melded)
    is_far_on = len(rival.river) >= MIDDLE_TURN
    return (
        len(rival.melds) >= 2
        or (bool(rival.melds) and (dora >= 2 or is_far_on or moment.may_end_game))
        or (moment.may_end_game and is_far_on)
        or position.draws <= LATE_DRAWS
    )


def chances_against(rival: Rival, position: Position) -> dict[Tile, float]:
    """As if the rival, who must have discarded, were in riichi."""
    dora = {KIND_OF[tile] for tile in position.dora}
    found = risks(Threat(rival.river, rival.passed), position.live, dora, position.players)
    return {tile: risk.chance for tile, risk in found.items()}


def _dangers(moment: Moment) -> Iterator[dict[Tile, float]]:
    """Against each threat that is no riichi. The figures serve only to compare tiles."""
    for rival in moment.rivals:
        if not (rival.river and _threatens(rival, moment)):
            continue
        yield (found := chances_against(rival, moment.position))
        suits = {meld[0][1] for meld in rival.melds} - {"z"}
        if len(rival.melds) >= 2 and len(suits) == 1:  # it may be a flush
            yield {tile: chance * (tile[1] in {*suits, "z"}) for tile, chance in found.items()}


def is_safer_against_rivals(moment: Moment, played: Tile, other: Tile) -> bool:
    return any(found[played] < found[other] for found in _dangers(moment))


def may_be_a_fold(moment: Moment, played: Tile) -> bool:
    return any(not found[played] for found in _dangers(moment))


def is_kept_for_safety(moment: Moment, tile: Tile) -> bool:
    """A lone honour, or a tile that most opponents have discarded."""
    kind = KIND_OF[tile]
    if kind in HONOURS:
        return moment.position.hand.counts[kind] == 1
    return sum(kind in map(KIND_OF.get, rival.river) for rival in moment.rivals) >= 2


def follows_a_plan(position: Position, played: Tile, advised: Tile, or_wider: bool) -> bool:
    """The discard leaves a yaku within reach, and nearer than the advised one does."""
    counts = position.hand.counts
    plain = position.goal.shanten(counts)
    for name, slack in PLANS.items():
        goal = goal_or_reason(position, name)
        if isinstance(goal, str):
            continue
        now = goal.shanten(counts)
        # The nearer the hand, the less of it anyone gives up.
        if now > min(FARTHEST_PLAN, plain + min(slack, max(1, plain))):
            continue
        standings = []
        for tile in (played, advised):
            shanten, effective = goal.measure(changed(counts, KIND_OF[tile], -1))
            width = sum(compress(position.live, effective))
            standings.append((shanten, -width * or_wider))
        if standings[0][0] == now and standings[0] < standings[1]:
            return True
    return False
