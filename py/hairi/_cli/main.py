"""Arguments in, exit status out: 0 if every hand was answered, 1 if not, 2 for a wrong call."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import cast

from .. import __version__
from .._engine.errors import HairiError
from . import analyze, odds, yaku
from .command import Command
from .lines import hand_lines
from .output import FORMATS, Output
from .progress import Progress

COMMANDS: dict[str, Command] = {"analyze": analyze, "yaku": yaku, "odds": odds}


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        status = _run(COMMANDS[options.command], options)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has had enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"hairi: {error.filename or 'input or output'}: {error.strerror}", file=sys.stderr)
        return 2
    except ModuleNotFoundError as error:
        print(
            f"hairi: {options.command} needs {error.name}: pip install {error.name}",
            file=sys.stderr,
        )
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _run(command: Command, options: argparse.Namespace) -> int:
    if options.file is None and options.hand != "-":
        output = Output(command, options.format)
        try:
            output.answer(command.answer(options.hand, options))
        except HairiError as error:
            output.error(error, None)
            return 1
        return 0
    if options.file in (None, "-"):
        return _stream(command, options, cast("io.BufferedReader", sys.stdin.buffer))
    with Path(options.file).open("rb") as file:
        return _stream(command, options, file)


def _stream(command: Command, options: argparse.Namespace, file: "io.BufferedReader") -> int:
    output, progress = Output(command, options.format), Progress(file)
    shares_terminal, conversing = sys.stdout.isatty(), not file.seekable()
    status = 0
    try:
        for line, hand in hand_lines(file):
            try:
                answer = command.answer(hand, options)
            except HairiError as error:
                progress.erase()
                output.error(error, line)
                status = 1
            else:
                if shares_terminal:
                    progress.erase()
                output.answer(answer)
            if conversing:  # a program at the other end may wait for each answer
                sys.stdout.flush()
            progress.advance()
    finally:
        progress.erase()
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="hairi", description="Exact riichi hand analysis.")
    parser.add_argument("--version", action="version", version=f"hairi {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, command in COMMANDS.items():
        # Abbreviated flags would stop working whenever a flag was added.
        sub = commands.add_parser(
            name, help=command.HELP, description=command.HELP, allow_abbrev=False
        )
        source = sub.add_mutually_exclusive_group(required=True)
        source.add_argument(
            "hand", nargs="?", metavar="HAND", help="in any notation, or - for standard input"
        )
        source.add_argument("--file", metavar="PATH", help="a file with one hand a line")
        command.add_options(sub)
        formats = sub.add_mutually_exclusive_group()
        formats.add_argument("--format", choices=FORMATS, default="table", help="default: table")
        for short in ("json", "csv"):
            formats.add_argument(
                f"--{short}",
                dest="format",
                action="store_const",
                const=short,
                help=f"the same as --format {short}",
            )
    return parser
