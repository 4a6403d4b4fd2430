"""Long work is a generator of its progress, so that the site can slice it and drop it."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")

Work = Generator[float, None, Result]
"""Yields the share done, from 0 to 1, and returns the result."""


def finish(work: Work[Result]) -> Result:
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: Result = done.value
        return result


def part(work: Work[Result], start: float, end: float) -> Work[Result]:
    """The same work, as the stretch of a longer job from `start` to `end`."""
    try:
        while True:
            yield start + (end - start) * next(work)
    except StopIteration as done:
        result: Result = done.value
        return result
