"""The odds of each first discard, as curves over the draws left. Needs numpy."""

from collections.abc import Collection
from contextlib import suppress

from .._engine.errors import LimitError
from .._engine.work import Work, part
from .graph import Graph
from .prizes import prizes
from .recurrence import Values, chances, work_back
from .targets import Targets

Curves = dict[int | None, list[float]]
"""For each first discard's kind. A hand that is about to draw has the one key None."""

MOST_MOVES_WITH_REDS = 3_000_000


def by_first_discard(graph: Graph, values: Values) -> Curves:
    first = graph.first_discards
    if first is None:
        return {None: values[0].tolist()}
    return dict(zip(first.kinds.tolist(), values[first.targets].tolist(), strict=True))


def chance_curves(graph: Graph, may_lack: int) -> Work[Curves]:
    return by_first_discard(graph, (yield from chances(graph, may_lack)))


def point_curves(
    graph: Graph, targets: Targets, extra: int, kinds: Collection[int] | None, ura: bool
) -> Work[Curves]:
    """Red fives are tiles of their own, unless that would take too much memory."""
    if graph.position.rules.red_fives and graph.moves < MOST_MOVES_WITH_REDS / 2:
        with suppress(LimitError):
            tracking = Graph(graph.position, targets, extra, kinds, tracks_reds=True)
            graph = yield from part(tracking.build(MOST_MOVES_WITH_REDS), 0, 0.4)
    points = []
    for layer in graph.layers:
        points.append((yield from part(prizes(graph, layer, ura, by_ron=False), 0.4, 0.7))[0])
    return by_first_discard(graph, (yield from part(work_back(graph, points), 0.7, 1)))
