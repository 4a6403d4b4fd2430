import random

import hairi
from tests.bench.analyser import tap_times
from tests.bench.report import figure, latency
from tests.bench.stage import call_times, settled_page, stage
from tests.support import hands


def measure():
    rng = random.Random(1)
    dealt = [hands.deal(rng) for _ in range(2000)]
    with stage() as (browser, host):
        page = settled_page(browser, host)
        requests = [{"fields": {"q": hands.text_of(counts)}} for counts in dealt[:300]]
        times = call_times(page, "survey_yaku", requests)
        figure("all 26 yaku, the very first call", times[0], "ms")
        latency("all 26 yaku", times, at_most=50)
        latency(
            "tap to result, with the yaku panel open", tap_times(page, "&yaku=none"), at_most=16
        )
    crowded = [hands.deal(rng, kinds=rng.sample(range(34), 4)) for _ in range(1000)]
    for label, sample in (("dealt", dealt[:1000]), ("four-kind", crowded)):
        exact = [hairi.yaku(counts).yaku for counts in sample]
        for name in ("tanyao", "honitsu", "chinitsu", "yakuhai"):
            classic = [hairi.classic_yaku_shanten(counts, name) for counts in sample]
            gaps = [
                c - e[name].shanten for c, e in zip(classic, exact, strict=True) if c is not None
            ]
            title = (
                f"classic {name}, {len(gaps)} {label} hands, off by {min(gaps)}..{max(gaps)}, in"
            )
            figure(title, 100 * sum(map(bool, gaps)) / len(gaps), "%")
