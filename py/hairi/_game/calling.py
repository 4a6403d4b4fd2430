"""The calls that a hand's tiles allow, whatever the table."""

from collections.abc import Sequence
from itertools import combinations

from .._engine.tiles import HONOURS, KIND_OF, Tile, sort_tiles
from .events import Call


def calls_with(who: int, tiles: Sequence[Tile], offered: Tile) -> list[Call]:
    """Each different chi, pon and kan. A red five makes a call different from a plain one."""
    kind = KIND_OF[offered]
    near = [t for t in sort_tiles(tiles) if t[1] == offered[1] and abs(KIND_OF[t] - kind) <= 2]
    found = []
    for using in dict.fromkeys([*combinations(near, 2), *combinations(near, 3)]):
        kinds = sorted([kind, *(KIND_OF[tile] for tile in using)])
        is_run = kind not in HONOURS and kinds == [kinds[0], kinds[0] + 1, kinds[0] + 2]
        if is_run or kinds[0] == kinds[-1]:
            found.append(Call(who, offered, using))
    return found


def swap_kinds(call: Call) -> frozenset[int]:
    """The kinds that would have made a set with the same two tiles: they may not go next."""
    called = KIND_OF[call.tile]
    if call.name != "chi":
        return frozenset([called])
    low, high = sorted(KIND_OF[tile] for tile in call.using)
    ends = (low - 1, high + 1) if high == low + 1 else (called,)
    return frozenset(kind for kind in ends if kind // 9 == called // 9)


def leaves_a_discard(tiles: Sequence[Tile], call: Call) -> bool:
    barred = swap_kinds(call)
    free = sum(KIND_OF[tile] not in barred for tile in tiles)
    return call.name == "kan" or free > sum(KIND_OF[tile] not in barred for tile in call.using)
