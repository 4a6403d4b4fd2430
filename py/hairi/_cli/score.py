"""hairi score"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from typing import Any

from .._api.scoring import MOST_STICKS, score
from .._engine.tiles import spell
from .command import aligned
from .flags import add_flags, arguments_for, tiles

HELP = "the yaku, han, fu and points of a winning hand"
COLUMNS: tuple[str, ...] = ("hand", "win", "han", "fu", "yakuman", "points", "total", "yaku")

_SWITCHES = {
    "tsumo": "the win is self-drawn",
    "ippatsu": "within a go-round of the riichi",
    "last-tile": "on the last draw or discard",
    "rinshan": "on a replacement tile",
    "chankan": "by robbing a kan",
    "first-turn": "self-drawn before any discard or call",
}


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--win", metavar="TILE", type=tiles, required=True, help="the winning tile, also in HAND")
    add("--riichi", type=int, choices=range(3), nargs="?", const=1, default=0, help="2 for double")
    for name, about in _SWITCHES.items():
        add(f"--{name}", action="store_true", help=about)
    add("--ura", metavar="TILES", type=tiles, help="the ura indicators")
    for name, about in (("honba", "repeat counters"), ("sticks", "riichi sticks on the table")):
        add(
            f"--{name}",
            type=int,
            choices=range(MOST_STICKS + 1),
            metavar="N",
            default=0,
            help=about,
        )
    add_flags(parser, score)


def answer(hand: str, options: Namespace) -> dict[str, Any]:
    return vars(score(hand, options.win, options.tsumo, **arguments_for(score, options)))


def text(answer: dict[str, Any]) -> Iterable[str]:
    limit = f", {answer['limit']}" * bool(answer["limit"])
    value = f"{answer['han']} han {answer['fu']} fu{limit}"
    yield f"{answer['hand']}: {answer['points']} points ({value})"
    table: list[Sequence[object]] = [(f"{item.han} han", item.name) for item in answer["yaku"]]
    for item in answer["fu_reasons"]:
        table.append((f"{item.fu} fu", f"{item.reason.replace('_', ' ')} {spell(item.tiles)}"))
    yield from aligned(table)
    yield f"  paid: {' + '.join(map(str, answer['payments']))}; {answer['total']} in all"


def rows(answer: dict[str, Any]) -> Iterable[Sequence[object]]:
    yaku = " ".join(f"{item.name}:{item.han}" for item in answer["yaku"])
    yield (*(answer[column] for column in COLUMNS[:-1]), yaku)
