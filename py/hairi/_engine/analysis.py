"""The full answer for one position."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import compress

from . import forms
from .discards import Discard, effective_tiles, rank_discards
from .position import Position
from .target import Target, lay_out
from .tiles import KINDS, NAMES, changed


@dataclass(frozen=True)
class Forms:
    """Shanten for each form alone; None where the form does not apply."""

    standard: int
    seven_pairs: int | None
    thirteen_orphans: int | None


@dataclass(frozen=True)
class Analysis:
    hand: str
    """The hand in canonical notation."""
    shanten: int
    """-1 for a complete hand, 0 for tenpai."""
    sets: int
    """How many sets the concealed tiles are to make."""
    forms: Forms
    effective: Mapping[str, int]
    """The live copies of each kind whose draw lowers shanten."""
    count: int
    """All live effective tiles."""
    unnecessary: tuple[str, ...]
    """The kinds whose discard leaves shanten as it is."""
    nearest: Target
    discards: tuple[Discard, ...]
    """Best first; empty unless the hand has a tile to discard."""


def analyse(position: Position) -> Analysis:
    goal, counts, live = position.goal, position.hand.counts, position.live
    shanten, flags = goal.measure(counts)
    return Analysis(
        hand=str(position.hand),
        shanten=shanten,
        sets=position.sets,
        forms=shanten_by_form(position),
        effective=effective_tiles(flags, live),
        count=sum(compress(live, flags)),
        unnecessary=tuple(
            NAMES[kind]
            for kind in compress(KINDS, counts)
            if goal.shanten(changed(counts, kind, -1)) == shanten
        ),
        nearest=lay_out(position.hand, goal.shapes(counts, live)),
        discards=rank_discards(goal, counts, live) if position.must_discard else (),
    )


def shanten_by_form(position: Position) -> Forms:
    counts = position.hand.counts
    standard = replace(position, standard_only=True).goal.shanten(counts)
    if not position.allows_all_forms:
        return Forms(standard, None, None)
    return Forms(standard, forms.seven_pairs_lacking(counts) - 1, forms.orphans_lacking(counts) - 1)
