"""The one way in: a file or a pasted text, to its games."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO

from .checking import checked_game
from .draft import GameDraft
from .errors import LogError
from .formats import majiang, mjai, tenhou_json, tenhou_xml
from .game import Game
from .json_text import Piece, json_pieces
from .unpacking import MOST_BYTES, percent_decoded, unpacked

_MOST_PIECES = MOST_BYTES // 25
"""mjai has the shortest, and they average more bytes than this."""
_LINK = "#json="
_SIGNS_OF_A_LOG = (_LINK, '"log"', '"start_game"', '"start_kyoku"')
_TENHOU_ID = re.compile(r"\d{10}gm-[0-9a-f]{4}-\d{4,5}-x?[0-9a-f]{8,12}", re.ASCII)


def read_games(source: bytes | str) -> tuple[Game, ...]:
    """The format is found from the content. If not one hand can be read, that is a LogError."""
    text, broken = unpacked(source)
    try:
        drafts = _drafts(text)
    except LogError:
        if not broken:
            raise
        drafts = []
    if broken:
        if not drafts:
            raise LogError("log_bad_gzip")
        drafts[-1].broken = "log_damaged" if drafts[-1].broken == "log_damaged" else broken
    games = [checked_game(draft) for draft in drafts]
    faults = [game.fault for game in games if game.fault]
    if not any(game.hands for game in games):
        raise faults[0].error if faults else LogError("log_empty")
    return tuple(game for game in games if game.hands or game.fault)


def read_file(file: BinaryIO) -> tuple[Game, ...]:
    """One byte past the limit is enough to refuse a file, so no more is read."""
    return read_games(file.read(MOST_BYTES + 1))


def _drafts(text: str) -> list[GameDraft]:
    if not text.strip():
        return []
    is_json = text.lstrip().startswith(("{", "["))
    if not is_json and tenhou_xml.ROOT in text:
        return tenhou_xml.read(text)
    found = json_pieces(text) if is_json or _LINK not in text else _linked(text)
    pieces = list(islice(found, _MOST_PIECES + 1))
    if len(pieces) > _MOST_PIECES:
        raise LogError("log_unknown")
    objects = [piece.value for piece in pieces if isinstance(piece.value, dict)]
    for value in objects:
        if mjai.recognises(value):
            return mjai.read(pieces)
        if majiang.recognises(value):
            return majiang.read(pieces)
        if tenhou_json.recognises(value):
            return tenhou_json.read(pieces)
    if any(value.get("log") == [] for value in objects):
        return []
    causes = [piece.broken for piece in pieces if piece.broken]
    if causes and any(sign in text for sign in _SIGNS_OF_A_LOG):
        return [GameDraft(broken=causes[0])]
    raise _refusal("" if is_json else text)


def _linked(text: str) -> Iterator[Piece]:
    for after in text.split(_LINK)[1:]:
        linked = percent_decoded(after.partition("\n")[0])
        # Other fields of the link may follow the value.
        yield next(json_pieces(linked), Piece(None, "log_cut_off"))


def _refusal(text: str) -> LogError:
    if found := _TENHOU_ID.search(text):
        return LogError("tenhou_link", id=found[0])
    if re.search(r"tenhou\.net/\S{0,80}(?:log=|log/\?)", text):
        return LogError("tenhou_link", id="ID")
    return LogError("mahjong_soul_link" if "paipu=" in text else "log_unknown")
