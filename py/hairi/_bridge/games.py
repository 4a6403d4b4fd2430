"""Operations behind the review of games. A `log` is a stored game, as JSON text."""

import json
from binascii import a2b_base64
from dataclasses import dataclass

from .._engine.errors import check_option
from .._engine.work import Work
from .._game.events import Call
from .._logs.errors import LogError
from .._logs.game import Fault, Game
from .._logs.reading import read_games
from .._logs.stored import hand_from_stored, to_stored
from .._notation.fields import Fields, fields_of
from .._practice.questions import Card, Problem, card_of
from .._review.frames import Film, film_of
from .._review.moments import Moment, moments
from .._review.review import Decision, decide_each


@dataclass(frozen=True)
class HandHeading:
    round: str
    number: int
    honba: int
    sticks: int
    dealer: int
    scores: tuple[int, ...] | None


@dataclass(frozen=True)
class ReadGame:
    log: str
    names: tuple[str, ...]
    known: tuple[int, ...]
    """The players whose tiles the log shows."""
    hands: tuple[HandHeading, ...]
    fault: Fault | None


@dataclass(frozen=True)
class Judged:
    step: int
    decision: Decision
    link: Fields
    """Opens the analyser."""
    card: Card | None


def read_log(base64: str) -> tuple[ReadGame, ...]:
    return tuple(map(_read_game, read_games(a2b_base64(base64))))


def _read_game(game: Game) -> ReadGame:
    hands = tuple(
        HandHeading(one.round, one.number, one.honba, one.sticks, one.dealer, one.scores)
        for one in game.hands
    )
    log = json.dumps(to_stored(game), separators=(",", ":"))
    return ReadGame(log, game.names, game.known_players, hands, game.fault)


def show_hand(log: str, index: int) -> Film:
    return film_of(*hand_from_stored(_parsed(log), index))


def review_hand(log: str, index: int, who: int) -> Work[tuple[Judged, ...]]:
    hand, rules = hand_from_stored(_parsed(log), index)
    found = list(moments(hand, rules, check_option("who", who, range(rules.players))))
    decisions = yield from decide_each([(index + 1, moment) for moment in found])
    return tuple(map(_judged, found, decisions))


def _parsed(log: str) -> object:
    try:
        return json.loads(log)
    except (ValueError, RecursionError):
        raise LogError("stored_game_damaged") from None


def _judged(moment: Moment, decision: Decision) -> Judged:
    link = fields_of(moment.position)
    if isinstance(moment.move, Call):
        link |= {"tab": "calls", "offer": moment.move.tile, "from": moment.source}
    problem = _problem(moment, decision) if decision.mistake else None
    return Judged(moment.step, decision, link, card_of(problem) if problem else None)


def _problem(moment: Moment, decision: Decision) -> Problem | None:
    """None for a risk with nobody in riichi, which no drill can ask."""
    position, tiles = moment.position, moment.position.hand.tiles
    if isinstance(moment.move, Call):
        return Problem("call", position, tiles, offer=moment.move.tile, source=moment.source)
    if decision.reason != "efficiency":
        return Problem("fold", position, tiles) if position.threats else None
    return Problem("discard", position, tiles, grading="advice")
