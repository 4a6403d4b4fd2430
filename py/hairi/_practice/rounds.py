"""A round is its link and the moves so far. Everything else is worked out again from those."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .._engine.errors import check_option
from .._engine.work import Work, part
from . import efficiency, quizzes
from .chance import Chance
from .grading import Verdict, grade
from .prepared import prepared_question
from .questions import Asking, Card, Problem, Question, show
from .review import disguise
from .settings import read_settings

_QUIZZES: dict[str, Asking] = {"discard": "discard", "shanten": "shanten", "waits": "waits"}


@dataclass(frozen=True)
class Step:
    question: Question
    answer: str
    verdict: Verdict


@dataclass(frozen=True)
class Progress:
    steps: tuple[Step, ...]
    question: Question | None
    """None once the round is over."""
    length: int


def advance(
    fields: Mapping[str, str], moves: Sequence[str], graded: int, cards: Sequence[Card] = ()
) -> Work[Progress]:
    """The verdicts on the moves after the first `graded`, and the next question."""
    drill, settings = fields.get("drill"), read_settings(fields)
    check_option("drill", drill, ("efficiency", *_QUIZZES, "review"))
    wanted = range(graded, len(moves) + 1)
    problems: list[Problem]
    if drill == "efficiency":
        length = efficiency.TURNS
        problems = list(efficiency.turns(settings, moves))[graded:]
    elif drill == "review":
        length = len(cards)
        problems = [disguise(cards[n], Chance(settings.seed, n)) for n in wanted if n < length]
    else:
        length, problems = quizzes.QUESTIONS, []
        for number in wanted[: length - graded]:
            search = prepared_question(settings, _QUIZZES[fields["drill"]], number)
            problems.append((yield from part(search, 0, 0.5)))
    steps: list[Step] = []
    for problem, move in zip(problems, moves[graded:], strict=False):
        start, end = (0.5 + (len(steps) + n) / len(problems) / 2 for n in (0, 1))
        steps.append(Step(show(problem), move, (yield from part(grade(problem, move), start, end))))
        yield end
    upcoming = problems[len(steps) :]
    return Progress(tuple(steps), show(upcoming[0]) if upcoming else None, length)
