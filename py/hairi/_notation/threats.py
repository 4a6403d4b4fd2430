"""An opponent's riichi as text: the river in order, then `*` and the tiles that have passed."""

import re

from .._engine.threat import Side, Threat
from .._engine.tiles import spell
from .reader import read_tiles_in_order


def read_threat(text: str, side: Side = "left") -> Threat:
    """With no `*`, the last tile is the riichi tile."""
    river, *passed = re.split("[*＊]", text, maxsplit=1)
    # Blanks in place of the river keep an error's place true.
    since = " " * (len(river) + 1) + "".join(passed)
    return Threat(read_tiles_in_order(river), read_tiles_in_order(since), side)


def spell_threat(threat: Threat) -> str:
    return spell(threat.river) + f"*{spell(threat.passed)}" * bool(threat.passed)
