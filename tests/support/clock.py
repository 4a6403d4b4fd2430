"""For tests of what happens within moments: the page's time is theirs, however slow the machine."""

from contextlib import contextmanager

A_MOMENT_MS = 60
"""Between the two taps of a double tap."""
A_PAUSE_MS = 400
"""Long enough for a tap or a key to count as a new one."""


@contextmanager
def stopped_clock(page):
    """Only `page.clock.run_for` moves it. The clock must have been installed before the page."""
    # It can only be stopped at a time to come, and this one is sure to be.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    yield
    page.clock.resume()


def run_until(page, condition):
    """Moves a stopped clock on in steps, until `condition()` holds."""
    for _ in range(600):
        if condition():
            return
        page.clock.run_for(100)
    raise AssertionError("it did not happen within a minute")


def double_click(page, first, second, after_first):
    """The second click lands on `second`, once `after_first` has seen the screen change."""
    first.click()
    page.clock.run_for(A_MOMENT_MS)
    after_first()
    second.hover(force=True)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
