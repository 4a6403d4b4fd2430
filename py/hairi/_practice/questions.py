"""What the player is asked, and how it is shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from .._engine.goal import Goal
from .._engine.hand import Meld
from .._engine.position import Position
from .._engine.tiles import dora_of, sort_tiles, spell
from .._engine.work import Work
from .._lookahead.odds import Odds, work_out
from .._notation.fields import fields_of
from .._yaku.goals import yaku_goal

Asking = Literal["discard", "shanten", "waits"]


@dataclass(frozen=True)
class Card:
    """All that it takes to ask a question again. Players' review queues store these."""

    asking: Asking
    fields: Mapping[str, str]


@dataclass(frozen=True)
class Problem:
    asking: Asking
    position: Position
    order: tuple[str, ...]
    """The concealed tiles as they are laid out."""
    drawn: bool = False
    """The last of `order` has just been drawn."""
    river: tuple[str, ...] = ()
    """Those of the seen tiles that the player discarded."""
    kans: tuple[str, ...] = ()
    yaku: str | None = None
    draws: int | None = None
    """If given, a discard is graded by its chance of winning within this many draws."""

    @property
    def goal(self) -> Goal:
        return self.position.goal if self.yaku is None else yaku_goal(self.position, self.yaku)

    def odds(self) -> Work[Odds]:
        return work_out(self.position, min(self.draws or 0, sum(self.position.live)), 0)

    @property
    def card(self) -> Card:
        own = {"yaku": self.yaku, "draws": self.draws}
        given = {name: str(value) for name, value in own.items() if value is not None}
        return Card(self.asking, fields_of(self.position) | given)


@dataclass(frozen=True)
class Question:
    card: Card
    tiles: tuple[str, ...]
    drawn: bool
    melds: tuple[Meld, ...]
    visible: str
    """Every visible tile outside the hand."""
    indicators: tuple[str, ...]
    dora: tuple[str, ...]
    river: tuple[str, ...]
    others: tuple[str, ...]
    kans: tuple[str, ...]
    choices: tuple[str, ...]
    """The answers on offer, unless the answer is a tile of the hand."""


def show(problem: Problem) -> Question:
    position = problem.position
    others = list(position.seen)
    for tile in problem.river:
        others.remove(tile)
    choices: tuple[str, ...] = ()
    if problem.asking == "shanten":
        choices = tuple(map(str, range(-1, 9 if position.standard_only else 7)))
    elif problem.asking == "waits":
        choices = tuple(f"{number}{problem.order[0][1]}" for number in range(1, 10))
    return Question(
        card=problem.card,
        tiles=problem.order,
        drawn=problem.drawn,
        melds=position.hand.melds,
        visible=spell(sort_tiles([*position.seen, *position.dora_indicators])),
        indicators=position.dora_indicators,
        dora=tuple(dora_of(tile, position.players) for tile in position.dora_indicators),
        river=problem.river,
        others=sort_tiles(others),
        kans=problem.kans,
        choices=choices,
    )
