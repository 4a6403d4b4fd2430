"""Danger as a position has it: the riichi that a seat sees, and what they mean for its hand."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from .._engine.position import Position
from .._engine.threat import Side, Threat
from .._engine.tiles import KIND_OF, NAMES, Tile
from .._game.state import TableState
from .._game.view import view
from .risk import Danger, combined


@dataclass(frozen=True)
class Safety:
    dangers: Mapping[Tile, Danger]
    """For each kind held."""
    safest: tuple[Tile, ...]
    safe_tiles: int
    """How many of the concealed tiles cannot deal in at all."""


def dangers(position: Position) -> dict[Tile, Danger]:
    """For each kind of the game. The position must have a threat."""
    dora = {KIND_OF[tile] for tile in position.dora}
    return combined(position.threats, position.live, dora, position.players)


def safety(position: Position) -> Safety:
    every, kinds = dangers(position), [NAMES[KIND_OF[tile]] for tile in position.hand.tiles]
    held = {kind: every[kind] for kind in kinds}
    least = min((danger.chance for danger in held.values()), default=0)
    safest = tuple(kind for kind, danger in held.items() if danger.chance == least)
    return Safety(held, safest, sum(not held[kind].chance for kind in kinds))


def side_of(table: TableState, who: int, other: int) -> Side:
    return (
        "right" if table.after(who) == other else "left" if table.after(other) == who else "across"
    )


def view_with_threats(table: TableState, who: int) -> Position:
    """The seat's view, with each riichi's river taken out of the seen tiles and kept in order."""
    position, threats = view(table, who), []
    seen = list(position.seen)
    for other, seat in enumerate(table.seats):
        if other == who or not seat.riichi:
            continue
        tiles = [thrown.tile for thrown in seat.river]
        end = [thrown.riichi for thrown in seat.river].index(True) + 1
        river, passed = tiles[:end], [*tiles[end:], *seat.passed]
        # A tile that this seat called lies in its own meld. It is safe, and must not count twice.
        for held in table.seats[who].melds:
            if held.source == other and held.called in river and len(river) > 1:
                passed.append(river.pop(river.index(held.called)))
        for tile in river:
            if tile in seen:
                seen.remove(tile)
        threats.append(Threat(tuple(river), tuple(passed), side_of(table, who, other)))
    return replace(position, seen=tuple(seen), threats=tuple(threats))
