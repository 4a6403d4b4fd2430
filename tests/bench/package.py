import random
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
import xiangting
from mahjong.shanten import Shanten

import hairi
from tests.bench.report import figure
from tests.support import hands
from tests.support.packaging import build_wheel, install

# tomohxx's shares of 10^8 deals, in percent, from shanten -1 to 6.
PUBLISHED = np.array(
    [0.000278, 0.069553, 2.334287, 19.502040, 43.925782, 28.516861, 5.496101, 0.155098]
)
FIRST_ANSWER = """import time; start = time.perf_counter()
import hairi; hairi.analyze("234578m1689p357s1z"); print(time.perf_counter() - start)"""


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def deals(rng, size):
    return rng.multivariate_hypergeometric([4] * 34, 14, size=size, method="count")


def by_xiangting(rows):
    calculate, four = xiangting.calculate_replacement_number, xiangting.PlayerCount.FOUR
    return [calculate(row, four) for row in rows]


def measure():
    rng = random.Random(1)
    rows = [hands.deal(rng) for _ in range(20_000)]
    contestants = {
        "hairi.shanten": lambda: [hairi.shanten(row) for row in rows],
        "mahjong": lambda: [Shanten.calculate_shanten(row) for row in rows],
        "xiangting": lambda: by_xiangting(rows),
    }
    rounds = [[seconds(action) for action in contestants.values()] for _ in range(3)]
    ours, mahjong, rust = times = np.median(rounds, axis=0) / len(rows) * 1e6
    for name, microseconds in zip(contestants, times, strict=True):
        figure(f"one hand, {name}", microseconds, "µs")
    figure("speed over mahjong", mahjong / ours, "x", at_least=8)
    figure("speed over xiangting", rust / ours, "x")

    everything = deals(np.random.default_rng(1), 10_000_000)
    hairi.batch.shanten(everything[:10])
    for size in (1_000_000, 10_000_000):
        ours, theirs = (
            median(seconds(lambda n=size: hairi.batch.shanten(everything[:n])) for _ in range(3)),
            0,
        )
        for start in range(0, size, 10_000):
            block = everything[start : start + 10_000].tolist()
            theirs += seconds(lambda block=block: by_xiangting(block))
        figure(f"batch of {size:,} (int64), a hand", ours / size * 1e9, "ns")
        figure(f"batch of {size:,}, speed over xiangting", theirs / ours, "x", at_least=10)

    shanten = hairi.batch.shanten(everything)
    shares, published = np.bincount(shanten + 1) / len(shanten), PUBLISHED / 100
    errors = np.sqrt(published * (1 - published) * (1 / len(shanten) + 1e-8))
    figure(
        "published shares, worst gap in standard errors",
        max(abs(shares - published) / errors),
        "",
        at_most=3,
    )
    error = shanten.std() * (1 / len(shanten) + 1e-8) ** 0.5
    figure(
        "published mean, gap in standard errors",
        abs(shanten.mean() - 3.155940) / error,
        "",
        at_most=3,
    )

    with tempfile.TemporaryDirectory() as folder:
        python = install(build_wheel(Path(folder)), Path(folder, "environment")) / "python"
        runs = [
            float(subprocess.check_output([python, "-I", "-c", FIRST_ANSWER])) for _ in range(7)
        ]
    figure("import and first answer", median(runs) * 1000, "ms", at_most=100)
