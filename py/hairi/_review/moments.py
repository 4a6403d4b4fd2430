"""A player's choices in a hand. All judging starts from these, and they hold nothing hidden."""

from collections.abc import Iterator
from dataclasses import dataclass

from .._danger.position import side_of, view_with_threats
from .._engine.position import Position
from .._engine.rules import Rules
from .._engine.threat import Side
from .._engine.tiles import KIND_OF, Tile
from .._game import events
from .._logs.game import LoggedHand


@dataclass(frozen=True)
class Rival:
    """What can be seen of an opponent who is not in riichi."""

    river: tuple[Tile, ...]
    passed: tuple[Tile, ...]
    melds: tuple[tuple[Tile, ...], ...]


@dataclass(frozen=True)
class Moment:
    step: int
    """The index of the move among the hand's events."""
    position: Position
    """For a call, without the tile on offer."""
    move: events.Discard | events.Call
    rivals: tuple[Rival, ...]
    may_end_game: bool
    """Then the placings may matter more than the points."""
    barred: frozenset[int] = frozenset()
    source: Side = "left"
    """Of the called tile."""
    on_riichi_tile: bool = False


def moments(hand: LoggedHand, rules: Rules, player: int) -> Iterator[Moment]:
    """Forced discards are left out, as is everything if the log hides the player's tiles."""
    table, who = hand.dealt(rules), hand.place_of(player)
    seat = table.seats[who]
    # No log is asked how long its game is, so East 4 counts too.
    may_end_game = hand.number == rules.players or hand.round in "WN"

    def moment(step: int, move: events.Discard | events.Call, source: int) -> Moment:
        rivals = tuple(
            Rival(
                tuple(thrown.tile for thrown in other.river),
                tuple(other.passed),
                tuple(held.meld.tiles for held in other.melds),
            )
            for other in table.seats
            if other is not seat and not other.riichi
        )
        seen = step, view_with_threats(table, who), move, rivals, may_end_game
        if source == who:
            return Moment(*seen, barred=table.barred)
        return Moment(*seen, source=side_of(table, who, source), on_riichi_tile=table.declaring)

    for step, event in enumerate(hand.events):
        if isinstance(event, events.Discard) and seat.is_known and not seat.riichi:
            if event.who == who:
                if len({tile for tile in seat.tiles if KIND_OF[tile] not in table.barred}) > 1:
                    yield moment(step, event, who)
            elif (found := _call_after(hand, step)) and found[1].who == who:
                yield moment(*found, event.who)
        table.apply(event)


def _call_after(hand: LoggedHand, discard: int) -> tuple[int, events.Call] | None:
    for step, event in enumerate(hand.events[discard + 1 :], discard + 1):
        if not isinstance(event, events.Indicator):
            return (step, event) if isinstance(event, events.Call) else None
    return None
