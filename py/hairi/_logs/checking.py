"""Plays a reader's draft on the table, and keeps the hands up to the first fault."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from .._engine.errors import HandError
from .._engine.rules import WINDS, Rules
from .._engine.tiles import RED_FIVES, Tile, sort_tiles
from .._game import events
from .._game.events import HIDDEN, Event
from .._game.table import Table
from .draft import GameDraft, HandDraft
from .game import Fault, Game, LoggedHand, RecordedWin
from .indicators import with_indicators_in_place

Value = TypeVar("Value")


def checked_game(draft: GameDraft) -> Game:
    drafts = [*draft.hands, *filter(None, [draft.open_hand])]
    players = len(drafts[0].tiles) if drafts else 4
    first_dealer = (drafts[0].dealer - drafts[0].round % 4) % players if drafts else 0
    red_fives = _has_red_fives(drafts) if draft.red_fives is None else draft.red_fives
    rules = Rules(players=players, open_tanyao=draft.open_tanyao, red_fives=red_fives)
    hands = []
    fault = Fault(draft.broken, len(drafts) + 1, 1) if draft.broken else None
    for number, hand_draft in enumerate(drafts, 1):
        hand = _logged_hand(hand_draft, first_dealer)
        turn, found = _play(hand, rules, number)
        if found or hand_draft is draft.open_hand:
            fault = found or Fault(draft.broken or "log_cut_off", number, turn)
            break
        hands.append(hand)
    names = _from(first_dealer, (*draft.names, *[""] * players)[:players])
    return Game(names, rules, tuple(hands), fault)


def _logged_hand(draft: HandDraft, first_dealer: int) -> LoggedHand:
    in_riichi = {event.who for event in draft.events if isinstance(event, events.Riichi)}
    return LoggedHand(
        round=WINDS[draft.round // 4],
        number=draft.round % 4 + 1,
        honba=draft.honba,
        sticks=draft.sticks,
        scores=_from(first_dealer, draft.scores) if draft.scores else None,
        dealer=(draft.dealer - first_dealer) % len(draft.tiles),
        tiles=_from(draft.dealer, [_in_order(tiles) for tiles in draft.tiles]),
        indicator=draft.indicator,
        events=tuple(_plain(event, in_riichi) for event in with_indicators_in_place(draft.events)),
        wins=tuple(draft.wins),
    )


def _play(hand: LoggedHand, rules: Rules, number: int) -> tuple[int, Fault | None]:
    """The turn that the hand reaches, and what stops it there, if anything."""
    try:
        table = hand.dealt(rules)
    except HandError:
        return 1, Fault("log_damaged", number, 1)
    wins = iter(hand.wins)
    for event in hand.events:
        turn = _turn(table)
        try:
            table.apply(event)
        except HandError as error:
            return turn, Fault("log_illegal", number, turn, error.params["reason"])
        if isinstance(event, events.Win) and not _agrees(table, event, next(wins)):
            return turn, Fault("log_damaged", number, turn)
    return _turn(table), None


def _turn(table: Table) -> int:
    """That of the seat that is to move."""
    return len(table.seats[table.active].river) + 1


def _agrees(table: Table, win: events.Win, recorded: RecordedWin) -> bool:
    source = table.offer.who if table.offer else None
    return recorded.source == source and len(win.ura_indicators) <= 5


def _plain(event: Event, in_riichi: set[int]) -> Event:
    """Without what differs only by format."""
    if isinstance(event, events.Call):
        return replace(event, using=sort_tiles(event.using))
    if isinstance(event, events.ClosedKan):
        return replace(event, tiles=sort_tiles(event.tiles))
    if isinstance(event, events.Win) and event.who not in in_riichi:
        return events.Win(event.who)
    return event


def _in_order(tiles: Sequence[Tile]) -> tuple[Tile, ...]:
    return (*sort_tiles(t for t in tiles if t != HIDDEN), *[HIDDEN] * tiles.count(HIDDEN))


def _from(start: int, values: Sequence[Value]) -> tuple[Value, ...]:
    return (*values[start:], *values[:start])


def _has_red_fives(hands: Sequence[HandDraft]) -> bool:
    """Yes, unless none appears and some hand shows all four plain fives of a suit."""
    four_plain = False
    for hand in hands:
        tiles = [hand.indicator, *(tile for dealt in hand.tiles for tile in dealt)]
        tiles += [event.tile for event in hand.events if isinstance(event, events.Draw)]
        if not RED_FIVES.keys().isdisjoint(tiles):
            return True
        four_plain |= any(tiles.count(five) == 4 for five in ("5m", "5p", "5s"))
    return not four_plain
