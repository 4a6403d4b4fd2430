"""Shanten and effective tiles for many hands at once. Needs numpy.

Each function takes an (N, 34) array of any integer type, a hand's counts in each row. Rows are
worked through in blocks, so that memory beyond the result does not grow with N.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._engine.errors import HandError, check_option
from ._engine.tiles import FULL_SET, NAMES
from ._engine.vectorised import Hands

__all__ = ["effective", "shanten"]

_BLOCK = 8192


def shanten(counts: ArrayLike, *, players: int = 4, sets: int | None = None) -> NDArray[np.int8]:
    """The shanten of each hand, as an (N,) array. Options are as in `hairi.analyze`.

    >>> import hairi
    >>> hands = [list(hairi.parse(text).counts) for text in ("23m11z", "19m19p19s1234567z1m")]
    >>> shanten(hands).tolist()
    [0, -1]
    """
    array = _checked_array(counts)
    result = np.empty(len(array), np.int8)
    for rows, hands in _blocks(array, *_checked_options(players, sets)):
        result[rows] = hands.lacking().view(np.int8) - 1
    return result


def effective(counts: ArrayLike, *, players: int = 4, sets: int | None = None) -> NDArray[np.bool_]:
    """An (N, 34) mask of the kinds whose draw lowers each hand's shanten.

    >>> import hairi
    >>> effective([list(hairi.parse("23m11z").counts)])[0].nonzero()[0].tolist()
    [0, 3]
    """
    array = _checked_array(counts)
    result = np.empty(array.shape, np.bool_)
    for rows, hands in _blocks(array, *_checked_options(players, sets)):
        result[rows] = (hands.lacking_after(1) < hands.lacking()).T
    return result


def _checked_options(players: int, sets: int | None) -> tuple[int, int | None]:
    players = check_option("players", players, (3, 4))
    return players, None if sets is None else check_option("sets", sets, range(5))


def _checked_array(counts: ArrayLike) -> NDArray[Any]:
    try:
        array = np.asarray(counts)
    except ValueError:
        raise HandError("not_a_batch", found="rows of different lengths") from None
    if array.ndim != 2 or array.shape[1] != 34 or array.dtype.kind not in "iu":
        raise HandError("not_a_batch", found=f"{array.dtype} with the shape {array.shape}")
    return array


def _blocks(array: NDArray[Any], players: int, sets: int | None) -> Iterator[tuple[slice, Hands]]:
    # Read as unsigned, a negative count is a huge one, so one pass finds both faults.
    unsigned = array.view(array.dtype.str.replace("i", "u"))
    for start in range(0, len(array), _BLOCK):
        rows = slice(start, start + _BLOCK)
        block = unsigned[rows]
        if block.max() > 4 or (players == 3 and block[:, 1:8].any()):
            limits = np.frombuffer(FULL_SET[players], np.uint8)
            row, kind = np.argwhere(block > limits)[0].tolist()
            count, most = int(array[start + row, kind]), int(limits[kind])
            raise HandError("bad_row", row=start + row, tile=NAMES[kind], count=count, most=most)
        counts = np.ascontiguousarray(block.astype(np.uint8, copy=False).T)
        if sets is None:
            each = np.minimum(np.add.reduce(counts, axis=0, dtype=np.uint8) // 3, 4)
        else:
            each = np.full(len(block), sets, np.uint8)
        yield rows, Hands(counts, each, players, all_forms=True)
