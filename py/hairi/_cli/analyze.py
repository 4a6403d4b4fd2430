"""hairi analyze"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from typing import Any

from .._api.basics import analyze
from .._engine.target import Block, dead_in
from .._engine.tiles import spell
from .command import (
    as_object,
    discard_lines,
    shanten_words,
    tiles_cell,
    tiles_words,
)
from .flags import add_flags, arguments_for

HELP = "shanten, effective tiles and the table of discards"
COLUMNS: tuple[str, ...] = (
    *("hand", "shanten", "standard", "seven_pairs", "thirteen_orphans", "effective", "count"),
    *("best_discards", "best_count"),
)


def add_options(parser: ArgumentParser) -> None:
    add_flags(parser, analyze)


def answer(hand: str, options: Namespace) -> dict[str, Any]:
    return as_object(analyze(hand, **arguments_for(analyze, options)))


def text(answer: dict[str, Any]) -> Iterable[str]:
    forms = ", ".join(
        f"{form.replace('_', ' ')} {shanten}"
        for form, shanten in vars(answer["forms"]).items()
        if shanten is not None
    )
    yield f"{answer['hand']}: {shanten_words(answer['shanten'])} ({forms})"
    nearest = " ".join(map(_block_words, answer["nearest"].blocks))
    dead = spell(dead_in(answer["nearest"]))
    yield f"  nearest: {nearest}" + f" (none left: {dead})" * bool(dead)
    if "discards" not in answer:
        furiten = ", furiten" * answer["furiten"]
        yield f"  effective: {tiles_words(answer['effective'])}, {answer['count']} live{furiten}"
        return
    yield from discard_lines(answer["discards"], answer["furiten_discards"])


def rows(answer: dict[str, Any]) -> Iterable[Sequence[object]]:
    best = [row for row in answer.get("discards", ()) if row.best]
    yield (
        *(answer["hand"], answer["shanten"], *vars(answer["forms"]).values()),
        *(tiles_cell(answer["effective"]), answer["count"]),
        *(" ".join(row.tile for row in best), best[0].count if best else None),
    )


def _block_words(block: Block) -> str:
    """Lacking tiles go in angle brackets: 4<5>6m."""
    digits = (
        t[0] if held else f"<{t[0]}>" for t, held in zip(block.tiles, block.held, strict=True)
    )
    return "".join(digits).replace("><", "") + spell(block.tiles)[-1]
