"""What a problem says beside its hand: the round, the seat, the turn and the dora."""

import re

from .._engine.hand import check_tiles
from .._engine.tiles import Tile, indicator_of, spell
from .errors import NotationError
from .lexer import NARROW, NUMERALS, TILE_WORD, Token
from .reader import read_tiles_beside

MOST_DORA = 5

_PLAIN = re.compile(r"[0-9mpsz ]*(?:[(\[][0-9mpsz]+[)\]] ?)*")
_WINDS = dict(zip("東东南西北親ESWN", "EESWNEESWN", strict=True))
_WIND = "[東东南西北]"
_ENGLISH = r"\b(east|south|west|north)"
_NO_TILE = r"\b(?!\s*[mpsz]\b)"
_NOTES = (
    ("round", rf"({_WIND}) ?(?:[1-4一二三四] ?局|[場场](?![風风]))"),
    ("round", rf"[場场][風风][: ]*({_WIND})"),
    ("round", rf"{_ENGLISH}(?: round|[ -]?[1-4]{_NO_TILE})"),
    ("round", rf"\bround[: ]+(?:{_ENGLISH}|([ESWN]))\b"),
    ("seat", rf"({_WIND})家|(親)番?|自[風风][: ]*({_WIND})"),
    ("seat", rf"\bseat: *(?:{_ENGLISH}|([ESWN]))\b"),
    ("seat", rf"{_ENGLISH} seat\b"),
    ("seat", rf"\bseat +(?:{_ENGLISH}|([ESWN]))\b"),
    ("turn", rf"第?(?:(?<![0-9])([0-9][0-9]?)|(?<![{NUMERALS}十])(十?[{NUMERALS}]|十)) ?巡目?"),
    ("turn", rf"\bturn[: ]*([0-9][0-9]?){_NO_TILE}"),
    # These change no answer: counters, a score, labels, and the problem's number.
    ("", r"(?<![0-9])(?:[0-9] ?本[場场]|[0-9]{1,3}00点(?:持ち)?)"),
    ("", r"(?:手牌|牌姿|配牌):?|\bhand:|何切る?\??"),
    ("", r"^\s*(?:(?:Q|No\.|問)[0-9]+[.:)]?\s|[0-9]+[.:)](?![0-9])|\([0-9]+\)\s(?!.*\([0-9]\)))"),
)
_DORA = r"(?:ドラ|[宝寶]牌|도라|(?i:\bdora))(表示牌?|指示牌|(?i: indicators?))?[:=\s]*"
_TILES = rf"(?:{TILE_WORD})+"
_ONE_TILE = rf"(?:[赤r]?[0-9{NUMERALS}])?(?:{TILE_WORD})(?!{TILE_WORD}|[a-z])"

CHARACTERS = "".join(pattern for _, pattern in _NOTES) + _DORA
"""Among these are all that a note is written with."""


def take_notes(text: str, players: int, in_prose: bool = False) -> dict[str, str]:
    """The fields of an address. In `q`, spaces stand for the notes, so that places stay true.

    `in_prose`, the rest of the text is no hand, and may speak of dora without naming any.
    """
    fields: dict[str, str] = {}
    if _PLAIN.fullmatch(text):
        return {"q": text}
    for name, pattern in _NOTES:
        for note in re.finditer(pattern, text.translate(NARROW), re.IGNORECASE):
            if name:
                said = next(filter(None, note.groups()))
                value = str(_number(said)) if name == "turn" else _WINDS[said[0].upper()]
                if fields.setdefault(name, value) != value:
                    raise _error("note_repeats", text, *note.span())
            text = _blanked(text, *note.span())
    text, indicators = _take_dora(text, players, in_prose)
    return {"q": text} | fields | ({"dora": spell(indicators)} if indicators else {})


def _take_dora(text: str, players: int, in_prose: bool) -> tuple[str, list[Tile]]:
    notes = []
    hand = text
    dora = _DORA + rf"(?={_ONE_TILE}|[0-9])" * in_prose
    while word := re.search(dora, narrow := hand.translate(NARROW)):
        # Before the hand, a space ends the list: what follows could be the hand's first tile.
        gap = r"[\s,、・]+" if re.search(TILE_WORD, narrow[: word.start()]) else "[,、・]"
        tiles = re.compile(rf"{_TILES}(?:{gap}{_ONE_TILE})*").match(narrow, word.end())
        if not tiles:
            raise _error("dora_tiles", text, *word.span())
        notes.append((word, tiles))
        hand = _blanked(hand, word.start(), tiles.end())
    indicators: list[Tile] = []
    for word, tiles in notes:
        written = text[tiles.start() : tiles.end()]
        named = read_tiles_beside(written, tiles.start(), "" if in_prose else hand)
        if not named or len(indicators) + len(named) > MOST_DORA:
            raise _error("dora_tiles", text, *word.span())
        check_tiles(named, players)
        indicators += named if word[1] else [indicator_of(tile, players) for tile in named]
    return hand, indicators


def _number(text: str) -> int:
    if text.isascii():
        return int(text)
    return sum(f"{NUMERALS}十".index(numeral) + 1 for numeral in text)


def _blanked(text: str, start: int, end: int) -> str:
    """With the note go the brackets that hold nothing else."""
    text = text[:start] + " " * (end - start) + text[end:]
    for empty in re.finditer(r"[(（\[【][\s,、]*[)）\]】]", text):
        if empty.start() < start < empty.end():
            return text[: empty.start()] + " " * len(empty[0]) + text[empty.end() :]
    return text


def _error(code: str, text: str, start: int, end: int) -> NotationError:
    return Token("space", "", text[start:end].rstrip(), start).error(code)
