"""What a drill's link asks for. The defaults are part of every link, so they never change."""

from collections.abc import Mapping
from dataclasses import dataclass

from .._engine.errors import OptionError
from .._engine.position import Position
from .._notation.fields import SWITCH, choose, position_at
from .chance import tile_set


def _numbers(*values: int) -> dict[str, int]:
    return {str(value): value for value in values}


@dataclass(frozen=True)
class Settings:
    seed: int
    table: Position
    """The rules, and the hand to start from if the link gives one."""
    red_fives: bool
    start: int | None
    opponents: bool
    unsorted: bool
    level: int
    size: int
    yaku: str | None
    by_odds: bool

    def tiles(self) -> list[str]:
        tiles = tile_set(self.table.players, self.red_fives)
        return [tile for tile in tiles if tile[1] in self.table.suits]


def read_settings(fields: Mapping[str, str]) -> Settings:
    seed = fields.get("seed", "")
    if not (seed.isascii() and seed.isdigit() and len(seed) <= 19):
        allowed = "a whole number of at most 19 digits"
        raise OptionError("bad_option", name="seed", allowed=allowed, value=ascii(seed)[:40])
    return Settings(
        seed=int(seed),
        table=position_at({name: value for name, value in fields.items() if name != "sets"}),
        red_fives=choose(fields, "red", SWITCH, True),
        start=choose(fields, "start", _numbers(*range(7)), None),
        opponents=choose(fields, "opponents", SWITCH, False),
        unsorted=choose(fields, "unsorted", SWITCH, False),
        level=choose(fields, "level", _numbers(1, 2, 3, 4), 2),
        size=choose(fields, "size", _numbers(7, 10, 13), 7),
        yaku=fields.get("yaku"),
        by_odds=choose(fields, "grade", {"count": False, "odds": True}, False),
    )
