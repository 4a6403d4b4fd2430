import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import launch, new_context
from tests.support.host import Host


@pytest.fixture(scope="session")
def playwright():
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
