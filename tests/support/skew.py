"""Makes one side of every race late, to find browser tests that pass only by luck.

HAIRI_SKEW names any of KINDS, with commas between them.
"""

import json
import os
import random
import time

from playwright._impl._sync_base import SyncBase

from tests.support.cases import ROOT

KINDS = {
    "test": "the test itself",
    "line": "the host's responses",
    "engine": "the workers' messages",
    "disk": "the database's transactions",
    "page": "the page's timers and frames",
}
LONGEST_MS = 400
CHOSEN = [kind for kind in os.environ.get("HAIRI_SKEW", "").split(",") if kind]
assert set(CHOSEN) <= set(KINDS), f"HAIRI_SKEW takes {', '.join(KINDS)}"


def dawdle(kind):
    """Only at times, since some races need one step early and the next one late."""
    if kind in CHOSEN and random.random() < 0.4:
        time.sleep(random.uniform(0, LONGEST_MS) / 1000)


def skew_calls():
    """Every call that a test makes on the browser passes through this one method."""
    if "test" not in CHOSEN:
        return
    call = SyncBase._sync

    def call_late(*arguments):
        dawdle("test")
        return call(*arguments)

    SyncBase._sync = call_late


def skew_pages(context):
    if CHOSEN:
        script = (ROOT / "tests/support/skew.js").read_text("utf-8")
        context.add_init_script(f"{{ {script}\nskew({json.dumps(CHOSEN)}, {LONGEST_MS}) }}")
