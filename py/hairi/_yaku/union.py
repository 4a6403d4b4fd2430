"""An open hand's yaku taken together: a win needs any one of them."""

from .._engine.hand import is_open
from .._engine.plans import Plan, open_plan, suit_readings
from .._engine.position import Position
from .._engine.tiles import count_tiles
from . import goals
from .catalogue import CATALOGUE

# Every other yaku that an open hand can have, three kans aside, comes only with one of these.
OPEN_YAKU = (
    *("yakuhai", "tanyao", "honitsu", "toitoi", "chanta"),
    *("sanshoku", "ittsu", "sanankou", "sanshoku_doukou"),
)


def plans_with_yaku(position: Position) -> list[Plan]:
    rules, melds, suits = position.rules, position.hand.melds, suit_readings()
    terms = goals.terms_of(position)
    taken = count_tiles(tile for meld in melds for tile in meld.tiles if rules.strict)
    base = open_plan(suits, rules.players, taken)
    return goals.merged(
        [
            plan
            for name in OPEN_YAKU
            if not isinstance(goals.goal_or_reason(position, name), str)
            for pattern in CATALOGUE[name].patterns(terms.scoring)
            if goals.allows_melds(pattern, melds)
            for plan in goals.plans_of(pattern, terms, suits, base)
        ]
    )


def nearest_open_yaku(position: Position, counts: bytes) -> tuple[tuple[str, ...], int | None]:
    """The yaku that these concealed tiles are nearest to, if the hand is open, and its shanten."""
    if not is_open(position.hand):
        return (), None
    found = {name: goals.goal_or_reason(position, name) for name in OPEN_YAKU}
    far = {name: goal.shanten(counts) for name, goal in found.items() if not isinstance(goal, str)}
    if sum(len(meld.tiles) == 4 for meld in position.hand.melds) >= 3:
        far["sankantsu"] = position.goal.shanten(counts)
    least = min(far.values(), default=None)
    return tuple(name for name, shanten in far.items() if shanten == least), least
