"""Logs that are damaged, cut off, too large, or no logs at all."""

import gzip
import json
import random
import re

import pytest

from hairi._logs.errors import MESSAGES, LogError
from hairi._logs.game import Fault
from hairi._logs.reading import read_games
from hairi._logs.replay import replay
from hairi._logs.stored import from_stored, to_stored
from hairi._logs.unpacking import MOST_BYTES
from tests.support.logs import FILES, LOGS, sample

XML, TENHOU, MJAI, MAJIANG = ((LOGS / name).read_text("utf-8") for name in FILES)
ID = "2000010100gm-0000-0000-00000000"


def refusal(source):
    with pytest.raises(LogError) as caught:
        read_games(source)
    return caught.value


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (b"", "log_empty"),
        (" \n", "log_empty"),
        ('<mjloggm ver="2.3"></mjloggm>', "log_empty"),
        ('{"name": [], "log": []}', "log_empty"),
        ("123m456p789s11222z", "log_unknown"),
        ('{"format": 1}', "log_unknown"),
        ("<html><body>Not found</body></html>", "log_unknown"),
        (bytes(range(256)), "log_unknown"),
        ("[" * 100_000, "log_unknown"),
        ("]" * 100_000 + "[" * 100_000, "log_unknown"),
        (b"PK\x03\x04", "log_zip"),
        (b"\x1f\x8b", "log_bad_gzip"),
        (bytes(MOST_BYTES + 1), "log_too_large"),
        ("東" * (MOST_BYTES // 2), "log_too_large"),
        (gzip.compress(bytes(MOST_BYTES + 1), mtime=0), "log_too_large"),
        (f"https://tenhou.net/0/?log={ID}&tw=2", "tenhou_link"),
        (f"see http://tenhou.net/3/?tw=1&log={ID}", "tenhou_link"),
        (ID, "tenhou_link"),
        ("https://mahjongsoul.game.yo-star.com/?paipu=000000-0000_a0", "mahjong_soul_link"),
        ("https://tenhou.net/6/#json=%7B%22na", "log_cut_off"),
        (XML[:500], "log_cut_off"),
        (TENHOU[:300], "log_cut_off"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_refusals(source, code):
    error = refusal(source)
    assert (error.code, bool(str(error))) == (code, True)


def test_a_tenhou_link_is_told_where_its_file_is():
    assert f"https://tenhou.net/0/log/?{ID} " in str(refusal(f"tenhou.net/0/?log={ID}&tw=2"))


def nth_replaced(text, old, new, after):
    """The first `old` once `after` has come twice, which is in the second hand."""
    start = text.index(after, text.index(after) + 1)
    assert old in text[start:]
    return text[:start] + text[start:].replace(old, new, 1)


NOT_HELD = Fault("log_illegal", 2, 2, "not_held")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            nth_replaced(
                MJAI,
                '"dahai","pai":"C","tsumogiri":false,"actor":1',
                '"dahai","pai":"9p","actor":1',
                "start_kyoku",
            ),
            NOT_HELD,
        ),
        (nth_replaced(MAJIANG, '"l":0,"p":"z7"', '"l":0,"p":"p9"', "qipai"), NOT_HELD),
        (TENHOU.replace("[44,47,", "[44,29,"), NOT_HELD),
        (TENHOU.replace("[44,47,", "[44,99,"), Fault("log_damaged", 2, 2)),
        (nth_replaced(XML, "<U", "<U9", "<INIT"), Fault("log_damaged", 2, 1)),
        (nth_replaced(XML, "<U", "<T", "<INIT"), Fault("log_illegal", 2, 1, "out_of_turn")),
        (nth_replaced(XML, "<INIT", "<TINI", "<INIT"), Fault("log_damaged", 2, 1)),
        (nth_replaced(XML, 'fromWho="3"', 'fromWho="1"', "<INIT"), Fault("log_damaged", 2, 18)),
        (nth_replaced(MJAI, '"tsumo",', '"tsumo"', "start_kyoku"), Fault("log_damaged", 2, 1)),
        (nth_replaced(MAJIANG, '"m145', '"m111145', "qipai"), Fault("log_damaged", 2, 1)),
        (MJAI.replace('"type":"dora"', '"type":"dorx"'), Fault("log_damaged", 2, 14)),
        (XML.replace("<DORA", "<DORX"), Fault("log_damaged", 2, 14)),
        (MJAI[: MJAI.index('{"type":"kakan"')], Fault("log_cut_off", 2, 14)),
        (MAJIANG[: MAJIANG.index('{"gang"') + 9], Fault("log_cut_off", 2, 14)),
    ],
    ids=lambda value: "" if isinstance(value, str) else value.code,
)
def test_a_fault_names_the_hand_and_turn_and_keeps_the_hands_before(text, fault):
    (game,) = read_games(text)
    assert (game.fault, game.hands) == (fault, sample().hands[:1])
    assert f"in hand 2, turn {fault.turn}" in str(game.fault.error)
    assert from_stored(to_stored(game)) == game


