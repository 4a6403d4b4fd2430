"""Whatever a caller passes as a hand, with its options, to a checked position."""

from collections.abc import Mapping, Sequence
from typing import Any

from .._engine.errors import check_option
from .._engine.hand import Hand, hand_of_counts
from .._engine.position import Position
from .links import read_fields
from .reader import read_hand, read_loose_tiles

HandLike = str | Hand | Sequence[int]

# A link's field, with the attribute of Position that it sets and the values that it may take.
OPTION_FIELDS: dict[str, tuple[str, dict[str, Any]]] = {
    "players": ("players", {"3": 3, "4": 4}),
    "sets": ("given_sets", {str(sets): sets for sets in range(5)}),
    "form": ("standard_only", {"all": False, "standard": True}),
}


def position_of(hand: HandLike, seen: HandLike | None = None, **options: Any) -> Position:
    """An option that is not None overrides what a link says."""
    if isinstance(hand, str):
        attributes = attributes_of(read_fields(hand))
    else:
        attributes = {"hand": hand if isinstance(hand, Hand) else hand_of_counts(hand)}
    if seen is not None:
        if not isinstance(seen, str | Hand):
            seen = hand_of_counts(seen)
        attributes["seen"] = read_loose_tiles(str(seen))
    given = {name: value for name, value in options.items() if value is not None}
    return Position(**attributes | given)


def attributes_of(fields: Mapping[str, str]) -> dict[str, Any]:
    attributes: dict[str, Any] = {"hand": read_hand(fields.get("q", ""))}
    for field, attribute in (("seen", "seen"), ("dora", "dora_indicators")):
        if field in fields:
            attributes[attribute] = read_loose_tiles(fields[field])
    for field, (attribute, values) in OPTION_FIELDS.items():
        if field in fields:
            check_option(field, fields[field], tuple(values))
            attributes[attribute] = values[fields[field]]
    return attributes
