"""Text to a hand: finds the melds, then hands each group to the notation in use."""

import re

from .._engine.errors import HandError
from .._engine.hand import Hand, Meld, check_tiles, is_chi
from .._engine.tiles import Tile, sort_tiles
from . import suit_first
from .errors import NotationError
from .groups import Group, groups_of
from .lexer import INVISIBLE, Token, joined, tokenize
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


def read_tiles_beside(text: str, start: int, hand: str) -> list[Tile]:
    """Tiles from a note at `start`. What a bare number means depends on how the hand is written."""
    tokens = tokenize(text, start)
    if suit_first.is_suit_first(tokens):
        return suit_first.read_tiles(tokens)
    return SuitLastReader([*_tokens(hand), *tokenize(" "), *tokens]).read(tokens)


def _read(text: str) -> tuple[tuple[Tile, ...], tuple[Meld, ...]]:
    check_length(text)
    tokens = _tokens(text)
    majiang = suit_first.is_suit_first(tokens)
    suit_last = SuitLastReader(tokens)
    read = suit_first.read_tiles if majiang else suit_last.read
    tiles: list[str] = []
    melds: list[Meld] = []
    for group in groups_of(_with_draws(tokens, majiang)):
        if group.mark and group.mark.type == "draw":
            drawn = read(group.tokens)
            if len(drawn) != 1:
                raise group.mark.error("drawn_tile")
            tiles += drawn
        elif group.mark or group.call:
            found = read(group.tokens)
            if not group.call and group.mark and group.mark.value == "(":
                suit_last.check_not_pin(group.tokens)
            melds.append(_meld(tuple(found), group))
        elif majiang:
            loose, called = suit_first.read_groups(group.tokens)
            tiles += loose
            melds += called
        else:
            tiles += read(group.tokens)
    return tuple(tiles), tuple(melds)


def _with_draws(tokens: list[Token], majiang: bool) -> list[Token]:
    """A plus comes before the drawn tile, but for Majiang's call mark, which follows a digit."""
    return [
        token._replace(type="draw", value="+")
        if token.text in ("+", "＋")
        and index
        and not (majiang and tokens[index - 1].type == "digit")
        else token
        for index, token in enumerate(tokens)
    ]


def _meld(tiles: tuple[Tile, ...], group: Group) -> Meld:
    square = bool(group.mark and group.mark.value == "[")
    if not group.call:
        return Meld(tiles, closed=square and len(tiles) != 3)
    meld, named = Meld(tiles), group.call.value
    if not named.endswith("kan" if len(tiles) == 4 else "chi" if is_chi(meld) else "pon"):
        raise group.call.error("wrong_call")
    if named == "kan" and not group.mark:
        raise joined(group.tokens).error("open_or_closed")
    return Meld(tiles, closed=named == "closed_kan" or (named == "kan" and square))


def _tokens(text: str) -> list[Token]:
    """mjai's list, ["1m","2m"], is told from a closed kan by its quotes or commas."""
    listed = _LIST.fullmatch(text)
    if listed and any(mark in listed[1] for mark in f"{_QUOTES},"):
        unquoted = listed[1].translate(dict.fromkeys(map(ord, _QUOTES), " "))
        return tokenize(unquoted, listed.start(1))
    return tokenize(text)
