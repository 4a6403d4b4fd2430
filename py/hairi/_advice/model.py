"""What the advice assumes. docs/advice.md explains each."""

from typing import NamedTuple

RON_TILES_A_RIVAL = 0.5
"""Each turn, each opponent offers this many random tiles to win on."""

RON_WEIGHTS = (*(25, 21, 18, 17, 17, 17, 18, 21, 25) * 3, *(34,) * 7)
"""How readily each kind is offered, against the PLAIN_WEIGHT of a random tile."""
PLAIN_WEIGHT = 20

ENDING = 0.1
"""The chance, each turn, that the hand ends before the player's next draw."""


class Expectation(NamedTuple):
    points: float
    win: float
    """The chance of winning, when playing for those points."""
