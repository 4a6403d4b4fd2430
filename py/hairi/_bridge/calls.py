"""Operations behind call or pass."""

from .._advice import calls
from .._advice.advise import COUNT_ONLY, FULL
from .._engine.threat import Side
from .._engine.tiles import Tile
from .._engine.work import Work
from .._notation.fields import Fields, position_at


def callable_tiles(fields: Fields) -> tuple[Tile, ...]:
    return calls.callable_tiles(position_at(fields))


def worth_calling(fields: Fields) -> Work[dict[Tile, calls.CallOption]]:
    return calls.worth_calling(position_at(fields))


def compare_calls(fields: Fields, tile: Tile, source: Side, with_numpy: bool) -> Work[calls.Calls]:
    """Without numpy, it gives each option's shanten and yaku alone."""
    effort = FULL if with_numpy else COUNT_ONLY
    return calls.compare_calls(position_at(fields), tile, source, effort)
