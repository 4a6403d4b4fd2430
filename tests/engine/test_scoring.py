import random
import typing
from collections import Counter

import pytest

import hairi
from hairi._notation.positions import position_of
from hairi._scoring.waits import tenpai_values
from hairi._scoring.worth import YakuName
from tests.support import majiang, wins


def score_or_none(hand, win, **options):
    try:
        return hairi.score(hand, win, **options)
    except hairi.HandError as error:
        if error.code != "no_yaku":
            raise
        return None


@pytest.mark.parametrize("quarter", range(4))
def test_100000_wins_agree_with_the_mahjong_package(quarter):
    rng, met = random.Random(quarter), Counter()
    for _ in range(25_000):
        hand, win, options = case = wins.random_win(rng)
        ours, theirs = score_or_none(hand, win, **options), wins.by_mahjong(hand, win, **options)
        if ours is None:
            assert theirs.error == "no_yaku", case
            continue
        assert (ours.han, ours.total) == (theirs.han, theirs.cost["total"]), case
        if not ours.yakuman:
            assert ours.fu == theirs.fu, case
            assert 0 <= ours.fu - sum(item.fu for item in ours.fu_reasons) < 10
        met.update(item.name for item in ours.yaku)
    assert set(met) == set(typing.get_args(YakuName)) - {"norths"}


def test_10000_wins_agree_with_majiang():
    rng = random.Random(9)
    cases = [wins.random_win(rng) for _ in range(10_000)]
    answers = majiang.ask([wins.majiang_call(hand, win, **options) for hand, win, options in cases])
    for (hand, win, options), theirs in zip(cases, answers, strict=True):
        ours = score_or_none(hand, win, **options)
        assert (ours.points if ours else 0) == theirs["defen"], (str(hand), win, options)
        if ours and ours.yakuman:
            assert ours.yakuman == theirs["damanguan"]
        elif ours and ours.limit != "yakuman":
            assert (ours.han, ours.fu) == (theirs["fanshu"], theirs["fu"])


def test_a_ron_that_completes_a_triplet_opens_it():
    hand = "111m222p333s55p777z"
    ron, tsumo = (hairi.score(hand, "7z", tsumo, seat="S") for tsumo in (False, True))
    assert [item.name for item in ron.yaku] == ["chun", "toitoi", "sanankou"]
    assert hairi.Fu("open_triplet", 4, ("7z",) * 3) in ron.fu_reasons
    assert (ron.fu, ron.points, tsumo.yakuman, tsumo.points) == (50, 8000, 1, 32000)


def test_a_last_tile_ron_with_two_readings():
    result = hairi.score("11123444m555p (123m)", "1m", last_tile=True, seat="S")
    assert (result.han, result.fu, result.points) == (1, 30, 1000)


def test_three_players():
    hand, options = "999m123456p789s44z", {"players": 3, "seat": "S", "riichi": 1}
    ron = hairi.score(hand, "4z", honba=2, sticks=1, **options)
    assert (ron.points, ron.payments, ron.total) == (1300, (1700,), 2700)
    tsumo = hairi.score(hand, "4z", True, honba=1, norths=1, dora="3z", ura="1m", **options)
    han = {item.name: item.han for item in tsumo.yaku}
    assert han == {"riichi": 1, "tsumo": 1, "dora": 3, "norths": 1, "ura": 3}
    assert (tsumo.points, tsumo.payments) == (12000, (8100, 4100))


def test_no_red_fives():
    hand = "234m406p678s23455s"
    assert [hairi.score(hand, "4s", red=red).han for red in (True, False)] == [3, 2]


@pytest.mark.parametrize(
    ("hand", "win", "options", "code"),
    [
        ("123m456p789s11z (234s)", "1m", {"seat": "S", "round": "S", "dora": "9m"}, "no_yaku"),
        ("123m456p789s11227z", "1m", {}, "not_complete"),
        ("123m456p789s1122z", "1z", {}, "win_size"),
        ("123m456p789s11122z", "9m", {}, "win_not_held"),
        ("123m456p789s11122z", "12m", {}, "not_one_tile"),
        ("123m456p789s11122z", "1m", {"ippatsu": True}, "win_contradiction"),
        ("123m456p789s11122z", "1m", {"riichi": 1, "ura": "11z"}, "fifth_copy"),
        ("123m456p789s11122z", "1m", {"tsumo": "false"}, "bad_option"),
        ("123m456p789s22z (111z)", "1m", {"riichi": 1}, "illegal_event"),
        ("456p789s11122z (123p)", "2z", {"players": 3}, "chi_with_three"),
    ],
)
def test_refusals(hand, win, options, code):
    with pytest.raises(hairi.HairiError) as caught:
        hairi.score(hand, win, **options)
    assert caught.value.code == code


def test_each_waits_value():
    (closed,) = tenpai_values(position_of("23m456p678s22s555p", seat="S", river="1m"))
    assert (closed.discard, closed.furiten) == (None, True)
    assert [tuple(vars(wait).values()) for wait in closed.waits] == [
        ("1m", 3, 0, 1100, 1300, 2000),
        ("4m", 4, 1300, 2000, 2600, 4000),
    ]
    rows = tenpai_values(position_of("234m234p24599s (789m)", seat="S"))
    assert {row.discard: [(w.tile, w.ron, w.riichi_ron) for w in row.waits] for row in rows} == {
        "2s": [("3s", 0, None), ("6s", 0, None)],
        "5s": [("3s", 1000, None)],
    }
