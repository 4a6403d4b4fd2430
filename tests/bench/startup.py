"""Set HAIRI_BASELINE to another release's dist/ to have its first visit timed side by side."""

import os
import random
from statistics import median

from tests.bench.report import figure
from tests.bench.stage import in_lab, settled_page, stage
from tests.support import hands
from tests.support.browser import expect_offline, new_context
from tests.support.host import Host
from tests.support.slowed import slowed

RUNS, SLOW_RUNS = 9, 3
WATCH = """new MutationObserver(() => {
  if (document.querySelector(".picker")) window.picker ??= performance.now();
  if (document.querySelector("[data-testid=shanten][data-value]")) {
    window.answer ??= performance.now();
  }
}).observe(document, { subtree: true, childList: true, attributes: true })"""


def visit_times(page, host):
    """Milliseconds from navigation to the picker, and to the first answer."""
    page.goto(host.url + "?q=234578m1689p357s1z")
    page.wait_for_function("() => window.answer", polling=250)
    return page.evaluate("[picker, answer]")


def first_visit(browser, host):
    page = new_context(browser).new_page()
    page.add_init_script(WATCH)
    return page, visit_times(page, host)


def worker_megabytes(page, worker=-1):
    """WebAssembly's memory only grows, so this is also the most that Python has needed."""
    return page.workers[worker].evaluate("pythonMemory.buffer.byteLength") / 1e6


def starts(browser, host, runs):
    """Median milliseconds: stock Pyodide's start, and the answers of the first three visits."""
    rows = []
    for _ in range(runs):
        with browser.new_context() as context:
            row = [in_lab(context.new_page(), host, {})["milliseconds"]]
        page, (_, answer) = first_visit(browser, host)
        for kind in ("small", "whole"):
            assert page.workers[0].evaluate("startedFrom") == kind
            row.append(answer)
            expect_offline(page)
            _, answer = visit_times(page, host)
        assert page.workers[0].evaluate("startedFrom") == "snapshot"
        rows.append([*row, answer])
        page.context.close()
    return [median(column) for column in zip(*rows, strict=True)]


def on_a_slow_line(browser, folders):
    """For each site, the median milliseconds to the picker and to the first answer."""
    times = [[] for _ in folders]
    # The first run only lets the hosts compress their files.
    for run in range(SLOW_RUNS + 1):
        for folder, rows in zip(folders, times, strict=True):
            with Host(folder, compress=True, bits_per_second=10e6 if run else None) as host:
                page, row = first_visit(browser, host)
                page.context.close()
            rows.append(row)
    return [[median(column) for column in zip(*rows[1:], strict=True)] for rows in times]


def measure():
    with stage() as (browser, host):
        stock, first, second, repeat = starts(browser, host, RUNS)
        figure("stock Pyodide, just to start", stock, "ms")
        figure("first visit, navigation to first answer", first, "ms")
        figure("  share of stock Pyodide's time", first / stock, "x", at_most=0.5)
        figure("second visit, which takes the snapshot", second, "ms")
        figure("later visits, from the snapshot", repeat, "ms")
        figure("  share of the second visit's time", repeat / second, "x", at_most=0.75)
        figure("  share of stock Pyodide's time", repeat / stock, "x")

        baseline = os.environ.get("HAIRI_BASELINE")
        sites = on_a_slow_line(browser, [host.folder, baseline] if baseline else [host.folder])
        picker, answer = sites[0]
        figure("10 Mbit/s line, to the picker", picker, "ms")
        figure("10 Mbit/s line, to the first answer", answer, "ms")
        if baseline:
            figure("  the baseline", sites[1][1], "ms")
            figure("  share of the baseline's time", answer / sites[1][1], "x", at_most=0.6)

        with slowed(browser, 4):
            slow_stock, *visits = starts(browser, host, 1)
        for name, milliseconds in zip(("first", "second", "later"), visits, strict=True):
            figure(f"with the CPU slowed, {name} visit", milliseconds, "ms")
        figure("  slowed, by stock Pyodide's start", slow_stock / stock, "x")

        page, rng, sizes = settled_page(browser, host), random.Random(3), []
        for _ in range(3):
            page.evaluate(
                "async all => { for (const q of all) await spy.call('analyse', {fields: {q}}) }",
                [hands.text_of(hands.awkward(rng, 14, 4)) for _ in range(10_000)],
            )
            sizes.append(worker_megabytes(page))
        figure("Python's memory after 10,000 analyses", sizes[0], "MB")
        figure("its growth over 20,000 more", sizes[-1] - sizes[0], "MB", at_most=0)
