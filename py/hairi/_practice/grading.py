"""The verdict on a discard, in whichever drill it is made."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from .._engine.discards import Discard, effective_tiles, rank_discards
from .._engine.tiles import KIND_OF, NAMES, Tile, changed
from .._engine.work import Work
from .._game import events
from .._lookahead.odds import TIE, work_out
from .drill import illegal_move
from .questions import Grading, Problem

PLAYER = 0
"""The player's place at a drill's table."""

ODDS_SHANTEN = 3
"""Further off than this, a discard is graded by its count even when odds are asked for."""

Move = events.Discard | events.ClosedKan


@dataclass(frozen=True)
class Outcome:
    """What a discard or a kan leaves, as a verdict shows it."""

    tile: Tile
    kan: bool
    shanten: int
    effective: Mapping[Tile, int]
    count: int
    furiten: bool
    win: float | None = None
    """The chance of winning, when that is what is graded."""


@dataclass(frozen=True)
class DiscardVerdict:
    asking: Literal["discard"]
    best: bool
    shanten: int
    chosen: Outcome
    ideal: Outcome
    ties: tuple[Tile, ...]
    """Every best discard."""
    step_back: bool
    given_up: Mapping[Tile, int]
    """The ideal's live effective tiles that the chosen discard does not have."""
    grading: Grading
    """What it was graded by in the end, which is what `kept` and `possible` measure."""
    kept: float
    possible: float


def read_discard(problem: Problem, text: str) -> Move:
    """A stored move is a tile, or "kan" and a tile."""
    if text in problem.order:
        return events.Discard(PLAYER, text)
    word, _, tile = text.partition(" ")
    if word != "kan" or tile not in problem.kans:
        raise illegal_move(text)
    return events.ClosedKan(PLAYER, tuple(t for t in problem.order if KIND_OF[t] == KIND_OF[tile]))


def out_of_time(problem: Problem) -> Move:
    """The last tile goes, as it would at a table."""
    return events.Discard(PLAYER, problem.order[-1], from_draw=problem.drawn)


def grade_discard(problem: Problem, answer: Move | None) -> Work[DiscardVerdict]:
    position, move = problem.position, answer or out_of_time(problem)
    rows = rank_discards(problem.goal, position.hand.counts, position.live)
    if isinstance(move, events.ClosedKan):
        chosen = _after_kan(problem, NAMES[KIND_OF[move.tiles[0]]])
    else:
        row = next(row for row in rows if KIND_OF[row.tile] == KIND_OF[move.tile])
        chosen = replace(_after_discard(problem, row), tile=move.tile)
    lowest = rows[0].shanten
    wins = yield from _chances_of_winning(problem, lowest)
    kept: float
    if wins:
        possible = max(wins.values())
        ties = [row for row in rows if wins.get(row.tile, 0) > possible - TIE]
        win = wins.get(NAMES[KIND_OF[chosen.tile]])
        if win is None:  # a step back, which the graph of best play leaves out
            after = replace(position.after_discard(chosen.tile), given_draws=position.draws)
            win = (yield from work_out(after, 0)).win
        chosen, kept = replace(chosen, win=win), win
        ideal = replace(_after_discard(problem, ties[0]), win=possible)
        as_good = kept > possible - TIE
    else:
        ties = [row for row in rows if row.best]
        ideal = _after_discard(problem, ties[0])
        kept, possible = 0 if chosen.shanten > lowest else chosen.count, ideal.count
        as_good = (chosen.shanten, -chosen.count) <= (lowest, -ideal.count)
    return DiscardVerdict(
        asking="discard",
        best=as_good and answer is not None,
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
        grading="odds" if wins else "count",
        kept=0 if answer is None else possible if as_good else kept,
        possible=possible,
    )


def _chances_of_winning(problem: Problem, lowest: int) -> Work[dict[Tile, float]]:
    """Empty where the count decides: odds are off, slow to find, or nil for every discard."""
    if problem.grading != "odds" or lowest > ODDS_SHANTEN:
        return {}
    odds = yield from work_out(problem.position, 0)
    return {row.tile: row.win for row in odds.discards if odds.win}


def _after_discard(problem: Problem, row: Discard) -> Outcome:
    position = problem.position
    furiten = position.is_furiten(changed(position.hand.counts, KIND_OF[row.tile], -1), row.tile)
    return Outcome(row.tile, False, row.shanten, row.effective, row.count, furiten)


def _after_kan(problem: Problem, tile: Tile) -> Outcome:
    after = problem.position.after_closed_kan(tile)
    shanten, flags = replace(problem, position=after).goal.measure(after.hand.counts)
    effective = effective_tiles(flags, after.live)
    furiten = after.is_furiten(after.hand.counts)
    return Outcome(tile, True, shanten, effective, sum(effective.values()), furiten)
