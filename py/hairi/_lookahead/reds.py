"""Where each suit's red five is, for every hand of a graph.

A hand's state has three bits a suit: the red fives that it holds concealed, or UNSEEN.
"""

import numpy as np
from numpy.typing import NDArray

from .._engine.position import Position
from .._engine.tiles import RED_FIVES
from .._engine.vectorised import Small

States = NDArray[np.int64]

UNSEEN = 7
FIVES = tuple(RED_FIVES.values())

# A kind that is no five looks above the three suits' bits, where it finds 0: no red held or unseen.
_SHIFT = np.array([3 * FIVES.index(k) if k in FIVES else 9 for k in range(34)], np.int64)


def at_start(position: Position) -> int:
    in_view, state = {*position.own_tiles, *position.outside_tiles}, 0
    for suit, (red, kind) in enumerate(RED_FIVES.items()):
        unseen = position.rules.red_fives and red not in in_view and position.live[kind]
        state |= (UNSEEN if unseen else position.hand.tiles.count(red)) << 3 * suit
    return state


def of_suit(states: States, suit: int) -> States:
    return states >> 3 * suit & 7


def after_discard(states: States, kinds: NDArray[np.intp], held: Small) -> States:
    """A red five goes only when no plain one is held."""
    shift = _SHIFT[kinds]
    after: States = states - ((states >> shift & 7 == held).astype(np.int64) << shift)
    return after


def after_draw(
    states: States, kinds: NDArray[np.intp], copies: Small
) -> tuple[NDArray[np.intp], Small, States]:
    """Splits each draw that could be red in two. Gives each result's draw, copies and state."""
    may_be_red = states >> _SHIFT[kinds] & 7 == UNSEEN
    plain = copies - may_be_red
    which, is_red = np.stack([plain > 0, may_be_red], axis=1).nonzero()
    now_held = is_red.astype(np.int64) * (UNSEEN - 1) << _SHIFT[kinds[which]]  # UNSEEN becomes 1
    return which, np.where(is_red, np.uint8(1), plain[which]), states[which] - now_held
