"""Asks an old mistake again in disguise, so that the shape is learnt and not the picture."""

from dataclasses import replace
from itertools import permutations

from .._engine.errors import OptionError
from .._engine.hand import Hand, Meld
from .._engine.position import Position
from .._engine.tiles import KIND_OF
from .._lookahead.odds import MOST_DRAWS
from .._notation.fields import choose, position_at
from .chance import Chance
from .questions import Card, Problem

Symmetry = dict[str, str]
"""What each tile turns into."""


def recall(card: Card) -> Problem:
    """Cards come from storage and from files, so they are checked."""
    position = position_at(card.fields)
    hand = position.hand
    sound = {
        "discard": position.must_discard,
        "shanten": bool(hand.tiles),
        "waits": len({tile[1] for tile in hand.tiles}) == 1
        and hand.tiles[0][1] != "z"
        and position.goal.shanten(hand.counts) == 0,
    }
    if not sound.get(card.asking):
        raise OptionError("no_such_hand")
    draws = choose(card.fields, "draws", {str(n): n for n in range(MOST_DRAWS + 1)}, None)
    problem = Problem(card.asking, position, hand.tiles, yaku=card.fields.get("yaku"), draws=draws)
    problem.goal.shanten(hand.counts)  # refuses a yaku that is unknown or ruled out
    return problem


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
    def turned(tiles: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(symmetry[tile] for tile in tiles)

    melds = tuple(Meld(turned(meld.tiles), meld.closed) for meld in position.hand.melds)
    suits = {symmetry["1" + suit][1] for suit in position.suits}
    return replace(
        position,
        hand=Hand(turned(position.hand.tiles), melds),
        seen=turned(position.seen),
        dora_indicators=turned(position.dora_indicators),
        suits="".join(suit for suit in "mpsz" if suit in suits),
    )


def disguise(card: Card, chance: Chance) -> Problem:
    problem = recall(card)
    guises = [transform(problem.position, symmetry) for symmetry in symmetries(problem)]
    different = [guise for guise in guises if guise.hand.counts != problem.position.hand.counts]
    position = chance.pick(different or guises)
    return replace(problem, position=position, order=position.hand.tiles)
