"""What the advice assumes. docs/advice.md explains each."""

from typing import NamedTuple

RON_TILES_A_RIVAL = 0.5
"""Each turn, each opponent offers this many random tiles to win on."""

ENDING = 0.1
"""The chance, each turn, that the hand ends before the player's next draw."""


class Expectation(NamedTuple):
    points: float
    win: float
    """The chance of winning, when playing for those points."""
