"""Why a text was refused."""

from .._engine.errors import HairiError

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
}


class NotationError(HairiError):
    """The text is unreadable or ambiguous. `params["place"]`, if any, counts characters from 1."""

    messages = MESSAGES
