"""Majiang's notation, and its answers."""

import json
import re
import subprocess

from tests.support.cases import ROOT


def ask(calls):
    command = ["node", ROOT / "tests/support/majiang.mjs"]
    return json.loads(subprocess.check_output(command, input=json.dumps(calls).encode()))


def meld_text(meld, called=None, mark="-"):
    digits = [tile[0] for tile in meld.tiles]
    if not meld.closed:
        index = meld.tiles.index(called or meld.tiles[0])
        is_run = len({digit.replace("0", "5") for digit in digits}) > 1
        digits.insert(index if is_run else len(digits), digits.pop(index) + mark)
    return meld.tiles[0][1] + "".join(digits)


def hand_text(tiles, melds=(), riichi=False):
    concealed = "".join(tile[::-1] for tile in tiles) + "*" * bool(riichi)
    return ",".join([concealed, *map(meld_text, melds)])


def tiles_in(text):
    return sorted(digit + text[0] for digit in re.findall(r"\d", text))
