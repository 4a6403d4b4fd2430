import random
import zlib
from itertools import product

import numpy as np
import pytest

import hairi
from hairi._engine import pack, tables
from hairi._engine.vectors import IMPOSSIBLE, combine
from tables import distances, encode
from tests.support.cases import ROOT

PACK = (ROOT / "py/hairi/packs/core.pack").read_bytes()
SUITS = [distances.NUMBERS, distances.HONOURS, distances.THREE_PLAYER_MAN]


def every_state(node, depth):
    nodes = [node]
    for _ in range(depth):
        nodes = [child for parent in nodes for child in parent]
    return np.array(nodes)


def class_vectors():
    core = tables.core()
    return np.array([list(row[: core.size]) for row in core.entries]).T


def test_pack_is_within_budget():
    assert len(PACK) <= 32_000


def test_generator_gives_the_committed_content():
    assert encode.payload() == pack.unseal(PACK)


def test_pack_equals_the_generator_on_every_state():
    core, vectors = tables.core(), class_vectors()
    suit = vectors[every_state(core.suit.root, 9)]
    assert suit.shape == (1_953_125, 10)
    assert np.array_equal(suit, distances.vectors(distances.NUMBERS))
    honours = vectors[every_state(core.honours.root, 7)]
    assert np.array_equal(honours, distances.vectors(distances.HONOURS))
    man = vectors[every_state(core.man[3].root, 9).reshape(5, -1, 5)[:, 0].ravel()]
    assert np.array_equal(man, distances.vectors(distances.THREE_PLAYER_MAN))


def test_merge_table_is_the_min_plus_step():
    core, vectors = tables.core(), [tuple(row) for row in class_vectors().tolist()]
    for a, b in product(range(core.size), repeat=2):
        assert vectors[core.merge[a][b]] == combine(vectors[a], vectors[b])


def grown_targets(suit, sets, pair):
    unit = np.eye(suit.kinds, dtype=int)
    blocks = list(3 * unit)
    if suit.has_runs:
        blocks += [unit[low : low + 3].sum(axis=0) for low in range(7)]
    found = {tuple(row) for row in 2 * unit} if pair else {(0,) * suit.kinds}
    for _ in range(sets):
        found = {tuple(np.add(target, block)) for target in found for block in blocks}
    return np.array([target for target in found if max(target) <= 4]).reshape(-1, suit.kinds)


@pytest.mark.parametrize("suit", SUITS)
def test_generator_equals_a_brute_force(suit):
    rng = random.Random(1)
    states = [
        tuple(rng.choices(range(5), weights=(empty, 3, 2, 1, 1), k=suit.kinds))
        for empty in (1, 5, 20)
        for _ in range(60)
    ]
    for sets, pair in product(range(5), (False, True)):
        targets, table = grown_targets(suit, sets, pair), distances.distances(suit, sets, pair)
        for state in states:
            assert table[state] == (targets - state).clip(0).sum(axis=1).min(initial=IMPOSSIBLE)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "pack_truncated"),
        (PACK[:10], "pack_truncated"),
        (PACK[:-1], "pack_truncated"),
        (PACK + b"\0", "pack_damaged"),
        (b"<!doctype html><title>Not found</title>", "pack_foreign"),
        (zlib.compress(PACK), "pack_foreign"),
        (PACK[:6] + b"\2" + PACK[7:], "pack_version"),
        (pack.seal(b""), "pack_damaged"),
        (pack.seal(pack.unseal(PACK)[:-3]), "pack_damaged"),
        (pack.seal(pack.unseal(PACK) + b"\0"), "pack_damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_bad_pack_is_refused_and_the_good_one_stays(data, code):
    with pytest.raises(hairi.PackError) as caught:
        tables.install(data)
    assert caught.value.code == code
    assert hairi.shanten("123m456p789s1122z") == 0


def test_any_flipped_bit_is_noticed():
    rng = random.Random(2)
    for place in [*range(32), *rng.sample(range(len(PACK)), 300)]:
        damaged = bytearray(PACK)
        damaged[place] ^= 1 << rng.randrange(8)
        with pytest.raises(hairi.PackError):
            tables.Tables(bytes(damaged))
