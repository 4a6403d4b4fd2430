"""Verdicts on the player's answers. An empty answer means that the time ran out."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import compress
from typing import Literal

from .._engine.analysis import Forms, shanten_by_form
from .._engine.discards import Discard, effective_tiles, rank_discards
from .._engine.errors import OptionError
from .._engine.hand import Hand, Meld
from .._engine.position import Position
from .._engine.target import Target, lay_out
from .._engine.tiles import KIND_OF, NAMES
from .._engine.work import Work
from .._lookahead.odds import TIE
from .questions import Problem

KAN = "kan "
"""A move is a tile, or this and a tile."""

ODDS_SHANTEN = 3
"""Further off than this, a discard is graded by its count even when odds are asked for."""


@dataclass(frozen=True)
class Option:
    """A discard or a kan, as a verdict shows it."""

    tile: str
    kan: bool
    shanten: int
    effective: Mapping[str, int]
    count: int
    furiten: bool
    win: float | None = None
    """The chance of winning, when that is what is graded."""


@dataclass(frozen=True)
class DiscardVerdict:
    asking: Literal["discard"]
    best: bool
    shanten: int
    chosen: Option
    ideal: Option
    ties: tuple[str, ...]
    """Every best discard."""
    step_back: bool
    given_up: Mapping[str, int]
    """The ideal's live effective tiles that the chosen discard does not have."""
    kept: float
    possible: float
    """The score is the sum of `kept` over the sum of this."""


@dataclass(frozen=True)
class ShantenVerdict:
    asking: Literal["shanten"]
    best: bool
    shanten: int
    forms: Forms
    nearest: Target


@dataclass(frozen=True)
class WaitsVerdict:
    asking: Literal["waits"]
    best: bool
    shanten: int
    splits: Mapping[str, Target]
    """For each wait, the hand that it completes."""
    missed: tuple[str, ...]
    wrong: tuple[str, ...]


Verdict = DiscardVerdict | ShantenVerdict | WaitsVerdict


def grade(problem: Problem, answer: str) -> Work[Verdict]:
    if problem.asking == "discard":
        return (yield from _grade_discard(problem, answer))
    position = problem.position
    if problem.asking == "waits":
        return _grade_waits(position, answer.split())
    counts, goal = position.hand.counts, position.goal
    shanten = goal.shanten(counts)
    nearest = lay_out(position.hand, goal.shapes(counts, position.live))
    return ShantenVerdict(
        "shanten", answer == str(shanten), shanten, shanten_by_form(position), nearest
    )


def tile_played(problem: Problem, move: str) -> str:
    """When the time runs out, the last tile goes, as it would at a table."""
    tile = move.removeprefix(KAN) or problem.order[-1]
    if tile not in (problem.kans if move.startswith(KAN) else problem.order):
        raise OptionError("illegal_move", move=ascii(move)[:40])
    return tile


def with_kan(position: Position, tile: str) -> Position:
    hand = position.hand
    kan = tuple(held for held in hand.tiles if KIND_OF[held] == KIND_OF[tile])
    rest = tuple(held for held in hand.tiles if held not in kan)
    return replace(position, hand=Hand(rest, (*hand.melds, Meld(kan, closed=True))))


def _grade_discard(problem: Problem, move: str) -> Work[DiscardVerdict]:
    position = problem.position
    tile = tile_played(problem, move)
    rows = rank_discards(problem.goal, position.hand.counts, position.live)
    if move.startswith(KAN):
        chosen = _kan_option(problem, tile)
    else:
        row = next(row for row in rows if KIND_OF[row.tile] == KIND_OF[tile])
        chosen = replace(_discard_option(problem, row), tile=tile)
    lowest = rows[0].shanten
    wins = yield from _chances_of_winning(problem, lowest)
    kept: float
    if wins:
        possible = max(wins.values())
        ties = [row for row in rows if wins.get(row.tile, 0) > possible - TIE]
        win = wins.get(NAMES[KIND_OF[tile]])
        if win is None:  # a step back, which the graph of best play leaves out
            after = _without(position, tile)
            after = replace(after, seen=(*after.seen, tile))
            win = (yield from replace(problem, position=after).odds()).win
        chosen, kept = replace(chosen, win=win), win
        ideal = replace(_discard_option(problem, ties[0]), win=possible)
        as_good = kept > possible - TIE
    else:
        ties = [row for row in rows if row.best]
        ideal = _discard_option(problem, ties[0])
        kept, possible = 0 if chosen.shanten > lowest else chosen.count, ideal.count
        as_good = (chosen.shanten, -chosen.count) <= (lowest, -ideal.count)
    return DiscardVerdict(
        asking="discard",
        best=as_good and bool(move),
        shanten=lowest,
        chosen=chosen,
        ideal=ideal,
        ties=tuple(row.tile for row in ties),
        step_back=chosen.shanten > lowest,
        given_up={
            draw: live
            for draw, live in ideal.effective.items()
            if live and not as_good and draw not in chosen.effective
        },
        kept=0 if not move else possible if as_good else kept,
        possible=possible,
    )


def _chances_of_winning(problem: Problem, lowest: int) -> Work[dict[str, float]]:
    """Empty where the count decides: odds are off, slow to find, or nil for every discard."""
    if problem.draws is None or lowest > ODDS_SHANTEN:
        return {}
    odds = yield from problem.odds()
    return {row.tile: row.win for row in odds.discards if odds.win}


def _without(position: Position, tile: str) -> Position:
    tiles = list(position.hand.tiles)
    tiles.remove(next(held for held in tiles if KIND_OF[held] == KIND_OF[tile]))
    return replace(position, hand=Hand(tuple(tiles), position.hand.melds))


def _discard_option(problem: Problem, row: Discard) -> Option:
    furiten = _is_furiten(_without(problem.position, row.tile), (*problem.river, row.tile))
    return Option(row.tile, False, row.shanten, row.effective, row.count, furiten)


def _kan_option(problem: Problem, tile: str) -> Option:
    after = with_kan(problem.position, tile)
    shanten, flags = replace(problem, position=after).goal.measure(after.hand.counts)
    effective = effective_tiles(flags, after.live)
    furiten = _is_furiten(after, problem.river)
    return Option(tile, True, shanten, effective, sum(effective.values()), furiten)


def _is_furiten(position: Position, river: tuple[str, ...]) -> bool:
    """Any winning tile counts, whatever form or yaku the drill is after."""
    shanten, waits = replace(position, standard_only=False).goal.measure(position.hand.counts)
    return shanten == 0 and any(waits[KIND_OF[tile]] for tile in river)


def _grade_waits(position: Position, named: list[str]) -> WaitsVerdict:
    hand, goal = position.hand, position.goal
    shanten, flags = goal.measure(hand.counts)
    splits = {
        wait: lay_out(hand, goal.shapes(Hand((*hand.tiles, wait)).counts, position.live))
        for wait in compress(NAMES, flags)
    }
    missed = tuple(wait for wait in splits if wait not in named)
    wrong = tuple(tile for tile in named if tile not in splits)
    return WaitsVerdict("waits", not missed and not wrong, shanten, splits, missed, wrong)
