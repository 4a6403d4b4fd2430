"""mjai: one JSON object for each event."""

from collections.abc import Sequence

from ..._engine.rules import WINDS
from ..._engine.tiles import NAMES, Tile
from ..._game import events
from ..._game.events import HIDDEN
from ..draft import GameDraft, HandDraft
from ..game import RecordedWin
from ..json_text import Piece
from ..values import Damaged, fields, items, named, names, optional_whole, scores, text, whole

_TILES = dict(zip([*NAMES[:27], *"ESWNPFC"], NAMES, strict=True))
_TILES |= {"5mr": "0m", "5pr": "0p", "5sr": "0s"}
_TILES_OR_HIDDEN = _TILES | {"?": HIDDEN}
_ROUNDS = {wind: 4 * index for index, wind in enumerate(WINDS)}
_THREE_PLAYER_POINTS = 105_000

Message = dict[str, object]


def recognises(value: Message) -> bool:
    return value.get("type") in ("start_game", "start_kyoku", "tsumo", "dahai")


def read(pieces: Sequence[Piece]) -> list[GameDraft]:
    games = [GameDraft()]
    for value, broken in pieces:
        if isinstance(value, dict) and value.get("type") == "start_game":
            games[-1].stop()
            red_fives = value.get("aka_flag")
            games.append(GameDraft(names(value.get("names"))))
            games[-1].red_fives = red_fives if isinstance(red_fives, bool) else None
        elif not games[-1].broken and (value is not None or not broken):
            try:
                _take(games[-1], fields(value))
            except Damaged:
                games[-1].broken = "log_damaged"
        if broken:
            games[-1].stop(broken)
    games[-1].stop()
    return games


def _take(game: GameDraft, message: Message) -> None:
    def who() -> int:
        return game.hand.place(whole(message.get("actor"), 3))

    def tile(key: str = "pai") -> Tile:
        return named(message.get(key), _TILES)

    match text(message.get("type")):
        case "tsumo":
            game.add(events.Draw(who(), named(message.get("pai"), _TILES_OR_HIDDEN)))
        case "dahai":
            game.add(events.Discard(who(), tile(), message.get("tsumogiri") is True))
        case "chi" | "pon" | "daiminkan":
            game.add(events.Call(who(), tile(), _tiles(message.get("consumed"))))
        case "ankan":
            game.add(events.ClosedKan(who(), _tiles(message.get("consumed"))))
        case "kakan":
            game.add(events.AddedKan(who(), tile()))
        case "nukidora" | "kita":
            game.add(events.North(who()))
        case "reach":
            game.add(events.Riichi(who()))
        case "dora":
            game.add(events.Indicator(tile("dora_marker")))
        case "hora":
            ura = message.get("ura_markers") or message.get("uradora_markers") or []
            game.hand.add_win(_win(game.hand, who(), message), _tiles(ura))
        case "ryukyoku":
            game.add(events.NoWinner())
        case "end_kyoku" | "end_game":
            game.close_hand()
        case "start_kyoku":
            game.close_hand()
            game.open_hand = _deal(game, message)
        case other if other != "reach_accepted" and message.keys() & {"actor", "dora_marker"}:
            raise Damaged  # Other messages are passed over, but this one is a move.


def _deal(game: GameDraft, message: Message) -> HandDraft:
    dealt = [items(tiles) for tiles in items(message.get("tehais"), 3)]
    sticks, points = whole(message.get("kyotaku", 0), 999), message.get("scores")
    players = len(game.hands[0].tiles) if game.hands else _players(dealt, points, sticks)
    return HandDraft(
        round=named(message.get("bakaze"), _ROUNDS) + whole(message.get("kyoku"), 4, 1) - 1,
        honba=whole(message.get("honba", 0), 999),
        sticks=sticks,
        scores=None if points is None else scores(points, players),
        dealer=whole(message.get("oya"), min(players, len(dealt)) - 1),
        tiles=[[named(tile, _TILES_OR_HIDDEN) for tile in tiles] for tiles in dealt[:players]],
        indicator=named(message.get("dora_marker"), _TILES),
    )


def _players(dealt: list[list[object]], points: object, sticks: int) -> int:
    """With three, some logs still list a fourth seat: empty, or hidden and without points."""
    if len(dealt) == 3 or not dealt[3]:
        return 3
    if points is None or dealt[3] != ["?"] * 13:
        return 4
    *three, fourth = scores(points, 4)
    return 3 if not fourth and sum(three) + 1000 * sticks == _THREE_PLAYER_POINTS else 4


def _win(hand: HandDraft, who: int, message: Message) -> RecordedWin:
    source = hand.place(whole(message.get("target"), 3))
    figures = (optional_whole(message.get(key)) for key in ("hora_points", "fan", "fu"))
    return RecordedWin(who, None if source == who else source, *figures)


def _tiles(value: object) -> tuple[Tile, ...]:
    return tuple(named(tile, _TILES) for tile in items(value))
