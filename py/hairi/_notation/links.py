"""Links from Tenhou's analyser and from our own site, which carry options beside the hand."""

import re

from .._engine.errors import NotationError
from .fields import FIELDS
from .lexer import INVISIBLE, NARROW
from .reader import check_length

_LINK = re.compile(r"<?(?:https?://|[\w.-]+\.[a-z]{2,}(?::\d+)?/|(?=\?\w+=))([^<>]*)>?", re.I)
_ESCAPES = re.compile(r"(?:%[0-9A-Fa-f]{2})+")


def read_fields(text: str) -> dict[str, str]:
    """The fields of our own address. Text that is no link is the hand, `q`."""
    check_length(text)
    link = _LINK.fullmatch(text.translate(NARROW).strip(f" \t\r\n\u3000{INVISIBLE}"))
    if not link:
        return {"q": text}
    address, _, fragment = link[1].partition("#")
    fields: dict[str, str] = {}
    for pair in address.partition("?")[2].split("&"):
        name, _, value = pair.partition("=")
        if name == "p" and "tenhou.net/" in link[0].lower():  # Tenhou's standard form only
            name, fields["form"] = "q", "standard"
        if name in fields:
            raise NotationError("link_repeats", name=name)
        if name in FIELDS:
            fields[name] = _unescape(value)
    if "q" not in fields:
        raise NotationError("link_without_hand")
    if fragment.startswith("melds="):
        fields["q"] += _unescape(fragment.removeprefix("melds="))
    return fields


def _unescape(value: str) -> str:
    # By hand: urllib.parse would add to both the import time and the site's download.
    return _ESCAPES.sub(
        lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"),
        value.replace("+", " "),
    )
