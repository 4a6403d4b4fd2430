"""`replay` and `review`, which take game logs where the other commands take hands."""

import io
import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from .._engine.errors import HairiError
from .._engine.work import Result, Work, finish
from . import streams
from .command import aligned
from .progress import Bar

if TYPE_CHECKING:
    from .._logs.game import Game
    from .._review.review import Decision

HELP = {
    "replay": "list the discards and wins of a game log",
    "review": "judge one player's discards and calls in a game log",
}


def add_options(name: str, parser: ArgumentParser) -> None:
    about = "Tenhou XML or JSON, mjai or Majiang; or - for standard input"
    parser.add_argument("logs", nargs="+", metavar="FILE", help=about)
    if name == "review":
        about = "the player, counted from the first dealer, 0"
        parser.add_argument("--who", type=int, choices=range(4), required=True, help=about)
    parser.add_argument("--json", action="store_true", help="one object a line")


def run(options: Namespace) -> int:
    """A fault is told after the hands before it, and the other games are still answered."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    status = 0
    for path in options.logs:
        for error in _answer_each(path, options):
            status = 1
            if options.json:
                details = {"code": error.code, "message": str(error), "params": error.params}
                print(json.dumps({"error": details | {"file": path}}))
            else:
                streams.tell(f"hairi: {streams.printable(path)}: {error}")
    return status


def _answer_each(path: str, options: Namespace) -> Iterator[HairiError]:
    try:
        games = _read(path)
    except HairiError as error:
        yield error
        return
    answer = _replay if options.command == "replay" else _review
    for number, game in enumerate(games, 1):
        try:
            if game.hands:
                for line in answer(game, options, f"game {number} of {len(games)}"):
                    print(line)
        except HairiError as error:
            yield error
        sys.stdout.flush()
        if game.fault:
            yield game.fault.error


def _read(path: str) -> "tuple[Game, ...]":
    from .._logs.reading import read_file

    if path == "-":
        return read_file(streams.standard_input())
    with Path(path).open("rb") as file:
        return read_file(file)


def _player(game: "Game", who: int) -> str:
    return f"{who} {streams.printable(game.names[who])}".rstrip()


def _replay(game: "Game", options: Namespace, label: str) -> Iterable[str]:
    from .._logs.replay import DiscardRecord, replay

    if options.json:
        return (json.dumps({"type": record.type} | vars(record)) for record in replay(game))
    rows: list[Sequence[object]] = []
    for record in replay(game):
        if isinstance(record, DiscardRecord):
            rows.append((record.who, f"discards {record.tile}", record.hand or "(hidden)"))
        elif record.points is None:
            rows.append((record.who, "wins", "(hidden)"))
        else:
            size = "yakuman" if record.yakuman else f"{record.han} han {record.fu} fu"
            rows.append((record.who, "wins", f"{record.points:,} points, {size}"))
    players = ", ".join(_player(game, who) for who in range(len(game.names)))
    return [f"{label}: {players}", *aligned(rows)]


def _review(game: "Game", options: Namespace, label: str) -> Iterable[str]:
    from .._review.review import review_game

    review = _with_bar(review_game(game, options.who), label)
    if options.json:
        return [json.dumps(review, default=vars)]
    mistakes = [decision for decision in review.decisions if decision.mistake]
    mistakes.sort(key=lambda decision: -(decision.loss or 0))
    heading = (
        f"{label}, player {_player(game, review.who)}: "
        f"mistakes in {len(mistakes)} of {len(review.decisions)} decisions"
    )
    columns = ("round", "turn", "hand", "played", "advised", "loss", "reason")
    rows = [_row(game, decision) for decision in mistakes]
    return [heading, *aligned([columns, *rows] if rows else [])]


def _row(game: "Game", decision: "Decision") -> Sequence[object]:
    def move(name: str, danger: float | None) -> str:
        return name if danger is None else f"{name} ({danger:.0%})"

    hand = game.hands[decision.hand_number - 1]
    return (
        f"{hand.round}{hand.number}-{hand.honba}",
        decision.turn,
        decision.hand,
        move(decision.played, decision.danger),
        move(decision.advised, decision.advised_danger),
        "-" if decision.loss is None else decision.loss,
        decision.reason.replace("_", " "),
    )


def _with_bar(work: Work[Result], label: str) -> Result:
    bar = Bar()
    try:
        return finish(work, lambda share: bar.draw(label, share) if bar.is_due else None)
    finally:
        bar.erase()
