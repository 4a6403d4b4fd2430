"""Majiang's notation: m123p456, then a meld after each comma."""

from .._engine.hand import Meld
from .._engine.tiles import KIND_OF
from .lexer import TILE_PARTS, Token, joined, tile_of


def is_suit_first(tokens: list[Token]) -> bool:
    words = [token for token in tokens if token.type in TILE_PARTS]
    if len(words) < 2 or words[0].type != "suit" or words[1].type not in ("digit", "red"):
        return False
    # A capital S or P beside lower-case suits is mjai's South or White.
    return words[0].text not in "SPＳＰ" or not any(
        token.type == "suit_word" or (token.type == "suit" and token.text.islower())
        for token in words
    )


def read_tiles(tokens: list[Token]) -> list[str]:
    tiles = []
    suit: Token | None = None
    for index, token in enumerate(tokens):
        before = tokens[index - 1] if index else None
        after = tokens[index + 1].type if index + 1 < len(tokens) else None
        if token.type == "suit":
            if after not in ("digit", "red"):
                raise token.error("no_digits")
            suit = token
        elif token.type == "digit":
            if suit is None:
                raise token.error("no_suit")
            red = before if before and before.type == "red" else None
            tiles.append(tile_of(token, suit.value, red))
        elif token.type == "red":
            if after != "digit":
                raise token.error("stray_red")
        elif token.type == "call":
            if before is None or before.type != "digit":
                raise token.error("unreadable")
        elif token.type == "tile" and token.value[1] == "z":
            tiles.append(token.value)
            suit = None
        elif token.type not in ("space", "comma", "riichi"):
            raise token.error("unreadable")
    return tiles


def read_groups(tokens: list[Token]) -> tuple[list[str], list[Meld]]:
    """A group with a call mark is an open meld; four alike after a comma are a closed kan."""
    groups: list[list[Token]] = [[]]
    for token in tokens:
        if token.type == "comma":
            groups.append([])
        elif token.type != "space" or groups[-1]:
            groups[-1].append(token)
    tiles: list[str] = []
    melds = []
    closed_kan = None
    commas_part_tiles = False
    for index, group in enumerate(groups):
        found = read_tiles(group)
        calls = [token for token in group if token.type == "call"]
        if len(calls) > (index > 0):
            raise calls[-1].error("unreadable")
        if calls:
            melds.append(Meld(tuple(found)))
        elif index and len(found) == 4 and len({KIND_OF[tile] for tile in found}) == 1:
            melds.append(Meld(tuple(found), closed=True))
            closed_kan = joined(group)
        else:
            tiles += found
            commas_part_tiles |= bool(index and found)
    if closed_kan and commas_part_tiles:
        raise closed_kan.error("ambiguous_kan")
    return tiles, melds
