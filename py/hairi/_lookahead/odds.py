"""The chance of tenpai and of a win, for each discard. numpy is imported only on use."""

from dataclasses import dataclass

from .._engine.errors import check_option
from .._engine.position import Position
from .._engine.tiles import NAMES, Tile
from .._engine.work import Work, part
from .prospects import check_playable

TIE = 1e-9
"""Chances closer than this differ only by rounding."""


@dataclass(frozen=True)
class DiscardOdds:
    tile: Tile
    shanten: int
    win: float
    tenpai: float
    best: bool
    """No discard has a higher chance of winning."""
    win_by_draws_left: tuple[float, ...]
    """Item n is the chance when n draws are left, if none until then has been kept."""
    tenpai_by_draws_left: tuple[float, ...]


@dataclass(frozen=True)
class Odds:
    """The chances at the top are the hand's own: with a tile to discard, the best of the rows."""

    hand: str
    draws: int
    unseen: int
    hands: int
    """The size of the graph."""
    win: float
    tenpai: float
    win_by_draws_left: tuple[float, ...]
    tenpai_by_draws_left: tuple[float, ...]
    discards: tuple[DiscardOdds, ...]
    """The likeliest to win first. A step back is among them only with an extra exchange."""


def work_out(position: Position, extra: int) -> Work[Odds]:
    draws, unseen = position.draws, sum(position.live)
    extra = check_option("extra", extra, range(2))
    check_playable(position)
    from .graph import Graph
    from .recurrence import chances

    graph = Graph(position, extra)
    yield from part(graph.build(), 0, 0.6)
    wins = yield from part(chances(graph, 0, draws, unseen), 0.6, 0.9)
    tenpais = yield from part(chances(graph, 1, draws, unseen), 0.9, 1)
    win, tenpai = (tuple(map(max, zip(*curves, strict=True))) for curves in (wins, tenpais))
    rows = []
    if first := graph.first_discards:
        for kind, node in zip(first.kinds.tolist(), first.targets.tolist(), strict=True):
            rows.append(
                DiscardOdds(
                    tile=NAMES[kind],
                    shanten=int(first.target_lacking[node]) - 1,
                    win=wins[node][-1],
                    tenpai=tenpais[node][-1],
                    best=wins[node][-1] > win[-1] - TIE,
                    win_by_draws_left=tuple(wins[node]),
                    tenpai_by_draws_left=tuple(tenpais[node]),
                )
            )
    rows.sort(key=lambda row: (-round(row.win / TIE), row.shanten))
    return Odds(
        str(position.hand),
        draws,
        unseen,
        graph.hands,
        win[-1],
        tenpai[-1],
        win,
        tenpai,
        tuple(rows),
    )
