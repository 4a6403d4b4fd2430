import contextlib
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hairi
from hairi._engine.tiles import KIND_OF
from hairi._notation import lexer
from tests.support import cases


@pytest.mark.parametrize(("text", "expected", "kind"), cases.notation_rows())
def test_case(text, expected, kind):
    if expected == "error":
        with pytest.raises(hairi.HairiError):
            hairi.parse(text)
    else:
        assert str(hairi.parse(text)) == expected, kind


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ""),
        ("1 2 3 m 55 z", "123m55z"),
        ("5rm 45r6p R5s", "0m406p0s"),
        ("345mr567p", "345m067p"),
        ("5mr 5p", "0m5p"),
        ("SS123mPP", "123m2255z"),
        ("S1m2m", "12m2z"),
        ("E S W N P F C", "1234567z"),
        ("['1m', '5sr', 'P']", "1m0s5z"),
        ("[1m, 2m, S]", "12m2z"),
        ("[“1m”,“2m”]", "12m"),
        ("[2222p]", "[2222p]"),
        ("M123P456S789Z11", "123m456p789s11z"),
        ("m123, p456, z11", "123m456p11z"),
        ("m11*,p550=5,s1111+,m40-6,", "11m (0555p) (1111s) (406m)"),
        ("m11 (p555) [s1111]", "11m (555p) [1111s]"),
        ("ｍ１２３　ｚ１１", "123m11z"),
        ("１１ｍ（７８９ｓ）【２２２２ｐ】", "11m (789s) [2222p]"),
        ("一二三①②③１２３", "123m123p123s"),
        ("赤五赤⑤赤5", "0m0p0s"),
        ("一二三萬④⑤⑥筒七八九索", "123m456p789s"),
        ("一二三ⅦⅧⅨ", "123m789s"),
        ("一万二万、三条四饼 东风红中发财白板", "12m4p3s1567z"),
        ("红5万 幺鸡", "0m1s"),
        ("🀄\ufe0f🀅\ufe0e\u200b🀆 🀀🀃:mahjong:", "145677z"),
        ("🀇🀏🀐🀘🀙🀡", "19m19p19s"),
        ("\ufeff123m\u00a0\t11z\r\n", "123m11z"),
        ("tenhou.net/2/?q=123m0p", "123m0p"),
        (" <http://tenhou.net/2/?p=123m11z> ", "123m11z"),
        ("https://example.org/hairi/?utm=1&q=11z+%28555z%29&seen=1m#top", "11z (555z)"),
        ("http://localhost:8000/?q=%E6%9D%B1%E6%9D%B1", "11z"),
    ],
)
def test_reads(text, expected):
    assert str(hairi.parse(text)) == expected


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        ("123m45", "no_suit", 5),
        ("789東東", "no_suit", 1),
        ("一二三456p789", "no_suit", 8),
        ("123mp", "no_digits", 5),
        ("m123p", "no_digits", 5),
        ("P456S", "no_digits", 5),
        ("④m", "no_digits", 2),
        ("123m!", "unreadable", 5),
        ("123m\0", "unreadable", 5),
        ("1-3m", "unreadable", 2),
        ("m123__", "unreadable", 5),
        ("m12-3", "unreadable", 4),
        ('["1m","?"]', "unreadable", 8),
        ("1m e", "unreadable", 4),
        ("z8", "unknown_tile", 2),
        ("🀇🀢", "unknown_tile", 2),
        ("r4m", "stray_red", 1),
        ("r5z", "stray_red", 1),
        ("345mr", "stray_red", 5),
        ("5mr5p", "ambiguous_red", 3),
        ("123M456P S", "ambiguous_letter", 10),
        ("①②③123４５６", "ambiguous_digits", 4),
        ("一二三 四五六筒", "ambiguous_digits", 1),
        ("m123, s456, p2222", "ambiguous_kan", 13),
        ("1m(123p", "bracket", 3),
        ("1m(123p]", "bracket", 8),
        ("1m((123p))", "bracket", 3),
        ("https://tenhou.net/0/?log=2020", "link_without_hand", None),
        ("?q=1m&q=2m", "link_repeats", None),
        ("?q=1m&players=5", "bad_option", None),
        ("1m" + " " * 4095, "too_long", None),
        ("\u3000" * 1400, "too_long", None),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_refuses_with_place_and_cause(text, code, place):
    with pytest.raises(hairi.HairiError) as caught:
        hairi.parse(text)
    assert (caught.value.code, caught.value.params.get("place")) == (code, place)
    assert str(caught.value).isprintable()


def test_a_links_options_apply_unless_overridden():
    link = "https://example.org/?q=23m11z&seen=1m&dora=4m"
    assert hairi.analyze(link).effective == {"1m": 3, "4m": 3}
    assert hairi.analyze(link, seen="11m").effective == {"1m": 2, "4m": 3}
    assert hairi.shanten("?q=1111m111122233z&players=3") == 2
    assert hairi.shanten("?q=1111m111122233z&players=3", players=4) == 1
    assert hairi.shanten("https://tenhou.net/2/?p=1133m5577p99s112z") == 3


TILES = st.sampled_from(sorted(KIND_OF))
MELDS = st.sampled_from(["(123m)", "(406p)", "(777z)", "(0555s)", "[2222z]", "[0555m]", "(789s)"])


@st.composite
def legal_hands(draw):
    melds = hairi.parse("".join(draw(st.lists(MELDS, max_size=4, unique=True)))).melds
    used = Counter(KIND_OF[tile] for meld in melds for tile in meld.tiles)
    tiles = []
    for tile in draw(st.lists(TILES, max_size=20)):
        used[KIND_OF[tile]] += 1
        if used[KIND_OF[tile]] <= 4:
            tiles.append(tile)
    return hairi.Hand(tuple(tiles), melds)


@pytest.mark.parametrize("notation", ["mpsz", "unicode", "link", "tenhou"])
@given(hand=legal_hands())
@settings(max_examples=200)
def test_every_writer_round_trips(notation, hand):
    assert hairi.parse(hairi.write(hand, notation)) == hand


WORDS = st.sampled_from([*sorted(lexer._MEANINGS), *"555 mpsrSP()[]\"'%&=?#", "?q=", "\ud800"])


@given(st.text() | st.lists(WORDS | st.sampled_from("5mprS, "), max_size=12).map("".join))
@settings(max_examples=3000)
def test_any_text_gives_a_hand_or_our_error(text):
    try:
        hand = hairi.parse(text)
    except hairi.HairiError as error:
        message = str(error)
    else:
        assert hairi.parse(str(hand)) == hand
        return
    assert message[0].isalpha()


@given(st.lists(st.sampled_from("0123456789mpszMZr ,()[]-=一五①🀇東"), max_size=14).map("".join))
@settings(max_examples=2000)
def test_no_tile_is_skipped(text):
    with contextlib.suppress(hairi.HairiError):
        hand = hairi.parse(text)
        read = len(hand.tiles) + sum(len(meld.tiles) for meld in hand.melds)
        assert read == sum(character in "0123456789一五①🀇東" for character in text)
