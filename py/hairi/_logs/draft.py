"""What a reader has made of a log so far, not yet checked against the rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .._engine.tiles import Tile
from .._game.events import Event, Indicator, NoWinner, Win
from .game import Cause, RecordedWin
from .values import Damaged

MOST_EVENTS = 400
"""No hand has as many, so a runaway one is stopped here."""


@dataclass
class HandDraft:
    """`dealer`, `scores` and `tiles` go by the log's own seats, which stay fixed for the game."""

    round: int
    """As Tenhou counts: East 1 is 0 and South 1 is 4, even with three players."""
    honba: int
    sticks: int
    scores: tuple[int, ...] | None
    dealer: int
    tiles: Sequence[Sequence[Tile]]
    indicator: Tile
    events: list[Event] = field(default_factory=list)
    wins: list[RecordedWin] = field(default_factory=list)
    ended: bool = False

    def place(self, seat: int) -> int:
        if not 0 <= seat < len(self.tiles):
            raise Damaged
        return (seat - self.dealer) % len(self.tiles)

    def add(self, event: Event) -> None:
        if len(self.events) >= MOST_EVENTS:
            raise Damaged
        self.events.append(event)
        self.ended |= isinstance(event, Win | NoWinner)

    def add_win(self, win: RecordedWin, ura_indicators: Sequence[Tile]) -> None:
        self.add(Win(win.who, tuple(ura_indicators)))
        self.wins.append(win)


@dataclass
class GameDraft:
    names: list[str] = field(default_factory=list)
    """By the log's seats."""
    open_tanyao: bool = True
    red_fives: bool | None = None
    """None if the log does not say."""
    hands: list[HandDraft] = field(default_factory=list)
    open_hand: HandDraft | None = None
    """The one being read."""
    broken: Cause | None = None
    """Why the reader stopped: in the open hand, or else before the next."""

    @property
    def hand(self) -> HandDraft:
        if self.open_hand is None:
            raise Damaged
        return self.open_hand

    def add(self, event: Event) -> None:
        if self.hand.ended and not isinstance(event, Indicator):
            # The next hand has lost its start, which is no fault of this one.
            self.close_hand()
        self.hand.add(event)

    def close_hand(self) -> None:
        if self.open_hand:
            if not self.open_hand.ended:
                raise Damaged
            self.hands.append(self.open_hand)
            self.open_hand = None

    def stop(self, cause: Cause | None = None) -> None:
        """There is no more of this game. The first cause given stands."""
        if self.broken:
            return
        if self.open_hand and not self.open_hand.ended:
            self.broken = cause or "log_cut_off"
        else:
            self.close_hand()
            self.broken = cause
