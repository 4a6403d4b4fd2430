"""Text to a hand: finds the brackets, then hands what lies between to the notation in use."""

import re

from .._engine.errors import HandError
from .._engine.hand import Hand, Meld, check_tiles
from .._engine.tiles import Tile, sort_tiles
from . import suit_first
from .errors import NotationError
from .lexer import INVISIBLE, Token, tokenize
from .suit_last import SuitLastReader

MAX_BYTES = 4096
_QUOTES = "\"'“”‘’"
_LIST = re.compile(rf"[\s{INVISIBLE}]*\[([^\[\]]*)\][\s{INVISIBLE}]*")


def check_length(text: str) -> None:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise NotationError("too_long", limit=MAX_BYTES)


def read_hand(text: str) -> Hand:
    return Hand(*_read(text))


def read_loose_tiles(text: str) -> tuple[Tile, ...]:
    return sort_tiles(read_tiles_in_order(text))


def read_tiles_in_order(text: str) -> tuple[Tile, ...]:
    tiles, melds = _read(text)
    if melds:
        raise HandError("meld_among_tiles", meld=str(melds[0]))
    check_tiles(tiles, 4)
    return tiles


def _read(text: str) -> tuple[tuple[Tile, ...], tuple[Meld, ...]]:
    check_length(text)
    tokens = _tokens(text)
    majiang = suit_first.is_suit_first(tokens)
    read = suit_first.read_tiles if majiang else SuitLastReader(tokens).read
    tiles: list[str] = []
    melds: list[Meld] = []
    for bracket, run in _runs(tokens):
        if bracket:
            melds.append(Meld(tuple(read(run)), closed=bracket == "["))
        elif majiang:
            loose, called = suit_first.read_groups(run)
            tiles += loose
            melds += called
        else:
            tiles += read(run)
    return tuple(tiles), tuple(melds)


def _tokens(text: str) -> list[Token]:
    """mjai's list, ["1m","2m"], is told from a closed kan by its quotes or commas."""
    listed = _LIST.fullmatch(text)
    if listed and any(mark in listed[1] for mark in f"{_QUOTES},"):
        unquoted = listed[1].translate(dict.fromkeys(map(ord, _QUOTES), " "))
        return tokenize(unquoted, listed.start(1))
    return tokenize(text)


def _runs(tokens: list[Token]) -> list[tuple[str, list[Token]]]:
    """The tokens in and between brackets, each run with its opening bracket or ""."""
    runs: list[tuple[str, list[Token]]] = [("", [])]
    opened: Token | None = None
    for token in tokens:
        if token.type == "open":
            if opened:
                raise opened.error("bracket")
            opened = token
            runs.append((token.value, []))
        elif token.type == "close":
            if not opened or opened.value != token.value:
                raise token.error("bracket")
            opened = None
            runs.append(("", []))
        else:
            runs[-1][1].append(token)
    if opened:
        raise opened.error("bracket")
    return runs
