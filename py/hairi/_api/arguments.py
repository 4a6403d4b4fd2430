"""Arguments that several functions take."""

from .._engine.errors import HandError
from .._engine.tiles import Tile
from .._notation.positions import HandLike, tiles_text
from .._notation.reader import read_tiles_in_order


def tiles_in(given: HandLike | None) -> tuple[Tile, ...]:
    return () if given is None else read_tiles_in_order(tiles_text(given))


def one_tile(name: str, given: HandLike) -> Tile:
    tiles = tiles_in(given)
    if len(tiles) != 1:
        raise HandError("not_one_tile", name=name, count=len(tiles))
    return tiles[0]
