"""The drills of single questions. Each question has its own stream of the seed's numbers."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from .._engine.discards import rank_discards
from .._engine.forms import SevenPairs, ThirteenOrphans
from .._engine.goal import Goal
from .._engine.hand import Hand
from .._engine.position import Position
from .._engine.tiles import IN_GAME, KIND_OF, count_tiles, sort_tiles
from .._engine.work import Work, part
from .chance import Chance
from .dealing import deal, deal_at, no_such_hand, steer
from .grading import ODDS_SHANTEN
from .questions import Asking, Problem
from .settings import Settings

QUESTIONS = 10

# How close the runner-up comes to the best discard, in percent of its count.
_RUNNER_UP = {1: range(71), 2: range(71, 86), 3: range(86, 100)}
_WAITS = {1: range(1, 3), 2: range(3, 4), 3: range(4, 10), 4: range(4, 10)}
_DRAWS = 10
_MISLEADING = 4
"""The level where the widest discard is not the likeliest to win."""
_PATIENCE = 50

Attempt = tuple[int, Problem] | None
"""A sound problem, and how far it is from the level asked for."""


def question(settings: Settings, asking: Asking, number: int) -> Work[Problem]:
    chance = Chance(settings.seed, number)
    attempt, tries = _ATTEMPTS[asking]
    # Failing is how the first question finds out that no hand fits; a later one must not fail.
    tries *= 50 if number else 1
    if asking == "discard" and settings.level == _MISLEADING:
        return _first_misleading(attempt(settings, chance) for _ in range(5 * tries))
    return _nearest(attempt(settings, chance) for _ in range(tries))


def _nearest(attempts: Iterable[Attempt]) -> Work[Problem]:
    """Some settings have few hands of the level, or none; then the nearest found is asked."""
    nearest: Attempt = None
    for done, found in enumerate(attempts, 1):
        if found and (not nearest or found[0] < nearest[0]):
            nearest = found
        if nearest and (nearest[0] == 0 or done >= _PATIENCE):
            break
        yield min(1, done / _PATIENCE)
    if not nearest:
        raise no_such_hand()
    return nearest[1]


def _first_misleading(attempts: Iterable[Attempt]) -> Work[Problem]:
    for done, found in enumerate(attempts, 1):
        share = min(1, done / _PATIENCE)
        # Only a close runner-up is likely to win more often, so the rest are spared the odds.
        if found and found[0] == 0 and (yield from part(_misleads(found[1]), share, share)):
            return found[1]
        yield share
    raise no_such_hand()


def _distance(value: int, band: range) -> int:
    return max(0, band[0] - value, value - band[-1])


def _problem(settings: Settings, chance: Chance, asking: Asking, hand: list[str]) -> Problem:
    position = replace(_rules(settings), hand=Hand(tuple(hand)), given_sets=None)
    order = chance.take(hand.copy(), len(hand))
    return Problem(asking, position, tuple(order) if settings.unsorted else sort_tiles(order))


def _rules(settings: Settings) -> Position:
    return replace(settings.table, hand=Hand(()), seen=(), dora_indicators=(), given_sets=4)


def _discard(settings: Settings, chance: Chance) -> Attempt:
    goal = _rules(settings).goal
    if settings.start is None:
        hand, rest = deal(chance, settings.tiles())
        steer(chance, hand, rest, goal, chance.pick((1, 2)) + (settings.level == _MISLEADING))
    else:
        hand, rest = deal_at(chance, settings.tiles(), goal, settings.start)
    problem = _problem(settings, chance, "discard", hand)
    if settings.by_odds or settings.level == _MISLEADING:
        problem = replace(problem, draws=_DRAWS)
    if settings.opponents:
        thrown = chance.take(rest, min(len(rest) // 3, 6 * (settings.table.players - 1)))
        problem = replace(problem, position=replace(problem.position, seen=tuple(thrown)))
    counts = problem.position.hand.counts
    rows = rank_discards(goal, counts, problem.position.live)
    best = [row for row in rows if row.best]
    rivals = [row for row in rows if row.shanten == rows[0].shanten and not row.best]
    lone_honour = any(row.tile[1] == "z" and counts[KIND_OF[row.tile]] == 1 for row in best)
    if len(best) > 2 or not rivals or lone_honour or goal.shanten(counts) < 0:
        return None
    return _distance(
        100 * rivals[0].count // best[0].count, _RUNNER_UP[min(settings.level, 3)]
    ), problem


def _misleads(problem: Problem) -> Work[bool]:
    """Whether every widest discard gives up a clear share of the chance of winning."""
    position = problem.position
    rows = rank_discards(problem.goal, position.hand.counts, position.live)
    if rows[0].shanten > ODDS_SHANTEN:
        return False
    odds = yield from problem.odds()
    widest = {row.tile for row in rows if row.best}
    return all(row.win < 0.99 * odds.win for row in odds.discards if row.tile in widest)


def _shanten(settings: Settings, chance: Chance) -> Attempt:
    rules, tiles = _rules(settings), settings.tiles()
    standard = replace(rules, standard_only=True).goal
    forms: list[Goal] = [standard]
    if not rules.standard_only:
        forms += [standard, SevenPairs(IN_GAME[rules.players])]
        forms += [ThirteenOrphans()] * (rules.suits == "mpsz")
    form = chance.pick(forms)
    highest = 8 if rules.standard_only else 6
    wanted = chance.pick(range(-1, highest + 1)) if settings.start is None else settings.start
    if settings.start is not None:
        deal_at(chance, tiles, rules.goal, wanted)  # fails soonest if there is no such hand
    hand, rest = deal(chance, tiles)
    steer(chance, hand, rest, form, wanted)
    if not steer(chance, hand, rest, rules.goal, wanted):
        return None
    return 0, _problem(settings, chance, "shanten", hand)


def _waits(settings: Settings, chance: Chance) -> Attempt:
    rules = replace(_rules(settings), given_sets=settings.size // 3)
    suits = [suit for suit in ("mps" if rules.players == 4 else "ps") if suit in rules.suits]
    if not suits:
        raise no_such_hand()
    suit, goal = chance.pick(suits), rules.goal
    tiles = [tile for tile in settings.tiles() if tile[1] == suit]
    for _ in range(50):
        hand, _rest = deal(chance, tiles, settings.size)
        shanten, waits = goal.measure(count_tiles(hand))
        if shanten == 0 and waits.count(1) in _WAITS[settings.level]:
            return 0, _problem(settings, chance, "waits", hand)
    return None


_ATTEMPTS: dict[Asking, tuple[Callable[[Settings, Chance], Attempt], int]] = {
    "discard": (_discard, 200),
    "shanten": (_shanten, 40),
    "waits": (_waits, 100),
}
