"""Keeps recent quiz questions, so that the page can have them found while the player thinks.

A search is kept as it stands when its call is dropped, and the next call for it takes it up there.
"""

from .._engine.work import Work
from .questions import Asking, Problem
from .quizzes import QUESTIONS, question
from .settings import Settings

_KEPT = 2 * QUESTIONS
_searches: dict[tuple[Settings, Asking, int], Problem | Work[Problem]] = {}


def prepared_question(settings: Settings, asking: Asking, number: int) -> Work[Problem]:
    key = (settings, asking, number)
    while not isinstance(search := _searches.setdefault(key, question(*key)), Problem):
        try:
            share = next(search)
        except StopIteration as done:
            _searches[key] = done.value
        except BaseException:  # a generator that has raised cannot be taken up again
            del _searches[key]
            raise
        else:
            yield share
    for oldest in list(_searches)[:-_KEPT]:
        del _searches[oldest]
    return search
