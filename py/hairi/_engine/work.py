"""Long work is a generator of its progress, so that the site can slice it and drop it."""

from collections.abc import Callable, Generator
from typing import ParamSpec, TypeVar

Result = TypeVar("Result")
Parameters = ParamSpec("Parameters")

Work = Generator[float, None, Result]
"""Yields the share done, from 0 to 1, and returns the result."""


def finish(work: Work[Result], progress: Callable[[float], object] | None = None) -> Result:
    while True:
        try:
            share = next(work)
        except StopIteration as done:
            result: Result = done.value
            return result
        if progress:
            progress(share)


def part(work: Work[Result], start: float, end: float) -> Work[Result]:
    """The same work, as the stretch of a longer job from `start` to `end`."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as done:
        result: Result = done.value
        return result


def at_once(function: Callable[Parameters, Result]) -> Callable[Parameters, Work[Result]]:
    """A quick function, for a place that takes long work."""

    def work(*arguments: Parameters.args, **keywords: Parameters.kwargs) -> Work[Result]:
        yield from ()
        return function(*arguments, **keywords)

    return work