def test_a_gzip_file_with_a_wrong_checksum_is_not_passed_as_sound():
    for text in (XML, TENHOU, MJAI):
        (game,) = read_games(gzip.compress(text.encode())[:-8] + bytes(8))
        assert (game.fault.code, game.hands[0]) == ("log_damaged", sample().hands[0])


def test_the_games_after_a_damaged_one_are_read():
    for text in (XML, TENHOU, MJAI, MAJIANG):
        first, second = read_games(text[: len(text) * 3 // 4] + "\n" + text)
        assert first.fault
        assert (first.hands[0], len(second.hands), second.fault) == (sample().hands[0], 3, None)


@pytest.mark.parametrize("name", [*FILES, "gzip"])
def test_a_log_cut_anywhere_keeps_its_whole_hands(name):
    data = gzip.compress(XML.encode()) if name == "gzip" else (LOGS / name).read_bytes()
    kept = []
    for size in range(len(data) // 12, len(data) - 40, len(data) // 40):
        try:
            (game,) = read_games(data[:size])
            hands, error = game.hands, game.fault.error
        except LogError as refused:
            hands, error = (), refused
        for hand, whole in zip(hands, sample().hands, strict=False):
            between_winners = len(whole.wins) == 2 and hand.events == whole.events[:-1]
            assert hand.events == whole.events or between_winners
        assert (error.code, error.params["hand"]) == ("log_cut_off", len(hands) + 1)
        kept.append(len(hands))
    assert kept == sorted(kept)
    assert set(kept) >= {0, 1, 2}


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    3,
    4,
    60,
    1e400,
    2.5,
    10**30,
    "",
    "?",
    "r",
    "f44",
    "\ud800",
    [],
    {},
]


def with_a_value_changed(rng, value):
    if not (value and isinstance(value, list | dict)) or rng.random() < 0.08:
        return rng.choice(ODD_VALUES)
    changed = value.copy()
    keys = [*value] if isinstance(value, dict) else range(len(value))
    key = rng.choices(keys, [len(str(value[key])) ** 0.5 for key in keys])[0]
    match rng.randrange(8):
        case 0:
            del changed[key]
        case 1:
            changed[key] = value[rng.choice(keys)]
        case _:
            changed[key] = with_a_value_changed(rng, value[key])
    return changed


def with_text_changed(rng, text):
    words = re.findall(r"\w+|\W", text)
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(words)), rng.randrange(len(words))
        choices = [[], [words[other]], words[other : other + 30], [str(rng.randrange(70000))]]
        words[at : at + rng.choice((0, 1, 1, 9))] = rng.choice([*choices, ["9" * 5000], ["²"]])
    return "".join(words)


def fuzzed(rng, text):
    if text is XML or rng.random() < 0.4:
        return with_text_changed(rng, text)
    return json.dumps(with_a_value_changed(rng, [*map(json.loads, text.splitlines())]))


def outcome(read, source):
    """Whatever is read must replay, and survive being stored. Nothing but a LogError is raised."""
    try:
        found = read(source)
    except LogError as error:
        assert str(error)  # noqa: PT017
        return error.code
    for game in found:
        list(replay(game))
        assert (
            from_stored(json.loads(json.dumps(to_stored(game), ensure_ascii=False).encode()))
            == game
        )
    return next((game.fault.code for game in found if game.fault), "read")


@pytest.mark.parametrize("text", [XML, TENHOU, MJAI, MAJIANG], ids=FILES)
def test_fuzzed_logs(text):
    rng = random.Random(1)
    outcomes = {outcome(read_games, fuzzed(rng, text)) for _ in range(70)}
    assert {"read", "log_damaged", "log_illegal"} <= outcomes <= {"read", *MESSAGES}


def test_fuzzed_stored_games():
    rng, stored = random.Random(1), to_stored(sample())
    changed = [stored | {"version": 2}, *(with_a_value_changed(rng, stored) for _ in range(120))]
    outcomes = {outcome(lambda value: [from_stored(value)], value) for value in changed}
    assert outcomes == {"read", "stored_game_damaged", "stored_game_version"}
