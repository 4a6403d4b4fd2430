"""The chance of reaching a goal, worked back from the last draw over the whole graph at once."""

import numpy as np

from .._engine.work import Work
from .graph import Graph


def chances(graph: Graph, may_lack: int, draws: int, unseen: int) -> Work[list[list[float]]]:
    """For each hand of the first layer, its chance with 0, 1, ... `draws` draws left.

    The goal is reached by lacking at most `may_lack` tiles: 0 for a win, 1 for tenpai.
    """
    layers = graph.layers
    # P for the hands about to draw, at the draw in hand. A spare slot closes the last layer.
    chance = [(moves.source_lacking <= may_lack).astype(np.float64) for moves, _ in layers]
    chance.append(np.zeros(0))
    starts = [np.flatnonzero(np.diff(discards.sources, prepend=-1)) for _, discards in layers]
    history = [chance[0].copy()]
    for draw in reversed(range(draws)):
        # Upwards, so that the next layer still holds the next draw's chances.
        for layer, (moves, discards) in enumerate(layers[: min(draw + 1, graph.budget - may_lack)]):
            after_draw = np.ones(len(moves.target_lacking))
            if len(discards.sources):
                best = np.maximum.reduceat(chance[layer + 1].take(discards.targets), starts[layer])
                after_draw[discards.sources.take(starts[layer])] = best
            after_draw[moves.target_lacking <= may_lack] = 1
            gains = after_draw.take(moves.targets)
            gains -= chance[layer].take(moves.sources)
            # A hand with its extra exchange to spare keeps only the draws that help it.
            choosy = moves.source_lacking < graph.budget - layer
            if choosy.any():
                gains[(gains < 0) & choosy.take(moves.sources)] = 0
            gains *= moves.copies
            chance[layer] += np.bincount(moves.sources, gains, len(choosy)) / (unseen - draw)
            yield 1 - (draw + 1) / draws
        history.append(chance[0].copy())
    result: list[list[float]] = np.clip(history, 0, 1).T.tolist()
    return result
