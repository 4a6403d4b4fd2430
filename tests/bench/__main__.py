"""`python3 build.py bench [NAME...]`. docs/benchmarks.md explains each figure."""

import sys
from importlib import import_module

from tests.bench import report

NAMES = ["analyser", "startup", "practice", "package", "yaku", "lookahead"]

chosen = sys.argv[1:] or NAMES
if unknown := set(chosen) - set(NAMES):
    sys.exit(f"No benchmark named {', '.join(unknown)}. There are: {', '.join(NAMES)}.")
for name in chosen:
    print(f"\n{name}")
    import_module(f"tests.bench.{name}").measure()
if report.missed:
    sys.exit(f"\nMissed: {'; '.join(report.missed)}")
