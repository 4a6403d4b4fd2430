"""Operations of the live analyser. A position crosses as the fields of its address."""

from typing import TypedDict

from .._engine.analysis import Analysis
from .._engine.analysis import analyse as analyse_position
from .._engine.hand import Hand, Meld
from .._engine.tiles import dora_of
from .._notation.fields import OPTION_FIELDS, position_at
from .._notation.links import read_fields
from .._notation.reader import read_hand
from .._notation.writers import WRITERS
from .._practice.chance import Chance, tile_set


class Layout(TypedDict):
    """Where the tiles lie, and the address's other fields."""

    tiles: tuple[str, ...]
    melds: tuple[Meld, ...]
    seen: tuple[str, ...]
    dora: tuple[str, ...]
    options: dict[str, str]


class Analysed(TypedDict):
    layout: Layout
    analysis: Analysis
    dora: list[str]
    playable: bool
    """The hand is of a size that can be looked ahead from."""


class Spellings(TypedDict):
    mpsz: str
    unicode: str
    tenhou: str


def analyse(fields: dict[str, str]) -> Analysed:
    """`q` may be any text. If it is a link, the link's position replaces the whole of `fields`."""
    linked = read_fields(fields.get("q", ""))
    if linked["q"] != fields.get("q", ""):
        fields = linked
    position = position_at(fields)
    return {
        "layout": {
            "tiles": position.hand.tiles,
            "melds": position.hand.melds,
            "seen": position.seen,
            "dora": position.dora_indicators,
            "options": {name: fields[name] for name in OPTION_FIELDS if name in fields},
        },
        "analysis": analyse_position(position),
        "dora": [dora_of(tile, position.players) for tile in position.dora_indicators],
        "playable": position.is_playable,
    }


def deal(seed: int, players: int) -> tuple[str, ...]:
    return Hand(tuple(Chance(seed).take(tile_set(players, red_fives=True), 14))).tiles


def spellings(hand: str) -> Spellings:
    read = read_hand(hand)
    return {
        "mpsz": WRITERS["mpsz"](read),
        "unicode": WRITERS["unicode"](read),
        "tenhou": WRITERS["tenhou"](read),
    }
