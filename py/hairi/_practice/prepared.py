"""Keeps recent quiz questions, so that the page can have them found while the player thinks.

A search is kept as it stands when its call is dropped, and the next call for it takes it up there.
"""

from collections.abc import Callable

from .._engine.work import Work
from .questions import Problem
from .settings import Settings

Search = Callable[[Settings, int], Work[Problem]]
"""Finds the question with the given number."""

_KEPT = 20
_searches: dict[tuple[Search, Settings, int], Problem | Work[Problem]] = {}


def prepared(find: Search, settings: Settings, number: int) -> Work[Problem]:
    key = (find, settings, number)
    while not isinstance(search := _searches.setdefault(key, find(settings, number)), Problem):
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
