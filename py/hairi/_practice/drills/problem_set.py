"""A coach's problems, in their order and undisguised. The page supplies them as cards."""

from ..._engine.work import at_once
from ..drill import Drill, Round
from ..questions import Problem


def _problems(round: Round, numbers: range) -> list[Problem]:
    return list(round.recalled[numbers.start : numbers.stop])


DRILL = Drill(length=lambda round: len(round.recalled), problems=at_once(_problems))
