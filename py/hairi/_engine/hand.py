"""Hands and melds. Both check themselves when made, so the rest of the engine need not."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import compress
from typing import Any

from .errors import HandError
from .tiles import (
    FOUR_PLAYER_ONLY,
    HONOURS,
    KIND_OF,
    NAMES,
    Tile,
    count_tiles,
    list_tiles,
    sort_tiles,
    spell,
)


@dataclass(frozen=True)
class Meld:
    """A chi, a pon, or an open or closed kan."""

    tiles: tuple[Tile, ...]
    closed: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", _known_tiles(self.tiles))
        kinds = [KIND_OF[tile] for tile in self.tiles]
        alike = len(kinds) in (3, 4) and kinds[0] == kinds[-1]
        if self.closed and not (alike and len(kinds) == 4):
            raise HandError("not_a_kan", meld=str(self))
        if not (alike or _is_run(kinds)):
            raise HandError("not_a_meld", meld=str(self))

    def __str__(self) -> str:
        return f"[{spell(self.tiles)}]" if self.closed else f"({spell(self.tiles)})"


@dataclass(frozen=True)
class Hand:
    """Concealed tiles in canonical order, and melds. `str(hand)` is the canonical notation."""

    tiles: tuple[Tile, ...]
    melds: tuple[Meld, ...] = ()
    counts: bytes = field(init=False, repr=False, compare=False)
    """The concealed copies of each of the 34 kinds."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "tiles", _known_tiles(self.tiles))
        object.__setattr__(self, "melds", tuple(self.melds))
        if len(self.melds) > 4:
            raise HandError("too_many_melds", count=len(self.melds))
        check_tiles([*self.tiles, *melded_tiles(self)], 4)
        object.__setattr__(self, "counts", count_tiles(self.tiles))

    def __str__(self) -> str:
        return " ".join([spell(self.tiles), *map(str, self.melds)]).lstrip()


def melded_tiles(hand: Hand) -> list[Tile]:
    return [tile for meld in hand.melds for tile in meld.tiles]


def is_chi(meld: Meld) -> bool:
    return KIND_OF[meld.tiles[0]] != KIND_OF[meld.tiles[1]]


def is_open(hand: Hand) -> bool:
    return not all(meld.closed for meld in hand.melds)


def check_tiles(tiles: Iterable[Tile], players: int) -> list[int]:
    """The copies of each kind. A fifth is an error, as is a tile that the game lacks."""
    copies = [0] * 34
    try:
        for tile in tiles:
            copies[KIND_OF[tile]] += 1
    except KeyError as error:
        raise HandError("not_a_tile", text=str(error.args[0])) from None
    most = max(copies)
    if most > 4:
        raise HandError("fifth_copy", tile=NAMES[copies.index(most)], count=most)
    if players == 3:
        for kind in compress(FOUR_PLAYER_ONLY, copies[1:]):
            raise HandError("not_in_three_player", tile=NAMES[kind])
    return copies


def hand_of_counts(counts: Any) -> Hand:
    values = counts.tolist() if hasattr(counts, "tolist") else counts
    if isinstance(values, dict) or not all(hasattr(values, m) for m in ("__len__", "__getitem__")):
        raise HandError("not_counts", found=type(counts).__name__)
    if len(values) != 34:
        raise HandError("not_counts", found=f"{len(values)} items")
    for name, count in zip(NAMES, values, strict=True):
        if not hasattr(count, "__index__") or count < 0:
            raise HandError("bad_count", tile=name, count=ascii(count)[:40])
        if count > 4:
            raise HandError("fifth_copy", tile=name, count=int(count))
    return Hand(tuple(list_tiles(bytes(list(values)))))


def _known_tiles(tiles: Iterable[str]) -> tuple[Tile, ...]:
    try:
        return sort_tiles(tiles)
    except KeyError as error:
        raise HandError("not_a_tile", text=str(error.args[0])) from None


def _is_run(kinds: list[int]) -> bool:
    if len(kinds) != 3 or kinds[0] in HONOURS or kinds[0] % 9 > 6:
        return False
    return kinds == [kinds[0], kinds[0] + 1, kinds[0] + 2]
