"""Links from Tenhou's analyser and from our own site, which carry options beside the hand."""

import re
from typing import Literal, NamedTuple

from .errors import NotationError
from .fields import FIELDS
from .lexer import INVISIBLE, NARROW
from .reader import check_length

_LINK = re.compile(r"<?(?:https?://|[\w.-]+\.[a-z]{2,}(?::\d+)?/|(?=\?\w+=))([^<>]*)>?", re.I)
_ESCAPES = re.compile(r"(?:%[0-9A-Fa-f]{2})+")


class Reading(NamedTuple):
    fields: dict[str, str]
    """As in our own address."""
    source: Literal["text", "tenhou", "ours"]


def read_text(text: str) -> Reading:
    """Text that is no link is the hand, `q`."""
    check_length(text)
    link = _LINK.fullmatch(text.translate(NARROW).strip(f" \t\r\n\u3000{INVISIBLE}"))
    if not link:
        return Reading({"q": text}, "text")
    address, _, fragment = link[1].partition("#")
    fields: dict[str, str] = {}
    tenhou = "tenhou.net/" in link[0].lower()
    for pair in address.partition("?")[2].split("&"):
        name, _, value = pair.partition("=")
        if name == "p" and tenhou:  # Tenhou's standard form only
            name, fields["form"] = "q", "standard"
        if name in fields:
            raise NotationError("link_repeats", name=name)
        if name in FIELDS:
            fields[name] = _unescape(value)
    if "q" not in fields:
        raise NotationError("link_without_hand")
    if fragment.startswith("melds="):
        fields["q"] += _unescape(fragment.removeprefix("melds="))
    return Reading(fields, "tenhou" if tenhou else "ours")


def _unescape(value: str) -> str:
    # By hand: urllib.parse would add to both the import time and the site's download.
    return _ESCAPES.sub(
        lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"),
        value.replace("+", " "),
    )
