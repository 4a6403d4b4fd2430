"""Names the rare things that happen in a hand of Majiang's log."""

import re
from itertools import pairwise

ABORTS = {"九種九牌": "nine terminals", "四風連打": "four winds", "四家立直": "four riichi"}
ABORTS |= {"四開槓": "four kans", "三家和": "triple ron", "荒牌平局": "exhaustive draw"}

PATTERNS = {
    "closed kan": "CtI",
    "open kan": "OtdI",
    "added kan": "AtdI",
    "open kan, then another kan": "[OA]t[AC]I",
    "ron on the discard after a kan": "[OA]tdIR",
    "replacement wins before the indicator": "[OA]tT",
    "replacement wins after the indicator": "CtIT",
    "riichi, then a closed kan": r"\*.*CtI",
    "robbed kan": "AI?R",
    "double ron": "RR",
}


def _letter(name, data):
    if name == "gang":
        return "A" if re.search("[-+=]", data["m"]) else "C"
    if name == "fulou":
        return "O" if len(data["m"]) == 6 else "c"
    if name == "hule":
        return "T" if data["baojia"] is None else "R"
    if name == "dapai":
        return "*d" if "*" in data["p"] else "d"
    return {"kaigang": "I", "zimo": "t", "gangzimo": "t"}.get(name, "")


def rare_events(log):
    entries = [next(iter(entry.items())) for entry in log]
    letters = "".join(_letter(*entry) for entry in entries)
    found = {name for name, pattern in PATTERNS.items() if re.search(pattern, letters)}
    found |= {ABORTS.get(data["name"], "nagashi") for name, data in entries if name == "pingju"}
    let_go = {}
    for (name, data), (following, call) in pairwise(entries):
        if name == "dapai":
            thrown = data["l"], data["p"][:2]
            if following == "fulou" and call["l"] in let_go.get(thrown, ()):
                found.add("call on the second of two equal discards")
            let_go[thrown] = {0, 1, 2, 3}
        if following in ("zimo", "fulou"):
            # Only a seat that has taken nothing in between could have called the first.
            let_go = {thrown: seats - {call["l"]} for thrown, seats in let_go.items()}
    return found
