"""What becomes of a position when its text is typed over: is it the same hand, mended?"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .._engine.errors import HairiError
from .._engine.hand import melded_tiles
from .._engine.rules import RULE_OPTIONS
from .fields import Fields, players_in
from .links import read_text
from .reader import read_hand

TYPO = 3
"""A text that was wiped and entered afresh is the same hand if at most this many tiles differ."""


class Entered(NamedTuple):
    fields: Fields
    new_hand: bool


def enter(before: Fields, text: str, wiped: bool) -> Entered:
    """The rules always stay, and the facts while the hand does. Our own link brings all its own."""
    fields, source = read_text(text, players_in(before))
    if source == "ours":
        return Entered(fields, True)
    if _is_same_hand(before.get("q", ""), fields["q"], wiped or source == "tenhou"):
        kept = {name: v for name, v in before.items() if (name, source) != ("form", "tenhou")}
        return Entered(kept | fields, False)
    rules = {one.link: before[one.link] for one in RULE_OPTIONS if one.link in before}
    return Entered(rules | fields, True)


def _is_same_hand(old_text: str, new_text: str, wiped: bool) -> bool:
    old: Sequence[str]
    new: Sequence[str] = _tiles(new_text)
    try:
        old = _tiles(old_text)
    except HairiError:  # a link with a typo in it
        old, new = old_text, new_text
    shared = (Counter(old) & Counter(new)).total()
    if not old:  # the facts were entered first, for this hand
        return True
    if wiped:
        return 2 * shared > len(old) and max(len(old), len(new)) - shared <= TYPO
    return 3 * shared >= len(old)


def _tiles(text: str) -> list[str]:
    hand = read_hand(text)
    return [*hand.tiles, *melded_tiles(hand)]
