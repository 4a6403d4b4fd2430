"""Majiang's own format. Its seats are places already, and its tiles have the suit first."""

import re
from collections.abc import Sequence

from ..._engine.tiles import KIND_OF, Tile
from ..._game import events
from ..._game.events import HIDDEN
from ..draft import GameDraft, HandDraft
from ..game import RecordedWin
from ..json_text import Piece
from ..values import Damaged, fields, items, named, names, optional_whole, scores, text, whole

_TILES = {tile[::-1]: tile for tile in KIND_OF}
_DRAWS = _TILES | {"": HIDDEN, "_": HIDDEN}
_HAND = re.compile(r"(?:[mpsz][0-9]++|_)*+")
_DISCARD = re.compile(r"(..)(_?)(\*?)")
_CALL = re.compile(r"([mpsz])([0-9]{0,3})([0-9])[-+=]([0-9]{0,2})")
_ADDED_KAN = re.compile(r"([mpsz])[0-9]{3}[-+=]([0-9])")

Fields = dict[str, object]


def recognises(value: Fields) -> bool:
    match value.get("log"):
        case [[{"qipai": _}, *_], *_]:
            return True
    return False


def read(pieces: Sequence[Piece]) -> list[GameDraft]:
    games = []
    for value, broken in pieces:
        game = GameDraft()
        games.append(game)
        try:
            if value is not None or not broken:
                _read_game(game, fields(value))
        except Damaged:
            game.broken = "log_damaged"
        game.stop(broken)
    return games


def _read_game(game: GameDraft, paipu: Fields) -> None:
    # A second line holds the rank and rating, which change from game to game.
    game.names = [name.partition("\n")[0] for name in names(paipu.get("player"))]
    first_dealer = whole(paipu.get("qijia", 0), 3)
    for logged in items(paipu.get("log")):
        game.close_hand()
        first, *rest = map(fields, items(logged, 1))
        game.open_hand = _deal(fields(first.get("qipai")), first_dealer)
        for entry in rest:
            for name, details in entry.items():
                _take(game.hand, name, fields(details))


def _deal(deal: Fields, first_dealer: int) -> HandDraft:
    number = whole(deal.get("jushu"), 3)
    dealer = (first_dealer + number) % 4
    places = [(seat - dealer) % 4 for seat in range(4)]
    points, dealt = scores(deal.get("defen"), 4), items(deal.get("shoupai"), 4)
    return HandDraft(
        round=4 * whole(deal.get("zhuangfeng"), 3) + number,
        honba=whole(deal.get("changbang"), 999),
        sticks=whole(deal.get("lizhibang"), 999),
        scores=tuple(points[place] for place in places),
        dealer=dealer,
        tiles=[_hand(text(dealt[place])) for place in places],
        indicator=named(deal.get("baopai"), _TILES),
    )


def _take(hand: HandDraft, name: str, details: Fields) -> None:
    if name == "pingju":
        hand.add(events.NoWinner())
        return
    if name == "kaigang":
        hand.add(events.Indicator(named(details.get("baopai"), _TILES)))
        if [type(event) for event in hand.events[-2:]] == [events.Draw, events.Indicator]:
            # This format has it before the discard only if the player saw it then.
            hand.events.insert(-1, hand.events.pop())
        return
    who = whole(details.get("l"), 3)
    match name:
        case "zimo" | "gangzimo":
            hand.add(events.Draw(who, named(details.get("p"), _DRAWS)))
        case "dapai":
            tile, from_draw, riichi = _parts(_DISCARD, details.get("p"))
            if riichi:
                hand.add(events.Riichi(who))
            hand.add(events.Discard(who, named(tile, _TILES), bool(from_draw)))
        case "fulou":
            suit, before, called, after = _parts(_CALL, details.get("m"))
            using = tuple(_tiles(suit + before + after))
            hand.add(events.Call(who, named(suit + called, _TILES), using))
        case "gang" if added := _ADDED_KAN.fullmatch(text(details.get("m"))):
            hand.add(events.AddedKan(who, named(added[1] + added[2], _TILES)))
        case "gang":
            hand.add(events.ClosedKan(who, tuple(_tiles(text(details.get("m"))))))
        case "hule":
            figures = (optional_whole(details.get(key)) for key in ("defen", "fanshu", "fu"))
            win = RecordedWin(who, optional_whole(details.get("baojia"), 3), *figures)
            hand.add_win(win, [named(t, _TILES) for t in items(details.get("fubaopai") or [])])
        case _:
            raise Damaged


def _parts(pattern: re.Pattern[str], value: object) -> tuple[str, ...]:
    if not (found := pattern.fullmatch(text(value))):
        raise Damaged
    return found.groups()


def _tiles(spelled: str) -> list[Tile]:
    if not _HAND.fullmatch(spelled):
        raise Damaged
    groups = re.findall(r"([mpsz])([0-9]+)", spelled)
    return [named(suit + digit, _TILES) for suit, digits in groups for digit in digits]


def _hand(spelled: str) -> list[Tile]:
    return _tiles(spelled) + [HIDDEN] * (spelled.count("_") if spelled else 13)
