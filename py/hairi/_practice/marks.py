"""A round's score. The page hands the marks back, so that no move is graded twice."""

from collections.abc import Sequence
from dataclasses import dataclass

from .questions import Grading


@dataclass(frozen=True)
class Mark:
    best: bool
    grading: Grading | None
    """What `kept` and `possible` measure. None for an answer that is only right or wrong."""
    kept: float
    possible: float


@dataclass(frozen=True)
class Standing:
    best: int
    """How many answers were best."""
    score: float | None
    """What the discards kept, over the best possible. None if there has been no discard."""
    grading: Grading


def standing(marks: Sequence[Mark]) -> Standing:
    best = sum(mark.best for mark in marks)
    discards = [mark for mark in marks if mark.grading]
    others = [mark.grading for mark in discards if mark.grading and mark.grading != "count"]
    grading: Grading = others[0] if others else "count"
    if not discards:
        return Standing(best, None, grading)
    possible = sum(mark.possible for mark in discards)
    if grading == "count" and possible:
        return Standing(best, sum(mark.kept for mark in discards) / possible, grading)
    # Far from tenpai the count steps in, and tiles do not add up with chances. Shares do.
    shares = [mark.kept / mark.possible if mark.possible else mark.best for mark in discards]
    return Standing(best, sum(shares) / len(shares), grading)
