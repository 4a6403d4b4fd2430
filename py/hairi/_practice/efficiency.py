"""The efficiency drill: one hand, played from a shuffled wall until tenpai or the last draw."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from .._engine.errors import HandError, OptionError
from .._engine.hand import Hand, melded_tiles
from .._engine.position import Position
from .._engine.tiles import KIND_OF, NAMES, count_tiles, sort_tiles
from .._yaku.goals import goal_or_reason
from .chance import Chance
from .dealing import deal, deal_at, no_such_hand
from .grading import KAN, tile_played, with_kan
from .questions import Problem
from .settings import Settings

TURNS = 18


def turns(settings: Settings, moves: Sequence[str]) -> Iterator[Problem]:
    """The problem before each move, and then the next one unless the round is over."""
    if settings.yaku is not None and settings.by_odds:
        raise OptionError("yaku_with_odds")
    chance = Chance(settings.seed)
    order, wall = _start(settings, chance)
    wall = chance.take(wall, len(wall))
    position = settings.table
    needs_draw = len(order) % 3 == 1
    if len(wall) < needs_draw + (not position.dora_indicators):
        raise no_such_hand()
    if not position.dora_indicators:
        position = replace(position, dora_indicators=(wall.pop(),))
    if needs_draw:
        order.append(wall.pop())
    river: tuple[str, ...] = ()
    rivals = (position.players - 1) * settings.opponents
    for move in (*moves, None):
        if not settings.unsorted:
            order[:-1] = sort_tiles(order[:-1])
        position = replace(position, hand=Hand(tuple(order), position.hand.melds))
        draws = TURNS - 1 - len(river) if settings.by_odds else None
        problem = Problem("discard", position, tuple(order), True, river, (), settings.yaku, draws)
        # A kan takes a new indicator and a replacement tile.
        problem = replace(problem, kans=_kans(problem) if len(wall) >= 2 else ())
        yield problem
        if move is None:
            return
        tile = tile_played(problem, move)
        if move.startswith(KAN):
            order = [held for held in order if KIND_OF[held] != KIND_OF[tile]]
            indicators = (*position.dora_indicators, wall.pop())
            position = replace(with_kan(position, tile), dora_indicators=indicators)
        else:
            order.pop(len(order) - 1 - order[::-1].index(tile))
            river += (tile,)
            left = Hand(tuple(order), position.hand.melds)
            if problem.goal.shanten(left.counts) <= 0 or len(river) == TURNS or len(wall) <= rivals:
                return
            thrown = [wall.pop() for _ in range(rivals)]
            position = replace(position, hand=left, seen=(*position.seen, tile, *thrown))
        order.append(wall.pop())


def _kans(problem: Problem) -> tuple[str, ...]:
    """None under odds, whose model has no calls, and none that would rule the yaku out."""
    position, yaku = problem.position, problem.yaku
    return tuple(
        tile
        for tile, count in zip(NAMES, position.hand.counts, strict=True)
        if count == 4
        and problem.draws is None
        and not (yaku and isinstance(goal_or_reason(with_kan(position, tile), yaku), str))
    )


def _start(settings: Settings, chance: Chance) -> tuple[list[str], list[str]]:
    """The concealed tiles, and the wall."""
    table = settings.table
    tiles = _without_visible(settings.tiles(), table)
    if table.hand.tiles or table.hand.melds:
        size = len(table.hand.tiles) + 3 * len(table.hand.melds)
        if size not in (13, 14):
            raise HandError("drill_hand_size", count=size)
        return list(table.hand.tiles), tiles
    goal = Problem("discard", replace(table, given_sets=4), (), yaku=settings.yaku).goal
    if goal.shanten(count_tiles(tiles)) > 0:  # not even the whole wall holds the yaku
        raise no_such_hand()
    if settings.start is not None:
        return deal_at(chance, tiles, goal, settings.start)
    hand, wall = deal(chance, tiles)
    if goal.shanten(Hand(tuple(hand)).counts) > 0:
        return hand, wall
    return deal_at(chance, tiles, goal, 1)


def _without_visible(tiles: list[str], table: Position) -> list[str]:
    """A link's fives need not be coloured as the wall's are: any copy of the kind will do."""
    rest = tiles.copy()
    for tile in (*table.hand.tiles, *melded_tiles(table.hand), *table.seen, *table.dora_indicators):
        alike = [other for other in rest if KIND_OF[other] == KIND_OF[tile]]
        if alike:
            rest.remove(tile if tile in alike else alike[0])
    return rest
