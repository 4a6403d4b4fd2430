"""What the next draw can do for a hand, beyond lowering its shanten."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import compress

from .._engine.discards import rank_discards
from .._engine.errors import HandError
from .._engine.position import Position
from .._engine.tiles import KIND_OF, KINDS, NAMES, Tile, changed
from .._engine.work import Work, part

GOOD_WAIT = 4
"""A good wait has more live tiles than this."""


@dataclass(frozen=True)
class Upgrade:
    """A draw that leaves shanten as it is but, after `discard`, raises the effective count."""

    draw: Tile
    live: int
    discard: Tile
    count: int


@dataclass(frozen=True)
class Prospects:
    tile: Tile | None
    """The discard; None for a hand that is about to draw."""
    shanten: int
    count: int
    upgrades: tuple[Upgrade, ...]
    """The highest new count first."""
    upgrade_count: int
    """The live tiles that upgrade."""
    next_count: float | None
    """The mean effective count after an effective draw and the best discard. None at tenpai."""
    good_wait_rate: float | None
    """At 1-shanten, the share of effective tiles that can lead to a good wait."""


def check_playable(position: Position) -> None:
    if not position.is_playable:
        size, waiting = len(position.hand.tiles), 3 * position.sets + 1
        raise HandError("lookahead_hand_size", count=size, fewer=waiting, more=waiting + 1)


def prospects(position: Position) -> Work[tuple[Prospects, ...]]:
    """For each discard, in the order of the discard table."""
    check_playable(position)
    counts, live = position.hand.counts, position.live
    # Discarding a then b meets the same hands as discarding b then a.
    measure = cache(position.goal.measure)
    if not position.must_discard:
        return ((yield from look(None, counts, live, measure)),)
    rows = rank_discards(position.goal, counts, live)
    found = []
    for index, row in enumerate(rows):
        looking = look(row.tile, changed(counts, KIND_OF[row.tile], -1), live, measure)
        found.append((yield from part(looking, index / len(rows), (index + 1) / len(rows))))
    return tuple(found)


def look(
    tile: Tile | None, counts: bytes, live: bytes, measure: Callable[[bytes], tuple[int, bytes]]
) -> Work[Prospects]:
    shanten, effective = measure(counts)
    count = sum(compress(live, effective))
    upgrades, onward, good = [], 0, 0
    for draw in compress(KINDS, live):
        if effective[draw] and shanten == 0:
            continue
        hand, left = bytearray(changed(counts, draw, 1)), changed(live, draw, -1)
        wanted, widest, best_discard = shanten - effective[draw], 0, draw
        for discard in compress(KINDS, counts):
            hand[discard] -= 1
            reached, flags = measure(bytes(hand))
            hand[discard] += 1
            if reached == wanted and (width := sum(compress(left, flags))) > widest:
                widest, best_discard = width, discard
        if effective[draw]:
            onward += live[draw] * widest
            good += live[draw] * (widest > GOOD_WAIT)
        elif widest > count:
            upgrades.append(Upgrade(NAMES[draw], live[draw], NAMES[best_discard], widest))
        yield draw / len(KINDS)
    return Prospects(
        tile=tile,
        shanten=shanten,
        count=count,
        upgrades=tuple(sorted(upgrades, key=lambda upgrade: -upgrade.count)),
        upgrade_count=sum(upgrade.live for upgrade in upgrades),
        next_count=onward / count if count and shanten else None,
        good_wait_rate=good / count if count and shanten == 1 else None,
    )
