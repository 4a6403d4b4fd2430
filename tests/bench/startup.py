import random
from statistics import median

from tests.bench.report import figure
from tests.bench.stage import in_lab, settled_page, stage
from tests.support import hands
from tests.support.browser import expect_offline, new_context

RUNS = 11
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


def measure():
    with stage() as (browser, host):
        stock, first, repeat = [], [], []
        for _ in range(RUNS):
            with browser.new_context() as context:
                stock.append(in_lab(context.new_page(), host, {})["milliseconds"])
            page, (_, answer) = first_visit(browser, host)
            first.append(answer)
            expect_offline(page)
            repeat.append(visit_times(page, host)[1])
            page.context.close()
        figure("stock Pyodide, just to start", median(stock), "ms")
        figure("first visit, navigation to first answer", median(first), "ms")
        figure("share of stock Pyodide's time", median(first) / median(stock), "x", at_most=0.5)
        figure("repeat visit", median(repeat), "ms")

        page, rng, sizes = settled_page(browser, host), random.Random(3), []
        for _ in range(3):
            page.evaluate(
                "async all => { for (const q of all) await spy.call('analyse', {fields: {q}}) }",
                [hands.text_of(hands.awkward(rng, 14, 4)) for _ in range(10_000)],
            )
            sizes.append(worker_megabytes(page))
        figure("Python's memory after 10,000 analyses", sizes[0], "MB")
        figure("its growth over 20,000 more", sizes[-1] - sizes[0], "MB", at_most=0)
    with stage(compress=True, bits_per_second=10e6) as (browser, host):
        first_visit(browser, host)[0].context.close()  # lets the host compress its files
        _, (picker, answer) = first_visit(browser, host)
        figure("10 Mbit/s line, to the picker", picker, "ms")
        figure("10 Mbit/s line, to the first answer", answer, "ms")
