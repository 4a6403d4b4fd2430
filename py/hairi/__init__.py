"""Exact riichi mahjong hand analysis. The names in `__all__` are the public interface."""

from ._api import analyze, parse, shanten, write
from ._engine.analysis import Analysis, Forms
from ._engine.discards import Discard
from ._engine.errors import HairiError, HandError, NotationError, OptionError, PackError
from ._engine.hand import Hand, Meld
from ._engine.target import Block, Target

__version__ = "0.1.0"

__all__ = [
    "Analysis",
    "Block",
    "Discard",
    "Forms",
    "HairiError",
    "Hand",
    "HandError",
    "Meld",
    "NotationError",
    "OptionError",
    "PackError",
    "Target",
    "analyze",
    "parse",
    "shanten",
    "write",
]
