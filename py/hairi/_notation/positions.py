"""Whatever a caller passes as a hand, with its options, to a checked position."""

from collections.abc import Sequence
from typing import Any

from .._engine.hand import Hand, hand_of_counts
from .._engine.position import Position
from .fields import OPTIONS, TILE_FIELDS, attributes_of, position_with, read_tile_field
from .links import read_text

HandLike = str | Hand | Sequence[int]

OPTION_OF = {option.keyword: option for option in OPTIONS}


def position_of(hand: HandLike, **keywords: Any) -> Position:
    """Takes a library function's arguments, and passes over those that are no part of a position.

    One that is not None overrides what a link or a note says.
    """
    if isinstance(hand, str):
        players = keywords.get("players")
        players = 4 if players is None else OPTION_OF["players"].accept(players)
        attributes = attributes_of(read_text(hand, players).fields)
    else:
        attributes = {"hand": hand if isinstance(hand, Hand) else hand_of_counts(hand)}
    for keyword, value in keywords.items():
        if value is None:
            continue
        if keyword in TILE_FIELDS:
            attributes[TILE_FIELDS[keyword]] = read_tile_field(keyword, tiles_text(value))
        elif keyword in OPTION_OF:
            attributes[OPTION_OF[keyword].attribute] = OPTION_OF[keyword].accept(value)
    return position_with(attributes)


def tiles_text(tiles: HandLike) -> str:
    return str(tiles if isinstance(tiles, str | Hand) else hand_of_counts(tiles))
