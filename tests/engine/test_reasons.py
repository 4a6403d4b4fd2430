"""Each reason's claim is checked from its own definition, with xiangting for shanten."""

import random
from collections import Counter
from functools import cache

import hairi
from hairi._notation.positions import position_of
from hairi._practice.seeded import tile_set
from hairi._teaching.advised import why_advised
from hairi._teaching.blocks import blocks_of
from hairi._teaching.reasons import Code, why
from tests.support import hands
from tests.support.hands import kind_of


@cache
def most_sets(counts):
    shapes = [[k] * 3 for k in range(34)] + [[k, k + 1, k + 2] for k in range(27) if k % 9 < 7]
    fitting = [s for s in shapes if all(counts[k] >= s.count(k) for k in s)]
    rests = (tuple(n - s.count(k) for k, n in enumerate(counts)) for s in fitting)
    return max((1 + most_sets(rest) for rest in rests), default=0)


def completing(shape):
    """The kinds that make these two a run."""
    runs = [{k, k + 1, k + 2} for k in range(27) if k % 9 < 7]
    return {kind for run in runs if len(run & set(shape)) == 2 for kind in run - set(shape)}


def holds(counts, shape):
    return all(counts[kind] >= shape.count(kind) for kind in shape)


def check_claim(position, reason):
    counts, live = list(position.hand.counts), position.live
    better, worse = kind_of(reason.better), kind_of(reason.worse)
    good, bad = hands.plus(counts, better, -1), hands.plus(counts, worse, -1)
    (near, ours), (far, theirs) = map(hands.peer_effective, (good, bad))
    lost, gained = set(ours) - set(theirs), set(theirs) - set(ours)
    groups = [[kind_of(tile) for tile in group] for group in reason.tiles]
    wider = near == far and sum(live[k] for k in lost) > sum(live[k] for k in gained)
    left = [position.after_discard(tile).hand for tile in (reason.better, reason.worse)]

    def lone(kind):
        same = (k for k in range(34) if k == kind or (k < 27 and k // 9 == kind // 9))
        return sum(counts[k] for k in same if abs(k - kind) <= 2) == 1

    def prospects(name):
        rows = {row.tile: row for row in hairi.upgrades(position.hand, seen=indicator(position))}
        return [getattr(rows[hands.NAMES[kind]], name) or 0 for kind in (better, worse)]

    def yaku_shanten(name=None):
        routes = [hairi.yaku(hand, seat=position.seat).yaku for hand in left]
        return [(one[name] if name else next(iter(one.values()))).shanten for one in routes]

    match reason.code:
        case "no_yaku":
            return yaku_shanten()[1] > max(far, yaku_shanten()[0])
        case "furiten":
            return far == 0 and worse in theirs and not (near == 0 and better in ours)
        case "dead_wait":
            return groups == [theirs] and not any(live[kind] for kind in theirs)
        case "dora":
            return reason.worse[0] == "0" or reason.worse in position.dora
        case "keeps_yaku":
            with_better, with_worse = yaku_shanten(reason.yaku)
            return with_better <= near and with_better < with_worse
        case "only_pair":
            return max(bad) == 1 and groups == [[worse, worse]] and holds(good, groups[0])
        case "breaks_set":
            return far > near and most_sets(tuple(bad)) < most_sets(tuple(good))
        case "breaks_pair":
            return far > near and (good[worse], bad[worse]) == (2, 1)
        case "breaks_partial":
            shape, wants = groups
            is_wanted = set(wants) <= completing(shape) & set(ours)
            return far > near and worse in shape and holds(good, shape) and is_wanted
        case "two_sided":
            open_ends, narrow = map(completing, groups)
            shapes = holds(good, groups[0]) and holds(bad, groups[1])
            ends = (len(open_ends), len(narrow)) == (2, 1)
            takes = open_ends <= set(ours) and open_ends & lost and narrow <= set(theirs)
            return wider and shapes and ends and takes
        case "overlap":
            shape, (wanted,) = groups
            also = any(wanted in completing([better, k]) for k in range(34) if bad[k])
            taken = holds(good, shape) and wanted in completing(shape) & set(ours)
            return wider and gained <= {better} and also and taken
        case "spare":
            return wider and not gained and set(groups[0]) == lost
        case "floating":
            return wider and lone(better) and lone(worse) and len(lost) > len(gained)
        case "lone_honour":
            return wider and better >= 27 and lone(better) and gained == {better}
        case "adds_little":
            return wider and set(groups[0]) == gained and len(gained) < min(3, len(lost))
        case "few_left":
            return wider and set(groups[0]) == gained and len(gained) >= len(lost)
        case "good_wait":
            return prospects("good_wait_rate")[0] > prospects("good_wait_rate")[1]
        case "upgrades":
            return prospects("upgrade_count")[0] > prospects("upgrade_count")[1]


def indicator(position):
    return "".join(position.indicators)


def dealt(rng, shanten, melds=""):
    tiles = [tile for tile in tile_set(4, True) if not (melds and tile in ("7m", "8m", "9m"))]
    while True:
        dora, *hand = rng.sample(tiles, 12 if melds else 15)
        if hands.peer_shanten(hands.counts_of(hand)) == shanten:
            return position_of("".join(hand) + melds, dora=dora, seat="S")


def test_2000_mistakes_get_true_reasons():
    """Half keep the shanten, as most of a learner's do. The rest are any worse discard."""
    rng, codes = random.Random(1), Counter()
    while codes.total() < 2000:
        position = dealt(rng, rng.choice((1, 2, 2, 3, 3, 4)))
        best, *rows = hairi.analyze(position.hand, seen=indicator(position)).discards
        worse = [row for row in rows if not row.best]
        close = [row for row in worse if row.shanten == best.shanten]
        for row in [*rng.sample(close, min(2, len(close))), *rng.sample(worse, min(2, len(worse)))]:
            reason = why(position, position.held(best.tile), position.held(row.tile), False)
            assert reason is None or check_claim(position, reason), (str(position.hand), reason)
            codes[reason and reason.code] += 1
    assert codes[None] <= 0.15 * codes.total(), codes
    assert len(codes) >= 10


def test_the_advices_reasons_are_true_too():
    rng, codes = random.Random(2), Counter()
    positions = [dealt(rng, 1, "(789m)" * (number % 4 == 0)) for number in range(90)]
    for position in positions:
        advice = hairi.advise(position.hand, dora=indicator(position), seat=position.seat, draws=9)
        first = position.held(advice.discards[0].tile)
        others = [why(position, first, position.held(r.tile), True) for r in advice.discards[1:3]]
        for reason in filter(None, [why_advised(position, advice), *others]):
            assert check_claim(position, reason), (str(position.hand), reason)
            codes[reason.code] += 1
    assert {"no_yaku", "dora", "keeps_yaku"} <= set(codes) <= set(Code.__args__)


def test_advice_is_set_against_a_discard_that_is_as_wide():
    hand = "3406m22357p567s11z"
    reason = why_advised(position_of(hand, dora="2m"), hairi.advise(hand, dora="2m"))
    assert (reason.code, reason.better, reason.worse) == ("dora", "6m", "3m")


def test_a_dead_or_furiten_wait_is_the_reason():
    dead = position_of("12m456p789s111223z", seen="3333m")
    reason = why(dead, "2m", "3z", True)
    assert (reason.code, check_claim(dead, reason)) == ("dead_wait", True)
    position = position_of("23m456p789s11122z7z", river="1m")
    assert why(position, "2m", "7z", True).code == "furiten"


def test_blocks_use_each_tile_once_and_give_the_shanten():
    rng, sizes = random.Random(3), Counter()
    for _ in range(400):
        counts = hands.deal(rng, rng.choice((13, 14)))
        position = position_of(counts)
        if (found := blocks_of(position)) is None:
            assert hairi.analyze(counts).forms.thirteen_orphans == hands.peer_shanten(counts)
            continue
        assert hands.counts_of(t for block in found.blocks for t in block.tiles) == counts
        for block in found.blocks:
            kinds = [kind_of(tile) for tile in block.tiles]
            if block.role in ("two_sided", "closed", "edge"):
                assert len(completing(kinds)) == 1 + (block.role == "two_sided")
        sets = sum(block.role == "set" for block in found.blocks)
        partial = min(found.count - sets - found.has_pair, 4 - sets)
        by_hand = 8 - 2 * sets - partial - found.has_pair if found.wanted == 5 else 6 - found.count
        assert by_hand == hands.peer_shanten(counts) or max(counts) == 4
        sizes[found.count - found.wanted] += 1
    assert {-1, 0, 1} <= set(sizes)
