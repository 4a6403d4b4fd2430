"""hairi yaku"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from typing import Any

from .._api.yaku import yaku
from .._yaku.catalogue import CATALOGUE
from .._yaku.goals import REASONS
from .command import (
    aligned,
    as_object,
    discard_lines,
    shanten_words,
    tiles_cell,
    tiles_words,
)
from .flags import add_flags, arguments_for

HELP = "the exact distance to each yaku"
COLUMNS: tuple[str, ...] = (
    "hand",
    "yaku",
    "shanten",
    "han",
    "effective",
    "count",
    "target",
    "reason",
)


def add_options(parser: ArgumentParser) -> None:
    add_flags(parser, yaku)
    parser.add_argument(
        "--toward", metavar="YAKU", choices=tuple(CATALOGUE), help="rank the discards for this yaku"
    )


def columns(options: Namespace) -> tuple[str, ...]:
    return (*COLUMNS, "discard", "best") if options.toward else COLUMNS


def answer(hand: str, options: Namespace) -> dict[str, Any]:
    result = yaku(hand, **arguments_for(yaku, options))
    routes: dict[str, object] = {}
    for name, route in result.yaku.items():
        if route.nearest:
            details = {key: value for key, value in vars(route).items() if key != "reason"}
            routes[name] = details | {"target": route.nearest.hand}
        else:
            routes[name] = {"shanten": None, "reason": route.reason}
    return (
        as_object(result)
        | {"yaku": routes}
        | ({"toward": options.toward} if options.toward else {})
    )


def text(answer: dict[str, Any]) -> Iterable[str]:
    warning = ", but the fastest route has no yaku" * answer["fastest_has_no_yaku"]
    yield f"{answer['hand']}: {shanten_words(answer['shanten'])}{warning}"
    table: list[Sequence[object]] = [("yaku", "han", "shanten", "live", "target", "effective")]
    for name, route in answer["yaku"].items():
        if "target" in route:
            figures = (route[key] for key in ("han", "shanten", "count", "target"))
            dead = ", needs a dead tile" * route["dead"]
            table.append((name, *figures, tiles_words(route["effective"]) + dead))
    yield from aligned(table)
    for reason, words in REASONS.items():
        if names := [
            name for name, route in answer["yaku"].items() if route.get("reason") == reason
        ]:
            yield f"  ruled out, as {words}: {', '.join(names)}"
    if "discards" in answer:
        yield from discard_lines(answer["discards"])


def rows(answer: dict[str, Any]) -> Iterable[Sequence[object]]:
    """A row for each yaku; toward one, a row for each discard, or for the hand if it has none."""
    routes, toward = answer["yaku"], answer.get("toward", "")
    if not toward:
        for name, route in routes.items():
            yield _cells(answer["hand"], name, route)
    elif "discards" not in answer:
        yield (*_cells(answer["hand"], toward, routes[toward]), None, None)
    for row in answer.get("discards", ()):
        after = vars(row) | {"han": routes[toward]["han"]}
        yield (*_cells(answer["hand"], toward, after), row.tile, row.best)


def _cells(hand: str, name: str, route: dict[str, Any]) -> Sequence[object]:
    cells = route | {"effective": tiles_cell(route.get("effective", {}))}
    return (hand, name, *map(cells.get, COLUMNS[2:]))
