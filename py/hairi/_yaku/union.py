"""Several yaku as one goal: a target needs any one of them."""

from collections.abc import Iterable

from .._engine.plans import Plan, open_plan, suit_readings
from .._engine.position import Position
from .._engine.tiles import count_tiles
from . import goals
from .catalogue import CATALOGUE


def plans_for(position: Position, names: Iterable[str]) -> list[Plan]:
    """For yaku of sets and a pair, and a hand with melds."""
    rules, melds, suits = position.rules, position.hand.melds, suit_readings()
    terms = goals._Terms(
        melds,
        position.sets,
        rules.players,
        rules.strict,
        True,
        position.scoring_honours,
        rules.open_tanyao,
    )
    taken = count_tiles(tile for meld in melds for tile in meld.tiles if rules.strict)
    base = open_plan(suits, rules.players, taken)
    return goals._merged(
        [
            plan
            for name in names
            if not isinstance(goals.goal_or_reason(position, name), str)
            for pattern in CATALOGUE[name].patterns(terms.scoring)
            if goals._allows_melds(pattern, melds)
            for plan in goals._plans(pattern, terms, suits, base)
        ]
    )
