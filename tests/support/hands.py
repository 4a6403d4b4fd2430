"""Seeded hands, and answers for them from the xiangting package."""

import xiangting

NAMES = [f"{n}{suit}" for suit in "mpsz" for n in range(1, 8 if suit == "z" else 10)]
PLAYERS = {3: xiangting.PlayerCount.THREE, 4: xiangting.PlayerCount.FOUR}


def kinds_for(players):
    return [kind for kind in range(34) if players == 4 or not 1 <= kind <= 7]


def deal(rng, size=14, players=4, kinds=None):
    counts = [0] * 34
    for kind in rng.sample((kinds or kinds_for(players)) * 4, size):
        counts[kind] += 1
    return counts


def awkward(rng, size, players):
    """Half are plain deals; the rest crowd one suit, the orphans, or a few kinds."""
    kinds = kinds_for(players)
    style = rng.randrange(8)
    if style == 0:
        kinds = list(range(9, 18))
    elif style == 1:
        kinds = [*range(18, 27), *range(27, 34)]
    elif style == 2:
        kinds = rng.sample(kinds, rng.randint(4, 6))
    elif style == 3:
        kinds = [0, 8, 9, 17, 18, 26, *range(27, 34)]
    return deal(rng, size, players, kinds)


def text_of(counts):
    return "".join(NAMES[kind] * count for kind, count in enumerate(counts))


def kind_of(tile):
    return NAMES.index(tile.replace("0", "5"))


def counts_of(tiles):
    counts = [0] * 34
    for tile in tiles:
        counts[kind_of(tile)] += 1
    return counts


def plus(counts, kind, by=1):
    return [count + by * (index == kind) for index, count in enumerate(counts)]


def kinds_in(mask):
    return [kind for kind in range(34) if mask >> kind & 1]


def peer_effective(counts, players=4):
    lacking, mask = xiangting.calculate_necessary_tiles(list(counts), PLAYERS[players])
    return lacking - 1, kinds_in(mask)


def peer_shanten(counts, players=4):
    return xiangting.calculate_replacement_number(list(counts), PLAYERS[players]) - 1


def peer_discards(counts, live, players=4):
    """For each kind held, shanten and the live effective count after discarding it."""
    table = {}
    for kind in range(34):
        if counts[kind]:
            shanten, effective = peer_effective(plus(counts, kind, -1), players)
            table[kind] = (shanten, sum(live[draw] for draw in effective))
    return table
