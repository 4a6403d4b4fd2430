import random
from statistics import median

from tests.bench.report import figure, latency
from tests.bench.stage import in_lab, settled_page, stage
from tests.support import hands
from tests.support.browser import expect_shanten, visit
from tests.support.cases import ROOT
from tests.support.host import DIST

HANDS = 500


def asset(pattern):
    return "/assets/" + next(DIST.glob(f"assets/{pattern}")).name


def tap_times(page, query=""):
    """Only the taps that make a 14th tile count: they bring up the whole discard table."""
    rng = random.Random(2)
    visit(page, "?page=practice")
    visit(page, "?q=234578m1689p357s" + query)
    expect_shanten(page, 3)
    # Uneven pauses, so that some taps land in the middle of background work.
    choices = [(rng.random(), rng.randint(40, 200)) for _ in range(300)]
    times = page.evaluate((ROOT / "tests/bench/taps.js").read_text(), choices)
    return [milliseconds for drew, milliseconds in times if drew]


def measure():
    rng = random.Random(1)
    rounds = [[hands.text_of(hands.deal(rng)) for _ in range(HANDS)] for _ in range(8)]
    with stage() as (browser, host):
        task = {"engine": asset("engine-*"), "pack": asset("core-*"), "rounds": rounds}
        page = browser.new_page()
        sides = [in_lab(page, host, task | {"peer": peer})[1:] for peer in (False, True)]
        races = list(zip(*sides, strict=True))
        page.close()
        ours, theirs = (median(race[side][0] for race in races) / HANDS for side in (0, 1))
        same = [a == b for mine, peer in races for a, b in zip(mine[1], peer[1], strict=True)]
        figure("discard table, Hairi in Pyodide", ours * 1000, "µs")
        figure("discard table, majiang-core", theirs * 1000, "µs")
        figure("tables with the same numbers", 100 * sum(same) / len(same), "%", at_least=99)
        figure("speed over majiang-core", theirs / ours, "x", at_least=2)
        latency("tap to result", tap_times(settled_page(browser, host)), at_most=16)
