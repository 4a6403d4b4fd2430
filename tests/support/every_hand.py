"""Yaku distance by brute force: every choice of sets and a pair, classified by definition."""

from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

RUNS = [suit + low for suit in (0, 9, 18) for low in range(7)]
SETS = [(kind,) * 3 for kind in range(34)] + [(low, low + 1, low + 2) for low in RUNS]
TILES = np.array([np.bincount(shape, minlength=34) for shape in SETS], np.int8)
KINDS = np.arange(34)
HONOUR = KINDS >= 27
TERMINAL = ~HONOUR & np.isin(KINDS % 9, (0, 8))
ORPHAN = HONOUR | TERMINAL
SUITS = [suit == KINDS // 9 for suit in range(3)]
ONLY = {
    "tanyao": [~ORPHAN],
    "honroutou": [ORPHAN],
    "tsuuiisou": [HONOUR],
    "chinroutou": [TERMINAL],
    "ryuuiisou": [np.isin(KINDS, (19, 20, 21, 23, 25, 32))],
    "honitsu": [suit | HONOUR for suit in SUITS],
    "chinitsu": SUITS,
}


@cache
def choices(sets):
    """For each choice of that many sets: how often it uses each set, and its tiles."""
    chosen = np.array(list(combinations_with_replacement(range(55), sets)), int)
    uses = np.zeros((len(chosen), 55), np.int8)
    for column in chosen.T:
        uses[np.arange(len(chosen)), column] += 1
    return uses, TILES[chosen].sum(axis=1, dtype=np.int8)


def classify(uses, tiles, melds, scoring):
    """For each yaku, alternatives of (the choices of sets, the pairs) that have it."""
    closed, any_pair = all(is_closed for _, is_closed in melds), np.ones(34, bool)
    concealed = uses[:, :34].sum(axis=1) + sum(is_closed for _, is_closed in melds)
    uses = uses + np.bincount([SETS.index(shape) for shape, _ in melds], minlength=55).astype("i1")
    triplets, runs = uses[:, :34] > 0, uses[:, 34:].reshape(-1, 3, 7)
    twins = (runs // 2).sum(axis=(1, 2)) * closed

    def avoiding(bad_sets):
        return ~uses[:, bad_sets].any(axis=1)

    def small(kinds):
        others = [(triplets[:, [k for k in kinds if k != pair]], pair) for pair in kinds]
        return [(t.all(axis=1), pair == KINDS) for t, pair in others] + big(kinds)

    def big(kinds):
        return [(triplets[:, kinds].all(axis=1), any_pair)]

    plain = {
        "yakuhai": triplets[:, scoring].any(axis=1),
        "iipeikou": twins >= 1,
        "ryanpeikou": twins >= 2,
        "sanshoku": runs.all(axis=1).any(axis=1),
        "sanshoku_doukou": triplets[:, :27].reshape(-1, 3, 9).all(axis=1).any(axis=1),
        "ittsu": runs[:, :, ::3].all(axis=2).any(axis=1),
        "toitoi": uses[:, :34].sum(axis=1) == 4,
        "sanankou": concealed >= 3,
        "suuankou": concealed == 4,
    }
    return (
        {name: [(rows, any_pair)] for name, rows in plain.items()}
        | {name: [(avoiding(TILES[:, ~k].any(axis=1)), k) for k in ks] for name, ks in ONLY.items()}
        | {
            name: [(avoiding(~TILES[:, kinds].any(axis=1)), kinds)]
            for name, kinds in (("chanta", ORPHAN), ("junchan", TERMINAL))
        }
        | {"shousangen": small([31, 32, 33]), "daisangen": big([31, 32, 33])}
        | {"shousuushii": small([27, 28, 29, 30]), "daisuushii": big([27, 28, 29, 30])}
        | {"any": [(np.ones(len(tiles), bool), any_pair)]}
    )


def nearest_of(tiles, pairs, hand, most):
    """The legal targets, among each row of tiles with each pair, that lack the fewest."""
    tiles = tiles[(tiles <= most).all(axis=1)]
    short = np.maximum(tiles - hand, 0)
    lacking = short.sum(axis=1, dtype=np.int8)[:, None] + np.maximum(tiles + 2 - hand, 0) - short
    lacking[(tiles + 2 > most) | ~pairs] = 99
    rows, heads = np.nonzero(lacking == min(lacking.min(initial=99), 98))
    return tiles[rows] + 2 * np.eye(34, dtype=np.int8)[heads]


def seven_pairs(kinds, hand):
    """Exchanging a pair for one of a kind held more often never hurts, so ties are enough."""
    usable = sorted(np.flatnonzero(kinds), key=lambda kind: -min(hand[kind], 2))
    if len(usable) < 7:
        return []
    picks = {tuple(sorted({*six, last})) for six in combinations(usable[:7], 6) for last in usable}
    return [2 * np.isin(KINDS, pick) for pick in picks if len(pick) == 7]


def distances(counts, melds=(), players=4, strict=False, scoring=(27, 31, 32, 33)):
    """Each yaku's shanten and effective kinds, or None. `melds` are (kinds, closed)."""
    hand = np.array(counts, np.int8)
    most = np.where((players == 3) & (KINDS >= 1) & (KINDS <= 7), 0, 4).astype(np.int8)
    for kinds, _ in melds if strict else ():
        most -= np.bincount(kinds, minlength=34).astype(np.int8)
    uses, tiles = choices(4 - len(melds))
    yaku = classify(
        uses, tiles, [(tuple(kinds[:3]), closed) for kinds, closed in melds], [*scoring]
    )
    targets = {
        name: [
            target for rows, pairs in ways for target in nearest_of(tiles[rows], pairs, hand, most)
        ]
        for name, ways in yaku.items()
    } | {name: [] for name in ("chiitoitsu", "kokushi", "chuuren", "pinfu")}
    if not melds:
        for name, ways in (ONLY | {"chiitoitsu": [most > 0]}).items():
            targets[name] += [t for kinds in ways for t in seven_pairs(kinds & (most > 0), hand)]
        targets["kokushi"] = [ORPHAN * 1 + (kind == KINDS) for kind in KINDS[ORPHAN]]
        gates = [(suit * (1 + 2 * TERMINAL), KINDS[suit]) for suit in SUITS[players == 3 :]]
        targets["chuuren"] = [base + (kind == KINDS) for base, kinds in gates for kind in kinds]
        uses, tiles = choices(3)
        for low in (low for low in RUNS if low % 9):
            waiting = tiles[~uses[:, :34].any(axis=1)] + np.isin(KINDS, (low, low + 1))
            targets["pinfu"] += list(nearest_of(waiting, ~np.isin(KINDS, scoring), hand, most))
    answers = dict.fromkeys(targets)
    for name, found in targets.items():
        if found:
            short = np.maximum(np.array(found) - hand, 0)
            least = short.sum(axis=1).min()
            effective = np.flatnonzero(short[short.sum(axis=1) == least].any(axis=0))
            answers[name] = (int(least) - (name != "pinfu"), effective.tolist())
    return answers
