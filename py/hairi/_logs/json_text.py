"""The JSON values in a text, however they are laid out, and what can be saved of a broken one."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from .errors import LogError
from .game import Cause

_DEEPEST = 100
"""No log nests nearly so far, and the decoder recurses."""
_MOST_BREAKS = 100

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_TOKEN = re.compile(_STRING + r"|[\[\]{}]")
_NOT_BRACKETS = re.compile(_STRING + r'|[^"\[\]{}]++')
_NEXT_LINE = re.compile(r"^\[?\{", re.MULTILINE)
_LAST_TOKEN = re.compile(r'"?[^"\[\]{}\n]*+')
_CLOSER = {"[": "]", "{": "}"}

# What is still open after a whole hand, or after a whole event of Majiang's.
_WHOLE_IN_LOG = {("]", "{["), ("]", "[{["), ("}", "{[["), ("}", "[{[[")}


class Piece(NamedTuple):
    value: object
    """Of a broken value, its whole hands or events. None if there are none."""
    broken: Cause | None = None


def json_pieces(text: str) -> Iterator[Piece]:
    """Words between values are passed over. The elements of an outer array come one by one."""
    steps = (1 if bracket in _CLOSER else -1 for bracket in _NOT_BRACKETS.sub("", text))
    if any(abs(depth) > _DEEPEST for depth in accumulate(steps)):
        raise LogError("log_unknown")
    decoder, end, breaks = json.JSONDecoder(parse_int=_short_int), 0, 0
    while token := _TOKEN.search(text, end):
        try:
            value, end = decoder.raw_decode(text, token.start())
        except json.JSONDecodeError as error:
            breaks += 1
            # An object that is cut short may have swallowed the one on the next line.
            resumed = _NEXT_LINE.search(text, token.end() if token[0] == "{" else error.pos + 1)
            end = resumed.start() if resumed else len(text)
            saved = _salvaged(text[token.start() : min(error.pos, end)], decoder)
            yield from _elements(saved, "log_cut_off" if _is_cut(error) else "log_damaged")
            if breaks == _MOST_BREAKS:
                return
        else:
            yield from _elements(value, None)


def _is_cut(error: json.JSONDecodeError) -> bool:
    """Whether all that follows the fault is part of one string, number or word."""
    return bool(_LAST_TOKEN.fullmatch(error.doc[error.pos :].rstrip()))


def _short_int(digits: str) -> int | None:
    return int(digits) if len(digits) < 20 else None


def _elements(value: object, broken: Cause | None) -> Iterator[Piece]:
    elements = value if isinstance(value, list) else [value]
    for index, element in enumerate(elements, 1):
        yield Piece(element, broken if index == len(elements) else None)


def _salvaged(start: str, decoder: json.JSONDecoder) -> object:
    """`start` is valid as far as it goes. It is cut after the last whole part, and closed."""
    opened, in_log, end, open_at_end = "", False, 0, ""
    for token in _TOKEN.finditer(start):
        mark = token[0]
        if mark in _CLOSER:
            opened += mark
        elif mark in ("]", "}"):
            opened = opened[:-1]
            if (mark, opened) == ("}", "[") or (in_log and (mark, opened) in _WHOLE_IN_LOG):
                end, open_at_end = token.end(), opened
        elif opened in ("{", "[{"):
            in_log = mark == '"log"'
    closers = "".join(_CLOSER[bracket] for bracket in reversed(open_at_end))
    return decoder.decode(start[:end] + closers) if end else None
