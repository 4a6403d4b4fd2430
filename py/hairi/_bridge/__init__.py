"""The site's side of the engine: one stateless JSON call for each thing that a player does.

An operation is a function whose parameters are the request's keys. A long one is a generator that
yields its progress, so that the worker can answer other calls in between, or drop it.
"""

import json
from collections.abc import Callable, Generator, Iterator
from importlib import import_module
from typing import Any

from .._engine.errors import HairiError

# Each module is imported on first use, to keep it off the way to the first answer.
OPERATIONS = {
    "analyser": ("analyse", "deal", "spellings"),
    "practice": ("play", "check_cards"),
    "yaku": ("survey_yaku", "yaku_discards"),
    "lookahead": ("upgrades", "odds"),
}
_MODULE_OF = {name: module for module, names in OPERATIONS.items() for name in names}
_encode = json.JSONEncoder(default=vars, separators=(",", ":"), check_circular=False).encode


def operation(name: str) -> Callable[..., Any]:
    function: Callable[..., Any] = getattr(import_module(f".{_MODULE_OF[name]}", __name__), name)
    return function


def run(name: str, request: str) -> Iterator[float | str]:
    """Yields progress from 0 to 1 any number of times, then the reply as JSON."""
    try:
        result = operation(name)(**json.loads(request))
        if isinstance(result, Generator):
            result = yield from result
        reply = {"result": result}
    except HairiError as error:
        reply = {"error": {"code": error.code, "params": error.params}}
    yield _encode(reply)
