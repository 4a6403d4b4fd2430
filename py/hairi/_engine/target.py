"""A nearest winning hand, laid against the tiles that the player holds."""

from dataclasses import dataclass
from itertools import chain

from .goal import Shape
from .hand import Hand
from .tiles import KIND_OF, KINDS, NAMES, Tile, sort_tiles, spell


@dataclass(frozen=True)
class Block:
    """A set, a pair, or another part of a target."""

    tiles: tuple[Tile, ...]
    held: tuple[bool, ...]
    """For each of `tiles`, whether the hand has it."""


@dataclass(frozen=True)
class Target:
    hand: str
    """The target and the melds, in canonical notation."""
    blocks: tuple[Block, ...]
    spare: tuple[Tile, ...]
    """The concealed tiles that the target does not use."""


def lay_out(hand: Hand, shapes: list[Shape]) -> Target:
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
        taken = [in_hand[kind].pop(0) if in_hand[kind] else None for kind in shape]
        tiles = tuple([tile or NAMES[kind] for tile, kind in zip(taken, shape, strict=True)])
        laid.append((shape, Block(tiles, tuple(map(bool, taken)))))
    blocks = tuple(block for _, block in sorted(laid, key=lambda pair: pair[0]))
    # Spelt directly: unless the rule is strict, a target may reuse a kind that is melded.
    concealed = spell(sort_tiles(tile for block in blocks for tile in block.tiles))
    return Target(
        hand=" ".join([concealed, *map(str, hand.melds)]),
        blocks=blocks,
        spare=tuple(chain.from_iterable(in_hand)),
    )
