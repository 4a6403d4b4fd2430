import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import launch, new_context
from tests.support.host import Host
from tests.support.skew import skew_calls

# A round without a seed, or a random hand, is then the same in every run. A generator would not
# do, since the number of calls before it varies with the redraws.
RANDOM_BY_ADDRESS = """Math.random = () =>
  [...location.search].reduce((sum, char) => (sum * 31 + char.charCodeAt()) % 9973, 7) / 9973"""


@pytest.fixture(scope="session")
def playwright():
    skew_calls()
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    # V8 would spend longer optimising the wasm, in the background, than most tests run it.
    return launch(playwright, "--js-flags=--wasm-tiering-budget=400000000")


@pytest.fixture
def host():
    with Host() as running:
        yield running


@pytest.fixture
def context(browser):
    """Every test also checks for uncaught errors, CSP violations and requests to other hosts."""
    context = new_context(browser)
    context.add_init_script(RANDOM_BY_ADDRESS)
    problems = []
    context.on("weberror", lambda event: problems.append(event.error))
    context.on("console", lambda line: "Content Security" in line.text and problems.append(line))
    context.on(
        "request",
        lambda request: (
            request.url.startswith(("http://127.0.0.1:", "blob:", "data:"))
            or problems.append(request.url)
        ),
    )
    yield context
    context.close()
    assert not problems


@pytest.fixture
def page(context):
    return context.new_page()
