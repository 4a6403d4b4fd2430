"""The classic estimate: adjust the hand, then run the ordinary calculation with its sets given."""

from operator import mul

from .._engine.combiner import combiner
from .._engine.errors import check_option
from .._engine.hand import melded_tiles
from .._engine.position import Position
from .._engine.tiles import KINDS, changed, count_tiles
from .catalogue import CATALOGUE


def classic_shanten(position: Position, name: str) -> int | None:
    check_option("yaku", name, ("tanyao", "honitsu", "chinitsu", "yakuhai"))
    counts, melded = position.hand.counts, count_tiles(melded_tiles(position.hand))
    estimates = []
    if name == "yakuhai":
        for kind in position.scoring_honours:
            if melded[kind]:
                estimates.append(position.goal.shanten(counts))
            elif counts[kind] >= 2 and position.sets:
                moved = min(counts[kind], 3)
                rest = combiner(position.sets - 1, position.players, False)
                estimates.append(rest.shanten(changed(counts, kind, -moved)) + 3 - moved)
    else:
        for pattern in CATALOGUE[name].patterns(()):
            usable = [kind in pattern.tiles for kind in KINDS]
            if bytes(map(mul, melded, usable)) == melded:
                estimates.append(position.goal.shanten(bytes(map(mul, counts, usable))))
    return min(estimates, default=None)
