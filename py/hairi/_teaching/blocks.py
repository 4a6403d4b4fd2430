"""A hand as sets, pairs, partial sets and floating tiles."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Literal

from .._engine.analysis import shanten_by_form
from .._engine.goal import Shape
from .._engine.position import Position
from .._engine.tiles import HONOURS, KIND_OF, KINDS, SUITS, Tile

Role = Literal["set", "pair", "two_sided", "closed", "edge", "floating"]

_QUALITY: dict[Role, int] = {"set": 0, "two_sided": 4, "pair": 3, "closed": 2, "edge": 1}


@dataclass(frozen=True)
class HandBlock:
    role: Role
    tiles: tuple[Tile, ...]


@dataclass(frozen=True)
class Blocks:
    blocks: tuple[HandBlock, ...]
    count: int
    """Melds included, and floating tiles not."""
    wanted: int
    """Five for a whole hand, and seven for seven pairs."""
    has_pair: bool


def role_of(shape: Shape) -> Role:
    if len(shape) != 2:
        return "set" if len(shape) == 3 else "floating"
    low, high = shape
    if high - low != 1:
        return "pair" if low == high else "closed"
    return "edge" if low % 9 in (0, 7) else "two_sided"


def blocks_of(position: Position) -> Blocks | None:
    """Of the ways to split it that are nearest to a win, the one with the most and best blocks.

    None where blocks are no help: in a hand too large, or one nearest to thirteen orphans.
    """
    counts, forms = position.hand.counts, shanten_by_form(position)
    shanten = position.goal.shanten(counts)
    if not position.hand.tiles or position.size > 14:
        return None
    if forms.standard == shanten:
        shapes, wanted = _standard(counts, position.sets), position.sets + 1
    elif forms.seven_pairs == shanten:
        shapes, wanted = [(kind, kind) for kind in KINDS if counts[kind] >= 2], 7
    else:
        return None
    left, blocks = list(position.hand.tiles), []
    for shape in shapes:
        tiles = [left.pop([KIND_OF[tile] for tile in left].index(kind)) for kind in shape]
        blocks.append(HandBlock(role_of(shape), tuple(tiles)))
    melds, has_pair = len(position.hand.melds), any(block.role == "pair" for block in blocks)
    blocks += [HandBlock("floating", (tile,)) for tile in left]
    blocks.sort(key=lambda block: KIND_OF[block.tiles[0]])
    return Blocks(tuple(blocks), len(shapes) + melds, wanted + melds, has_pair)


def _standard(counts: bytes, sets: int) -> list[Shape]:
    def merit(shapes: list[Shape]) -> tuple[int, ...]:
        whole, partial, has_pair = _profile(shapes)
        whole = min(whole, sets)
        nearness = 2 * whole + min(partial - has_pair, sets - whole) + has_pair
        return nearness, whole, has_pair, partial, _quality(shapes)

    each_suit = (_suit_splits(counts[at], at.start) for at in SUITS)
    return max(
        ([s for split in splits for s in split] for splits in product(*each_suit)), key=merit
    )


def _profile(shapes: list[Shape]) -> tuple[int, int, bool]:
    roles = list(map(role_of, shapes))
    return roles.count("set"), len(roles) - roles.count("set"), "pair" in roles


def _quality(shapes: list[Shape]) -> int:
    return sum(_QUALITY[role_of(shape)] for shape in shapes)


@lru_cache(maxsize=512)
def _suit_splits(counts: bytes, first: int) -> list[list[Shape]]:
    """The best with each number of sets, with a pair and without."""
    best: dict[tuple[int, bool], list[Shape]] = {}
    for shapes in _splits(counts, first):
        whole, _, has_pair = _profile(shapes)
        rival = best.setdefault((whole, has_pair), shapes)
        if (len(shapes), _quality(shapes)) > (len(rival), _quality(rival)):
            best[whole, has_pair] = shapes
    return list(best.values())


def _splits(counts: bytes, first: int) -> Iterator[list[Shape]]:
    low = next((place for place, count in enumerate(counts) if count), None)
    if low is None:
        yield []
        return
    steps: list[Shape] = [(0, 0, 0), (0, 0), (0,)]
    for step in steps if first in HONOURS else [(0, 1, 2), (0, 1), (0, 2), *steps]:
        if low + step[-1] < len(counts) and all(counts[low + n] >= step.count(n) for n in step):
            rest = bytearray(counts)
            for n in step:
                rest[low + n] -= 1
            own = [tuple(first + low + n for n in step)] * (len(step) > 1)
            for others in _suit_splits(bytes(rest), first):
                yield own + others


def most_sets(counts: bytes) -> int:
    return sum(max(_profile(s)[0] for s in _suit_splits(counts[at], at.start)) for at in SUITS)
