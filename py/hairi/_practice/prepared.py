"""Keeps recent questions and advice, so that the page can have them found while the player thinks.

Work is kept as it stands when its call is dropped, and the next call for it takes it up there.
"""

from collections.abc import Callable, Generator, Hashable
from typing import Any, TypeVar

from .._engine.work import Work

Result = TypeVar("Result")

_KEPT = 32
_UNFINISHED_KEPT = 4
_begun: dict[tuple[Hashable, ...], Any] = {}
"""Each is a result, or the generator that will give it."""


def prepared(find: Callable[..., Work[Result]], *arguments: Hashable) -> Work[Result]:
    key = (find, *arguments)
    # Work that was dropped half-way may hold a large graph, so little of it stays.
    unfinished = [other for other, begun in _begun.items() if isinstance(begun, Generator)]
    for other in unfinished[:-_UNFINISHED_KEPT]:
        del _begun[other]
    while isinstance(work := _begun.setdefault(key, find(*arguments)), Generator):
        try:
            share = next(work)
        except StopIteration as done:
            _begun[key] = done.value
        except BaseException:  # a generator that has raised cannot be taken up again
            del _begun[key]
            raise
        else:
            yield share
    for oldest in list(_begun)[:-_KEPT]:
        del _begun[oldest]
    result: Result = work
    return result
