"""A position as the fields of the site's address, and back."""

from collections.abc import Mapping
from itertools import combinations
from typing import Any, TypeVar

from .._engine.errors import check_option
from .._engine.position import WINDS, Position
from .._engine.tiles import sort_tiles, spell
from .reader import read_hand, read_loose_tiles

Value = TypeVar("Value")

SWITCH = {"0": False, "1": True}
_SUIT_CHOICES = ["".join(some) for size in (4, 3, 2, 1) for some in combinations("mpsz", size)]

# Each field, with the attribute of Position that it sets and the values that it may take.
OPTION_FIELDS: dict[str, tuple[str, Mapping[str, Any]]] = {
    "players": ("players", {"3": 3, "4": 4}),
    "sets": ("given_sets", {str(sets): sets for sets in range(5)}),
    "form": ("standard_only", {"all": False, "standard": True}),
    "strict": ("strict", SWITCH),
    "seat": ("seat", {wind: wind for wind in WINDS}),
    "round": ("round", {wind: wind for wind in WINDS}),
    "kuitan": ("open_tanyao", SWITCH),
    "suits": ("suits", {suits: suits for suits in _SUIT_CHOICES}),
}
_TILE_FIELDS = {"seen": "seen", "dora": "dora_indicators"}
FIELDS = ("q", *_TILE_FIELDS, *OPTION_FIELDS)


def choose(
    fields: Mapping[str, str], name: str, values: Mapping[str, Value], default: Value
) -> Value:
    if name not in fields:
        return default
    check_option(name, fields[name], tuple(values))
    return values[fields[name]]


def attributes_of(fields: Mapping[str, str]) -> dict[str, Any]:
    attributes: dict[str, Any] = {"hand": read_hand(fields.get("q", ""))}
    for field, attribute in _TILE_FIELDS.items():
        if field in fields:
            attributes[attribute] = read_loose_tiles(fields[field])
    for field, (attribute, values) in OPTION_FIELDS.items():
        if field in fields:
            attributes[attribute] = choose(fields, field, values, None)
    return attributes


def position_at(fields: Mapping[str, str]) -> Position:
    return Position(**attributes_of(fields))


def fields_of(position: Position) -> dict[str, str]:
    """Defaults are left out."""
    fields = {"q": str(position.hand)}
    for field, attribute in _TILE_FIELDS.items():
        if tiles := getattr(position, attribute):
            fields[field] = spell(sort_tiles(tiles))
    for field, (attribute, values) in OPTION_FIELDS.items():
        value = getattr(position, attribute)
        if value != getattr(Position, attribute):
            fields[field] = next(text for text, meaning in values.items() if meaning == value)
    return fields
