"""A position as the fields of the site's address, and back. Nothing further in sees a field."""

from collections.abc import Mapping
from typing import Any

from .._engine.options import read_options, spell_options
from .._engine.position import FACT_OPTIONS, Position
from .._engine.rules import RULE_OPTIONS, Rules
from .._engine.threat import SIDES
from .._engine.tiles import sort_tiles, spell
from .reader import read_hand, read_loose_tiles, read_tiles_in_order
from .threats import read_threat, spell_threat

Fields = Mapping[str, str]

OPTIONS = (*RULE_OPTIONS, *FACT_OPTIONS)
TILE_FIELDS = {"seen": "seen", "river": "river", "dora": "indicators"}
"""Each field of tiles, with the attribute of Position that it sets."""
FIELDS = ("q", *TILE_FIELDS, *SIDES, *(option.link for option in OPTIONS))


def players_in(fields: Fields) -> int:
    return 3 if fields.get("players") == "3" else 4


def read_tile_field(field: str, text: str) -> tuple[str, ...]:
    return read_tiles_in_order(text) if field == "river" else read_loose_tiles(text)


def attributes_of(fields: Fields) -> dict[str, Any]:
    """Those of the position and of its rules, side by side."""
    attributes: dict[str, Any] = {"hand": read_hand(fields.get("q", ""))}
    for field, attribute in TILE_FIELDS.items():
        if field in fields:
            attributes[attribute] = read_tile_field(field, fields[field])
    attributes["threats"] = tuple(read_threat(fields[s], s) for s in SIDES if fields.get(s))
    return attributes | read_options(OPTIONS, fields)


def position_with(attributes: dict[str, Any]) -> Position:
    of_rules = {option.attribute for option in RULE_OPTIONS}
    rules = Rules(**{name: value for name, value in attributes.items() if name in of_rules})
    facts = {name: value for name, value in attributes.items() if name not in of_rules}
    return Position(rules=rules, **facts)


def position_at(fields: Fields) -> Position:
    return position_with(attributes_of(fields))


def option_fields(position: Position) -> dict[str, str]:
    return spell_options(RULE_OPTIONS, position.rules) | spell_options(FACT_OPTIONS, position)


def fields_of(position: Position) -> dict[str, str]:
    """Defaults are left out."""
    fields = {"q": str(position.hand)}
    for field, attribute in TILE_FIELDS.items():
        if tiles := getattr(position, attribute):
            fields[field] = spell(tiles if field == "river" else sort_tiles(tiles))
    fields |= {threat.side: spell_threat(threat) for threat in position.threats}
    return fields | option_fields(position)
