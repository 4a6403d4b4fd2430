"""Every refusal is a code with parameters, so that a caller can word it in any language."""

from typing import Any

# No message starts with the user's text: a spreadsheet would take a leading "=" for a formula.
MESSAGES = {
    "too_long": "the text is longer than {limit} bytes",
    "unreadable": 'cannot read "{text}" at character {place}',
    "unknown_tile": 'there is no tile "{text}" (character {place})',
    "no_suit": 'the digits "{text}" at character {place} have no suit (m, p, s or z)',
    "no_digits": 'the suit "{text}" at character {place} has no digits',
    "stray_red": 'the red mark "{text}" at character {place} belongs to no five',
    "ambiguous_red": 'the "{text}" at character {place} could mark either five; write 0 for red',
    "ambiguous_letter": (
        'the "{text}" at character {place} could be a suit or an honour; write suits in lower case'
    ),
    "ambiguous_digits": 'the digits "{text}" at character {place} could be more than one suit',
    "ambiguous_kan": (
        'the group "{text}" at character {place} could be four tiles or a closed kan; '
        "put a closed kan in [ ]"
    ),
    "bracket": 'the bracket "{text}" at character {place} has no partner',
    "link_without_hand": "the link holds no hand (no q= in it)",
    "link_repeats": "the link gives {name} more than once",
    "meld_among_tiles": "seen tiles and dora indicators are loose tiles, but {meld} is a meld",
    "not_a_tile": 'there is no tile "{text}"',
    "not_a_meld": "the tiles {meld} make no chi, pon or kan",
    "not_a_kan": "the closed kan {meld} is not four of a kind",
    "too_many_melds": "a hand has at most four melds, not {count}",
    "fifth_copy": "there are {count} copies of {tile}, but only four exist",
    "not_in_three_player": "three-player games have no {tile}",
    "not_counts": "a hand is text or a sequence of 34 whole numbers, not {found}",
    "bad_count": "the count of {tile} is {count}, not a whole number from 0 to 4",
    "not_a_batch": "a batch is an (N, 34) array of integers, not {found}",
    "bad_row": "row {row} has {count} of {tile}, not a number from 0 to {most}",
    "yaku_ruled_out": "the hand cannot make {yaku}: {why}",
    "lookahead_hand_size": "looking ahead takes {fewer} or {more} concealed tiles, not {count}",
    "graph_too_large": "the odds would take a graph of more than {limit} draws and discards",
    "bad_option": "the option {name} must be {allowed}, not {value}",
    "no_such_hand": "no hand fits these settings",
    "drill_hand_size": "a drill starts from 13 or 14 tiles, a meld counting as three; not {count}",
    "yaku_with_odds": "a drill toward a yaku cannot be graded by the chance of winning",
    "illegal_move": "the move {move} is not possible here",
    "pack_missing": "the table pack cannot be read: {reason}",
    "pack_foreign": "the file is not a Hairi table pack",
    "pack_version": "the table pack has format version {found}; this release reads {expected}",
    "pack_truncated": "the table pack is cut short: {found} of {expected} bytes",
    "pack_damaged": "the table pack is damaged: its contents do not match its checksum or layout",
}


class HairiError(ValueError):
    """The base of Hairi's errors. `code` names the cause and `params` holds its details."""

    def __init__(self, code: str, **params: Any) -> None:
        super().__init__(code)
        self.code = code
        self.params = params

    def __str__(self) -> str:
        return MESSAGES[self.code].format(**self.params)


class NotationError(HairiError):
    """The text is unreadable or ambiguous. `params["place"]`, if any, counts characters from 1."""


class HandError(HairiError):
    """The tiles cannot be: a fifth copy, a false meld, a tile that the game lacks."""


class OptionError(HairiError):
    """An option is out of range."""


class LimitError(HairiError):
    """The work would take too much memory."""


class PackError(HairiError):
    """The table pack is missing, cut short, damaged or of another format."""


def check_option(name: str, value: object, allowed: range | tuple[object, ...]) -> None:
    """Refuse a value outside `allowed`, or of another type: 4.0 and True are not counts."""
    if type(value) is not type(allowed[0]) or value not in allowed:
        if isinstance(allowed, range):
            choices = f"{allowed[0]}-{allowed[-1]}"
        else:
            choices = " / ".join(map(str, allowed))
        raise OptionError("bad_option", name=name, allowed=choices, value=ascii(value)[:40])
