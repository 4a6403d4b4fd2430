"""Whatever a caller passes as a hand, with its options, to a checked position."""

from collections.abc import Sequence
from typing import Any

from .._engine.hand import Hand, hand_of_counts
from .._engine.position import Position
from .fields import attributes_of
from .links import read_fields
from .reader import read_loose_tiles

HandLike = str | Hand | Sequence[int]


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
