"""How far a position is from each yaku."""

from collections.abc import Mapping
from dataclasses import dataclass

from .._engine.analysis import Caveat, caveats
from .._engine.discards import Discard, effective_tiles, rank_discards
from .._engine.frozen import FrozenDict
from .._engine.hand import is_open
from .._engine.position import Position
from .._engine.target import Target, lay_out
from .._engine.tiles import Tile
from .._engine.work import Work
from .catalogue import CATALOGUE
from .goals import Reason, goal_or_reason, yaku_goal


@dataclass(frozen=True)
class Route:
    """The way to one yaku. If there is none, `reason` says why and the rest is None or empty."""

    shanten: int | None
    han: int | None
    """Open or closed, as the hand is now; 13 for a yakuman."""
    effective: Mapping[Tile, int]
    count: int
    nearest: Target | None
    reason: Reason | None


@dataclass(frozen=True)
class YakuAnalysis:
    hand: str
    shanten: int
    """The ordinary shanten, by the fastest route."""
    yaku: Mapping[str, Route]
    """All 26, nearest first."""
    fastest_has_no_yaku: bool
    """The hand is open, and every yaku is further off than `shanten`."""
    discards: tuple[Discard, ...]
    """Ranked toward the chosen yaku, if one was chosen and there is a tile to discard."""
    warnings: tuple[Caveat, ...]


def survey(position: Position, toward: str | None = None) -> Work[YakuAnalysis]:
    hand, live = position.hand, position.live
    discards = discards_toward(position, toward) if toward is not None else ()
    routes = {}
    for name, yaku in CATALOGUE.items():
        goal = goal_or_reason(position, name)
        if isinstance(goal, str):
            routes[name] = Route(None, None, FrozenDict(), 0, None, goal)
            continue
        shanten, flags = goal.measure(hand.counts)
        effective = effective_tiles(flags, live)
        han = yaku.open_han if is_open(hand) else yaku.closed_han
        nearest = lay_out(hand, goal.shapes(hand.counts, live))
        routes[name] = Route(shanten, han, effective, sum(effective.values()), nearest, None)
        yield len(routes) / len(CATALOGUE)
    fastest = position.goal.shanten(hand.counts)
    distance = {name: 99 if r.shanten is None else r.shanten for name, r in routes.items()}
    order = sorted(routes, key=lambda name: (distance[name], -routes[name].count))
    return YakuAnalysis(
        hand=str(hand),
        shanten=fastest,
        yaku=FrozenDict({name: routes[name] for name in order}),
        fastest_has_no_yaku=is_open(hand) and distance[order[0]] > fastest,
        discards=discards,
        warnings=caveats(position),
    )


def discards_toward(position: Position, name: str) -> tuple[Discard, ...]:
    goal = yaku_goal(position, name)
    return rank_discards(goal, position.hand.counts, position.live) if position.must_discard else ()
