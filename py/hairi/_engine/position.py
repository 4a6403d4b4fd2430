"""A hand together with everything else that its answers depend on, checked once."""

from dataclasses import dataclass, field
from itertools import compress

from .combiner import combiner
from .errors import HandError, check_option
from .goal import Goal
from .hand import Hand, count_copies, melded_tiles
from .plans import strict_goal
from .tiles import FOUR_PLAYER_ONLY, FULL_SET, HONOURS, NAMES, count_tiles

WINDS = ("E", "S", "W", "N")


@dataclass(frozen=True)
class Position:
    hand: Hand
    seen: tuple[str, ...] = ()
    dora_indicators: tuple[str, ...] = ()
    players: int = 4
    given_sets: int | None = None
    standard_only: bool = False
    strict: bool = False
    seat: str = "E"
    round: str = "E"
    open_tanyao: bool = True
    suits: str = "mpsz"
    """The suits in the wall. A drill may leave some out."""
    live: bytes = field(init=False)
    """The copies of each kind that may still be drawn."""

    def __post_init__(self) -> None:
        check_option("players", self.players, (3, 4))
        check_option("seat", self.seat, WINDS)
        check_option("round", self.round, WINDS)
        if self.given_sets is not None:
            check_option("sets", self.given_sets, range(5))
        hand = self.hand
        visible = count_copies(
            [*hand.tiles, *melded_tiles(hand), *self.seen, *self.dora_indicators]
        )
        if self.players == 3:
            for kind in compress(FOUR_PLAYER_ONLY, visible[1:]):
                raise HandError("not_in_three_player", tile=NAMES[kind])
        live = bytes(map(int.__sub__, FULL_SET[self.players], visible))
        if self.suits != "mpsz":
            live = bytes(n * (name[1] in self.suits) for name, n in zip(NAMES, live, strict=True))
        object.__setattr__(self, "live", live)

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
    def scoring_honours(self) -> tuple[int, ...]:
        winds = {HONOURS[WINDS.index(wind)] for wind in (self.seat, self.round)}
        return (*sorted(winds), *HONOURS[4:])

    @property
    def goal(self) -> Goal:
        if self.strict and self.hand.melds:
            return strict_goal(self.sets, self.players, count_tiles(melded_tiles(self.hand)))
        return combiner(self.sets, self.players, self.allows_all_forms and not self.standard_only)
