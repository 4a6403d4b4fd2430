"""A nearest winning hand, laid against the tiles that the player holds."""

from dataclasses import dataclass
from itertools import chain, compress

from .goal import Shape
from .hand import Hand
from .tiles import FULL_SET, KIND_OF, KINDS, NAMES, Tile, sort_tiles, spell


@dataclass(frozen=True)
class Block:
    """A set, a pair, or another part of a target."""

    tiles: tuple[Tile, ...]
    held: tuple[bool, ...]
    """For each of `tiles`, whether the hand has it."""
    dead: tuple[bool, ...]
    """For each of `tiles`, whether the hand lacks it and no copy is left to draw."""


@dataclass(frozen=True)
class Target:
    hand: str
    """The target and the melds, in canonical notation."""
    blocks: tuple[Block, ...]
    spare: tuple[Tile, ...]
    """The concealed tiles that the target does not use."""


def lay_out(hand: Hand, shapes: list[Shape], live: bytes = FULL_SET[4]) -> Target:
    left = list(live)
    in_hand: list[list[str]] = [[] for _ in KINDS]
    for tile in hand.tiles:
        in_hand[KIND_OF[tile]].append(tile)

    def lacking(shape: Shape) -> int:
        if shape[0] == shape[-1]:
            return max(0, len(shape) - len(in_hand[shape[0]]))
        return [len(in_hand[kind]) for kind in shape].count(0)

    laid = []
    # Where blocks share a kind, the fullest takes it, so that finished sets look finished.
    for shape in sorted(shapes, key=lacking):
        places = []
        for kind in shape:
            if in_hand[kind]:
                places.append((in_hand[kind].pop(0), True, False))
            else:
                places.append((NAMES[kind], False, left[kind] <= 0))
                left[kind] -= 1
        laid.append((shape, Block(*zip(*places, strict=True))))
    blocks = tuple(block for _, block in sorted(laid, key=lambda pair: pair[0]))
    # Spelt directly: unless the rule is strict, a target may reuse a kind that is melded.
    concealed = spell(sort_tiles(tile for block in blocks for tile in block.tiles))
    return Target(
        hand=" ".join([concealed, *map(str, hand.melds)]),
        blocks=blocks,
        spare=tuple(chain.from_iterable(in_hand)),
    )


def dead_in(target: Target) -> list[Tile]:
    return [tile for block in target.blocks for tile in compress(block.tiles, block.dead)]
