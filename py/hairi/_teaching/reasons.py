"""The main reason why one discard beats another, from the difference between what they leave."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import compress
from typing import Literal

from .._engine.goal import Goal, Shape
from .._engine.position import Position
from .._engine.tiles import HONOURS, KIND_OF, KINDS, NAMES, RED_FIVES, Tile, changed
from .._engine.work import finish
from .._lookahead.prospects import look
from .._lookahead.targets import needs_yaku, winning
from .._yaku.goals import goal_or_reason
from .blocks import most_sets, role_of

Code = Literal[
    "no_yaku",
    "furiten",
    "dead_wait",
    "dora",
    "keeps_yaku",
    "only_pair",
    "breaks_set",
    "breaks_pair",
    "breaks_partial",
    "two_sided",
    "overlap",
    "spare",
    "lone_honour",
    "floating",
    "adds_little",
    "few_left",
    "good_wait",
    "upgrades",
]

# The dearest first.
_YAKU = (
    *("chinitsu", "honitsu", "sanshoku", "ittsu", "toitoi", "chanta"),
    *("yakuhai", "tanyao", "iipeikou", "pinfu"),
)
_FEW_KINDS = 2
_CLEARLY_MORE_OFTEN = 0.15
_CLEARLY_MORE_TILES = 8


@dataclass(frozen=True)
class Reason:
    code: Code
    better: Tile
    worse: Tile
    tiles: tuple[tuple[Tile, ...], ...] = ()
    """The groups of tiles that the sentence names besides."""
    yaku: str | None = None


class _Left:
    """What a discard leaves."""

    def __init__(self, position: Position, goal: Goal, tile: Tile) -> None:
        self.tile, self.kind = tile, KIND_OF[tile]
        self.counts = changed(position.hand.counts, self.kind, -1)
        self.shanten, flags = goal.measure(self.counts)
        self.effective = set(compress(KINDS, flags))
        self.count = sum(compress(position.live, flags))
        self.dora = position.dora.count(NAMES[self.kind]) + (tile in RED_FIVES)


Found = tuple[Code, list[Shape]] | None


def why(
    position: Position, better: Tile, worse: Tile, by_points: bool, goal: Goal | None = None
) -> Reason | None:
    """None where no reason fits. Without `by_points`, only the count is explained."""
    good, bad = (_Left(position, goal or position.goal, tile) for tile in (better, worse))
    steps_back, narrower = bad.shanten > good.shanten, bad.count < good.count
    checks: list[Callable[[Position, _Left, _Left], Found]] = [_cannot_win] * by_points
    if steps_back:
        checks.append(_what_breaks)
    checks += [_dora] * by_points
    if bad.shanten == good.shanten and narrower:
        checks.append(_what_narrows)
    for check in checks:
        if found := check(position, good, bad):
            groups = tuple(tuple(NAMES[kind] for kind in shape) for shape in found[1])
            return Reason(found[0], better, worse, groups)
    if not by_points or steps_back:
        return None
    if yaku := _yaku_kept(position, good, bad):
        return Reason("keeps_yaku", better, worse, yaku=yaku)
    code = _outlook(position, good, bad)
    return Reason(code, better, worse) if code else None


def _cannot_win(position: Position, good: _Left, bad: _Left) -> Found:
    if needs_yaku(position) and (targets := winning(position)):
        ours, theirs = (targets.goal.shanten(left.counts) for left in (good, bad))
        if theirs > ours and theirs > bad.shanten:
            return "no_yaku", []
    if good.count and not bad.count:
        return "dead_wait", [tuple(sorted(bad.effective))]
    furiten = [position.is_furiten(left.counts, left.tile) for left in (good, bad)]
    return ("furiten", []) if furiten == [False, True] else None


def _dora(_: Position, good: _Left, bad: _Left) -> Found:
    return ("dora", []) if bad.dora > good.dora else None


def _partials(counts: bytes, kind: int) -> Iterator[tuple[Shape, set[int]]]:
    """The partial runs that hold the kind, each with the tiles it wants."""
    for step in (-1, 1, -2, 2) if kind not in HONOURS else ():
        if 0 <= kind % 9 + step < 9 and counts[kind + step]:
            low, high = sorted((kind, kind + step))
            wants = {low + 1} if high - low == 2 else {low - 1, high + 1}
            yield (low, high), {one for one in wants if one // 9 == kind // 9}


def _loses_the_pair(good: _Left, bad: _Left) -> bool:
    return max(bad.counts) < 2 <= max(good.counts)


def _what_breaks(position: Position, good: _Left, bad: _Left) -> Found:
    kind = bad.kind
    if _loses_the_pair(good, bad):
        return "only_pair", [(kind, kind)]
    if most_sets(bad.counts) < most_sets(good.counts):
        return "breaks_set", []
    if good.counts[kind] == 2:
        return "breaks_pair", [(kind, kind)]
    wanted = [(shape, wants & good.effective) for shape, wants in _partials(good.counts, kind)]
    for shape, wants in sorted(wanted, key=lambda item: -len(item[1])):
        if wants:
            return "breaks_partial", [shape, tuple(sorted(wants))]
    return None


def _what_narrows(position: Position, good: _Left, bad: _Left) -> Found:
    """The worse discard keeps `good.kind`, which brings `gained`, and so goes without `lost`."""
    lost, gained = good.effective - bad.effective, bad.effective - good.effective
    if not lost:
        return None
    kept, thrown = (list(_partials(a.counts, b.kind)) for a, b in ((bad, good), (good, bad)))
    two_sided = [s for s, wants in thrown if len(wants & good.effective) == 2 and wants & lost]
    narrow = [shape for shape, wants in kept if wants & bad.effective]
    if two_sided and narrow and "two_sided" not in map(role_of, narrow):
        return "two_sided", [two_sided[0], narrow[0]]
    if gained <= {good.kind} and (overlap := _overlap(good, kept)):
        return overlap
    if not gained:
        return "spare", [tuple(sorted(lost))]
    if len(gained) >= len(lost):
        return "few_left", [tuple(sorted(gained))]
    held = position.hand.counts
    if good.kind in HONOURS and held[good.kind] == 1 and gained == {good.kind}:
        return "lone_honour", []
    if not kept and not thrown and held[good.kind] == held[bad.kind] == 1:
        return "floating", []
    if _loses_the_pair(good, bad):
        return "only_pair", [(bad.kind, bad.kind)]
    return ("adds_little", [tuple(sorted(gained))]) if len(gained) <= _FEW_KINDS else None


def _overlap(good: _Left, kept: list[tuple[Shape, set[int]]]) -> Found:
    """The kept tile wants one that another partial run takes already."""
    for wanted in sorted({one for _, wants in kept for one in wants} & good.effective):
        for kind in compress(KINDS, good.counts):
            for shape, wants in _partials(good.counts, kind):
                if wanted in wants and good.kind not in shape:
                    return "overlap", [shape, (wanted,)]
    return None


def _yaku_kept(position: Position, good: _Left, bad: _Left) -> str | None:
    """One that the better discard leaves on its fastest route, and the worse one further off."""
    for name in _YAKU:
        goal = goal_or_reason(position, name)
        if not isinstance(goal, str):
            ours = goal.shanten(good.counts)
            if ours <= good.shanten and ours < goal.shanten(bad.counts):
                return name
    return None


def _outlook(position: Position, good: _Left, bad: _Left) -> Code | None:
    if good.shanten != bad.shanten or not position.is_playable:
        return None
    ours, theirs = (
        finish(look(left.tile, left.counts, position.live, position.goal.measure))
        for left in (good, bad)
    )
    if (ours.good_wait_rate or 0) >= (theirs.good_wait_rate or 0) + _CLEARLY_MORE_OFTEN:
        return "good_wait"
    return "upgrades" if ours.upgrade_count >= theirs.upgrade_count + _CLEARLY_MORE_TILES else None
