"""A command's flags, made from the keywords of its function and the table of options."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Any

from .._engine.errors import HairiError
from .._engine.options import Option
from .._notation.positions import OPTION_OF
from .._notation.reader import read_loose_tiles

_TILES = {
    "seen": "other tiles in view",
    "river": "your own discards",
    "dora": "the dora indicators",
}


def _keywords(function: Callable[..., Any]) -> list[str]:
    return list(function.__kwdefaults__ or ())


def add_flags(parser: ArgumentParser, function: Callable[..., Any]) -> None:
    """Keywords that are no part of a position are left for the command to add."""
    for keyword in _keywords(function):
        if keyword in _TILES:
            parser.add_argument(f"--{keyword}", metavar="TILES", type=tiles, help=_TILES[keyword])
        elif keyword in OPTION_OF:
            _add_option(parser, OPTION_OF[keyword])


def arguments_for(function: Callable[..., Any], options: Namespace) -> dict[str, Any]:
    return {keyword: getattr(options, keyword) for keyword in _keywords(function)}


def _add_option(parser: ArgumentParser, option: Option) -> None:
    name, values = option.keyword.replace("_", "-"), tuple(option.spellings.values())
    if isinstance(option.default, bool):
        flag = f"--no-{name}" if option.default else f"--{name}"
        parser.add_argument(
            flag,
            dest=option.keyword,
            action="store_const",
            const=not option.default,
            help=option.about,
        )
        return
    parser.add_argument(
        f"--{name}",
        type=type(values[0]),
        choices=values,
        metavar=f"{values[0]}-{values[-1]}" if len(values) > 4 else None,
        help=option.about + f" (default: {option.default})" * (option.default is not None),
    )


def tiles(text: str) -> str:
    """Checked here, so that a mistake is blamed on the flag and not on each hand."""
    try:
        read_loose_tiles(text)
    except HairiError as error:
        raise ArgumentTypeError(str(error)) from None
    return text
