"""Review: old mistakes again in disguise, so that the shape is learnt and not the picture."""

from dataclasses import replace
from itertools import permutations

from ..._engine.discards import rank_discards
from ..._engine.errors import HandError
from ..._engine.hand import Hand, Meld
from ..._engine.position import Position
from ..._engine.tiles import KIND_OF, Tile, dora_of, indicator_of
from ..._engine.work import at_once
from ..drill import Drill, Round
from ..questions import Problem, with_last
from ..seeded import Seeded
from .fold import rated_tiles
from .score import can_be_asked

Symmetry = dict[Tile, Tile]
"""What each tile turns into."""


def symmetries(problem: Problem) -> list[Symmetry]:
    """Every swap of suits, with or without mirroring, that leaves the game as it was."""
    found = []
    for order in permutations("mps"):
        if problem.position.players == 3 and order[0] != "m":
            continue
        suit = dict(zip("mps", order, strict=True))
        for numbers in ("0123456789", "0987654321"):
            if problem.yaku == "ryuuiisou" and (suit["s"], numbers[1]) != ("s", "1"):
                continue
            found.append(
                {
                    tile: tile if tile[1] == "z" else numbers[int(tile[0])] + suit[tile[1]]
                    for tile in KIND_OF
                }
            )
    return found


def transform(position: Position, symmetry: Symmetry) -> Position:
    def turned(tiles: tuple[Tile, ...]) -> tuple[Tile, ...]:
        return tuple(symmetry[tile] for tile in tiles)

    def indicator(old: Tile) -> Tile:
        """It is the dora that turns with the hand. In a mirror, its indicator is another tile."""
        dora, players = symmetry[dora_of(old, position.players)], position.players
        fits = dora_of(symmetry[old], players) == dora
        return symmetry[old] if fits else indicator_of(dora, players)

    melds = tuple(Meld(turned(meld.tiles), meld.closed) for meld in position.hand.melds)
    suits = {symmetry["1" + suit][1] for suit in position.suits}
    return replace(
        position,
        hand=Hand(turned(position.hand.tiles), melds),
        river=turned(position.river),
        seen=turned(position.seen),
        indicators=tuple(map(indicator, position.indicators)),
        threats=tuple(
            replace(threat, river=turned(threat.river), passed=turned(threat.passed))
            for threat in position.threats
        ),
        suits="".join(suit for suit in "mpsz" if suit in suits),
    )


def guises(problem: Problem) -> list[tuple[Symmetry, Problem]]:
    """A mirrored indicator uses up another tile. That may be a fifth copy, or change the answer."""
    found, answer = [], _answer(problem)
    for symmetry in symmetries(problem):
        try:
            position = transform(problem.position, symmetry)
        except HandError:
            continue
        offer = problem.offer and symmetry[problem.offer]
        coach, order = problem.coach and symmetry[problem.coach], position.hand.tiles
        if problem.asking == "score":
            order = with_last(position, symmetry[problem.order[-1]])
        guise = replace(problem, position=position, order=order, offer=offer, coach=coach)
        if problem.asking == "score" and not can_be_asked(guise):
            continue  # in bamboo, it is all green
        if _answer(guise) == {symmetry[tile] for tile in answer}:
            found.append((symmetry, guise))
    return found


def _answer(problem: Problem) -> set[Tile]:
    """Tiles that must turn with the hand, if a disguise is to ask the same thing."""
    position = problem.position
    if not position.indicators or problem.asking == "score":
        return set()
    if problem.asking == "call":  # too costly to work out, so no tile in view may differ
        return set(position.indicators)
    if problem.asking == "fold":
        return {row.tile for row in rated_tiles(problem) if row.sound}
    return {
        r.tile for r in rank_discards(problem.goal, position.hand.counts, position.live) if r.best
    }


def _disguise(problem: Problem, rng: Seeded) -> Problem:
    every, counts = [guise for _, guise in guises(problem)], problem.position.hand.counts
    return rng.pick([guise for guise in every if guise.position.hand.counts != counts] or every)


def _problems(round: Round, numbers: range) -> list[Problem]:
    due = (number for number in numbers if number < len(round.recalled))
    return [_disguise(round.recalled[n], Seeded(round.settings.seed, n)) for n in due]


DRILL = Drill(length=lambda round: len(round.recalled), problems=at_once(_problems))
