"""What one player can see: a hand, and everything else that its answers depend on."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import combinations

from .combiner import combiner
from .errors import HandError
from .goal import Goal
from .hand import Hand, Meld, check_tiles, is_chi, melded_tiles
from .options import numbers, option, options_of
from .plans import strict_goal
from .rules import WINDS, Rules
from .threat import Threat
from .tiles import (
    FULL_SET,
    HONOURS,
    KIND_OF,
    NAMES,
    NORTH,
    Tile,
    count_tiles,
    dora_of,
)

TURNS = 18
MOST_DRAWS = 30

_WINDS = {wind: wind for wind in WINDS}
_SUITS = ["".join(some) for size in (4, 3, 2, 1) for some in combinations("mpsz", size)]


@dataclass(frozen=True)
class Position:
    hand: Hand
    rules: Rules = Rules()
    river: tuple[Tile, ...] = ()
    """The player's own discards, in order."""
    seen: tuple[Tile, ...] = ()
    """Every other tile in view, but for the indicators and the player's own Norths."""
    indicators: tuple[Tile, ...] = ()
    threats: tuple[Threat, ...] = ()
    """The opponents in riichi. Their rivers are not among `seen`."""
    given_sets: int | None = option(
        None, "sets", numbers(range(5)), "sets to make (default: by the hand's size)", "sets"
    )
    standard_only: bool = option(
        False,
        "form",
        {"all": False, "standard": True},
        "leave out seven pairs and thirteen orphans",
    )
    seat: str = option("E", "seat", _WINDS, "the seat wind")
    round: str = option("E", "round", _WINDS, "the round wind")
    suits: str = option("mpsz", "suits", {one: one for one in _SUITS}, "the suits in the wall")
    norths: int = option(0, "norths", numbers(range(5)), "Norths set aside, with three players")
    given_turn: int | None = option(
        None, "turn", numbers(range(1, TURNS + 1)), "the draws made so far", "turn"
    )
    given_draws: int | None = option(
        None, "draws", numbers(range(MOST_DRAWS + 1)), "draws left (default: 18 - turn)", "draws"
    )
    live: bytes = field(init=False)
    """The copies of each kind that may still be drawn."""

    def __post_init__(self) -> None:
        visible = check_tiles([*self.own_tiles, *self.outside_tiles], self.players)
        if self.norths and self.players == 4:
            raise HandError("norths_with_four")
        if self.players == 3 and any(threat.side == "across" for threat in self.threats):
            raise HandError("nobody_across")
        live = bytes(map(int.__sub__, FULL_SET[self.players], visible))
        if self.suits != "mpsz":
            live = bytes(n * (name[1] in self.suits) for name, n in zip(NAMES, live, strict=True))
        object.__setattr__(self, "live", live)

    @property
    def players(self) -> int:
        return self.rules.players

    @property
    def own_tiles(self) -> list[Tile]:
        return [*self.hand.tiles, *melded_tiles(self.hand)]

    @property
    def outside_tiles(self) -> list[Tile]:
        tiles = [*self.river, *self.seen, *self.indicators, *[NORTH] * self.norths]
        if not self.threats:
            return tiles
        # A passed tile lies in some river or meld. It is one more only if none given has it.
        unplaced: Counter[Tile] = Counter()
        for threat in self.threats:
            others = (tile for other in self.threats if other is not threat for tile in other.river)
            called = (tile for meld in self.hand.melds if not meld.closed for tile in meld.tiles)
            unplaced |= Counter(threat.passed) - Counter(
                [*self.river, *self.seen, *others, *called]
            )
            tiles += threat.river
        return [*tiles, *unplaced.elements()]

    @property
    def dora(self) -> tuple[Tile, ...]:
        return tuple(dora_of(tile, self.players) for tile in self.indicators)

    @property
    def size(self) -> int:
        """The tiles of the hand, a meld counting as three."""
        return len(self.hand.tiles) + 3 * len(self.hand.melds)

    @property
    def sets(self) -> int:
        if self.given_sets is not None:
            return self.given_sets
        return min(len(self.hand.tiles) // 3, 4 - len(self.hand.melds))

    @property
    def allows_all_forms(self) -> bool:
        """Whether the hand could be seven pairs or thirteen orphans."""
        return self.sets == 4 and not self.hand.melds

    @property
    def must_discard(self) -> bool:
        return len(self.hand.tiles) >= 3 * self.sets + 2

    @property
    def is_playable(self) -> bool:
        """Whether the hand has the size that it would at a table, before or after a draw."""
        return len(self.hand.tiles) - 3 * self.sets in (1, 2)

    @property
    def is_whole(self) -> bool:
        """Whether it could be played on to a win that can be scored."""
        return self.size in (13, 14) and self.sets + len(self.hand.melds) == 4

    @property
    def turn(self) -> int:
        """The draws made so far. Unless it is given, the river tells."""
        return self.given_turn or min(TURNS, max(1, len(self.river) + self.must_discard))

    @property
    def draws(self) -> int:
        """The player's own draws still to come."""
        wanted = TURNS - self.turn if self.given_draws is None else self.given_draws
        return min(wanted, sum(self.live))

    @property
    def scoring_honours(self) -> tuple[int, ...]:
        winds = {HONOURS[WINDS.index(wind)] for wind in (self.seat, self.round)}
        return (*sorted(winds), *HONOURS[4:])

    @property
    def goal(self) -> Goal:
        return self._goal(self.standard_only)

    @property
    def any_form(self) -> Goal:
        """The goal of the game itself, whichever forms the player chose to look at."""
        return self._goal(False)

    def _goal(self, standard_only: bool) -> Goal:
        if self.rules.strict and self.hand.melds:
            return strict_goal(self.sets, self.players, count_tiles(melded_tiles(self.hand)))
        return combiner(self.sets, self.players, self.allows_all_forms and not standard_only)

    def is_furiten(self, counts: bytes, discard: Tile | None = None) -> bool:
        """Whether these concealed tiles wait on one of the river, or on the tile just discarded."""
        shanten, waits = self.any_form.measure(counts)
        thrown = (*self.river, discard) if discard else self.river
        return shanten == 0 and any(waits[KIND_OF[tile]] for tile in thrown)

    def held(self, tile: Tile) -> Tile:
        """The tile that goes when this one is named: a plain five before a red one."""
        tiles = self.hand.tiles
        return tile if tile in tiles else next(t for t in tiles if KIND_OF[t] == KIND_OF[tile])

    def after_discard(self, tile: Tile) -> "Position":
        tiles, tile = list(self.hand.tiles), self.held(tile)
        tiles.remove(tile)
        return replace(self, hand=Hand(tuple(tiles), self.hand.melds), river=(*self.river, tile))

    def with_winning_tile(self, tile: Tile) -> "Position | None":
        """For scoring, so without the discards. None if the player's own tiles leave no copy."""
        try:
            hand = Hand((*self.hand.tiles, tile), self.hand.melds)
            return replace(self, hand=hand, river=(), seen=(), threats=())
        except HandError:
            return None

    def after_closed_kan(self, tile: Tile) -> "Position":
        kan = tuple(held for held in self.hand.tiles if KIND_OF[held] == KIND_OF[tile])
        rest = tuple(held for held in self.hand.tiles if held not in kan)
        return replace(self, hand=Hand(rest, (*self.hand.melds, Meld(kan, closed=True))))

    def impossibilities(self) -> list[HandError]:
        """Why no table could hold this position. It can be counted all the same."""
        found = []
        # A short hand is how people leave their melds out, so it may lack whole sets.
        if self.size > 14 or (self.size and self.size % 3 == 0):
            found.append(HandError("hand_size", count=self.size))
        if self.players == 3:
            chis = filter(is_chi, self.hand.melds)
            found += [HandError("chi_with_three", meld=str(meld)) for meld in chis]
            found += [HandError("north_seat_with_three")] * (self.seat == "N")
        return found


FACT_OPTIONS = options_of(Position)
"""Unlike the rules, these belong to one hand."""
