"""The graph of hands that best play can pass through, built a whole layer at a time.

Layer k holds the hands after k kept draws. A hand may appear there only while k plus the tiles
that it lacks stays within the budget: the tiles lacking at the start, plus any extra exchange.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .._engine.combiner import Combiner
from .._engine.errors import LimitError
from .._engine.position import Position
from .._engine.tiles import KINDS, changed
from .._engine.vectorised import Hands, Small
from .._engine.work import Work, part

MAX_MOVES = 6_000_000
_BLOCK = 8192
_NOTHING_GONE = 34


@dataclass
class Nodes:
    counts: Small
    """Shape (34, N)."""
    keys: NDArray[np.int64]
    """From the lowest bit, each kind as a 1 for each copy and then a 0: 48 bits at most."""
    gone: Small
    """The kind that was both drawn and discarded, which the hand alone does not show. The budget
    leaves room for one at most."""
    lacking: Small


@dataclass
class Moves:
    """Draws or discards, in the order of their sources."""

    sources: NDArray[np.int32]
    targets: NDArray[np.int32]
    kinds: Small
    copies: Small
    """For a draw, how many are live."""
    source_lacking: Small
    target_lacking: Small


class Graph:
    def __init__(self, position: Position, extra: int) -> None:
        self._position, self._goal = position, position.goal
        self._origin = np.frombuffer(position.hand.counts, np.uint8)[:, None]
        self._live = np.frombuffer(position.live, np.uint8)[:, None]
        self._start_lacking = self._goal.shanten(position.hand.counts) + 1
        self.budget = max(1, self._start_lacking) + extra
        self.first_discards: Moves | None = None
        self.layers: list[tuple[Moves, Moves]] = []
        """The draws from each layer, and the discards that lead on to the next."""
        self.hands = 1
        """How many there are, not counting those that have won."""
        self._moves = 0

    def build(self) -> Work[None]:
        bits = "".join("0" + "1" * count for count in reversed(self._position.hand.counts))
        gone, lacking = np.array([[_NOTHING_GONE], [self._start_lacking]], np.uint8)
        nodes = Nodes(self._origin, np.array([int(bits, 2)], np.int64), gone, lacking)
        if self._position.must_discard:
            self.first_discards, nodes = yield from part(self._step(nodes, -1, self.budget), 0, 0)
        for layer in range(self.budget):
            room = self.budget - layer - 1
            # The layers swell, so the early ones count for little.
            start, middle, end = (((layer + n) / self.budget) ** 2 for n in (0, 0.5, 1))
            draws, nodes = yield from part(self._step(nodes, 1, room), start, middle)
            discards, nodes = yield from part(self._step(nodes, -1, room), middle, end)
            self.layers.append((draws, discards))

    def _step(self, nodes: Nodes, change: int, room: int) -> Work[tuple[Moves, Nodes]]:
        """Every draw (1) or discard (-1) after which the hand lacks at most `room` tiles."""
        blocks = []
        # A hand that has won plays no further, so after the last draw there is nothing to do.
        size = len(nodes.keys) if room or change > 0 else 0
        for start in range(0, size or 1, _BLOCK):
            blocks.append(
                self._moves_of(nodes, slice(start, min(size, start + _BLOCK)), change, room)
            )
            self._moves += len(blocks[-1][0])
            if self._moves > MAX_MOVES:
                raise LimitError("graph_too_large", limit=MAX_MOVES)
            yield start / (size or 1)
        sources, kinds, copies, lacking, labels = map(np.concatenate, zip(*blocks, strict=True))
        del blocks
        labels, examples, targets = _distinct(labels)
        counts = nodes.counts.take(sources[examples], axis=1)
        counts[kinds[examples], np.arange(len(labels))] += np.uint8(change % 256)  # += change
        self.hands += int(np.count_nonzero(lacking[examples]))
        reached = Nodes(  # gone, keys = divmod(labels, 2**48)
            counts, labels & 2**48 - 1, (labels >> 48).astype(np.uint8), lacking[examples]
        )
        return Moves(sources, targets, kinds, copies, nodes.lacking, reached.lacking), reached

    def _moves_of(
        self, nodes: Nodes, block: slice, change: int, room: int
    ) -> tuple[NDArray[np.int32], Small, Small, Small, NDArray[np.int64]]:
        counts, gone = np.ascontiguousarray(nodes.counts[:, block]), nodes.gone[block]
        if change > 0:
            drawn = np.maximum(counts, self._origin) - self._origin
            copies = self._live - drawn - (gone == np.arange(34)[:, None])
        else:
            is_start = nodes.counts is self._origin
            playing = (nodes.lacking[block] > 0) | is_start
            copies = counts * playing
        lacking = self._lacking_after(counts, change)
        sources, kinds = ((copies > 0) & (lacking <= room)).T.nonzero()
        held, at_start = counts[kinds, sources], self._origin[kinds, 0]
        # The move takes back an earlier one: it draws a discarded kind, or discards a drawn one.
        undoes = held < at_start if change > 0 else held > at_start
        # The kind's first bit in the key: sum(counts[:kind]) ones and `kind` zeros lie below it.
        place = (counts.cumsum(axis=0, dtype=np.uint8)[kinds, sources] - held + kinds).astype(
            np.int64
        )
        keys = nodes.keys[block][sources]
        high = keys >> place
        # On the key's bits: a draw is bits.insert(place, 1), and a discard del bits[place].
        keys += ((high + 1) << place) if change > 0 else -((high - (high >> 1)) << place)
        # label = key + 2**48 * (kind if undoes else gone)
        keys |= np.where(undoes, kinds, gone[sources]).astype(np.int64) << 48
        return (
            (sources + block.start).astype(np.int32),
            kinds.astype(np.uint8),
            copies[kinds, sources],
            lacking[kinds, sources],
            keys,
        )

    def _lacking_after(self, counts: Small, change: int) -> Small:
        position, goal = self._position, self._goal
        if isinstance(goal, Combiner):
            sets = np.array([position.sets], np.uint8)
            return Hands(counts, sets, position.players, goal.all_forms).lacking_after(change)
        # The strict rule has no table. It matters only with melds, whose graphs are small.
        columns = []
        for hand in map(bytes, counts.T.tolist()):
            if change > 0:
                shanten, flags = goal.measure(hand)
                columns.append([shanten + 1 - flag for flag in flags])
            else:
                columns.append([hand[k] and goal.shanten(changed(hand, k, -1)) + 1 for k in KINDS])
        return np.array(columns, np.uint8).reshape(-1, 34).T


def _distinct(
    labels: NDArray[np.int64],
) -> tuple[NDArray[np.int64], NDArray[np.intp], NDArray[np.int32]]:
    """As numpy.unique with index and inverse, but in half the memory and without a stable sort."""
    order = labels.argsort()
    labels = labels[order]
    is_new = np.ones(len(labels), np.bool_)
    is_new[1:] = labels[1:] != labels[:-1]
    inverse = np.empty(len(labels), np.int32)
    inverse[order] = is_new.cumsum(dtype=np.int32) - 1
    return labels[is_new], order[is_new], inverse
