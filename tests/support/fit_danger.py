"""`PYTHONPATH=py python -m tests.support.fit_danger` prints the weights of the danger model.

They are the likeliest for the waits in bot games, among those that keep each class of tile near
its published rate for real players.
"""

import numpy as np

from hairi._danger.shapes import possible_shapes
from tests.support import bots

SEEDS = range(1001, 1031)
"""The benchmark uses none of these."""

GUESSES = {
    **{"two-sided 14": 1, "two-sided 25": 1, "two-sided 36": 0.9, "three-sided": 0.8},
    **{"edge": 0.25, "closed 28": 0.3, "closed 37": 0.3, "closed 456": 0.25},
    **{"pair 19": 0.25, "pair 28": 0.2, "pair 37": 0.15, "pair 456": 0.15, "pair honour": 0.35},
    **{"single 19": 0.07, "single 28": 0.05, "single 37": 0.04, "single 456": 0.05},
    **{"single honour": 0.08, "orphans": 0.05},
    **{"threw its tile early": 0.4, "threw its tile late": 0.7, "threw its tile last": 1},
    **{"threw its twin early": 1, "threw its twin late": 1.3, "threw its twin last": 1.7},
    **{"threw a better wait": 0.4, "holds dora": 1.3, "waits on dora": 1.8},
    **{"last pair": 0.4, "furiten": 0.4},
}
"""Where the fit starts. "furiten" must come last."""

GUESS_SPREAD = 0.4
"""How far a weight may be from its guess, in natural logarithms."""


def fit():
    moments = [moment for moment in bots.moments(SEEDS) if not moment.threat.passed]
    rows = [
        (index, *found)
        for index, m in enumerate(moments)
        for found in possible_shapes(m.threat, m.live, m.dora, 4)
    ]
    owner, ways = (np.array([row[column] for row in rows]) for column in (0, 2))
    share = np.array([shape.share for _, shape, _, _ in rows])
    uses = np.array([[keys.count(key) for key in GUESSES] for *_, keys in rows], float)
    cells = [(index, kind) for index, m in enumerate(moments) for kind in m.unsafe]
    place = {cell: number for number, cell in enumerate(cells)}
    source, target = np.array(
        [(n, place[row[0], kind]) for n, row in enumerate(rows) for kind in row[1].wins_on]
    ).T
    cell_owner = np.array([index for index, _ in cells])
    hit = np.array([kind in moments[index].waits for index, kind in cells])
    classes = np.array([moments[index].class_of(kind) for index, kind in cells])
    members = np.array([(classes == name) / (classes == name).sum() for name in bots.PUBLISHED])
    rates, guess = np.array([*bots.PUBLISHED.values()]) / 100, np.log([*GUESSES.values()])

    def chances(logs):
        weight = ways * np.exp(uses @ logs)
        total = np.bincount(owner, weight * share) + np.exp(logs[-1])
        return np.bincount(target, weight[source], len(cells)) / total[cell_owner]

    def residuals(logs, spread):
        chance = chances(logs)
        off_class = (members @ chance - rates) / (0.001 + 0.04 * rates)
        return np.concatenate([(chance - hit) / spread, off_class, (logs - guess) / GUESS_SPREAD])

    # Fisher scoring: least squares, with each tile's spread taken from the step before.
    logs = guess.copy()
    for _ in range(40):
        spread = np.sqrt(chances(logs) * (1 - chances(logs)) + 1e-4)
        now = residuals(logs, spread)
        slopes = [(residuals(logs + 1e-5 * one, spread) - now) / 1e-5 for one in np.eye(len(logs))]
        step = np.linalg.lstsq(np.array(slopes).T, now, rcond=None)[0]
        logs -= step / max(2, 5 * abs(step).max())
    return dict(zip(GUESSES, np.exp(logs), strict=True))


if __name__ == "__main__":
    for key, weight in fit().items():
        print(f'    "{key}": {weight:.2g},')
