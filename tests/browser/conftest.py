from functools import cache, partial

import pytest
from playwright.sync_api import Locator, Page, expect, sync_playwright

from tests.browser.pages import PATIENCE_MS, Host, Visits, launch_chromium, paint

expect.set_options(timeout=PATIENCE_MS)

# Each host, and the fixture that gives something with its `.url`.
HOSTS = {"server": "server", "file": "exported"}


@pytest.fixture(scope="session")
def export(bafuda, tmp_path_factory):
    """`export("name.html", *flags)` runs the real command, once, and gives the path."""

    @cache
    def run(name, *flags):
        target = tmp_path_factory.mktemp("書き出し") / name
        result = bafuda("export", target, *flags)
        assert result.returncode == 0, result.stderr
        return target

    return run


@pytest.fixture(scope="session")
def exported(export):
    """The single file with both games."""
    return Host("file", export("bafuda.html").as_uri())


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as tools:
        yield tools


@pytest.fixture(scope="session")
def browser(playwright):
    # A test is over before optimising Python's interpreter has paid for itself. Only the search
    # runs long enough for this budget, which is several times the usual one.
    hottest_only = "--js-flags=--wasm-tiering-budget=100000000"
    with launch_chromium(playwright, flags=[hottest_only]) as chromium:
        yield chromium


@pytest.fixture(autouse=True)
def screenshots_are_painted(monkeypatch):
    """Or two blank pictures would compare equal."""
    of_page, of_part = Page.screenshot, Locator.screenshot
    monkeypatch.setattr(Page, "screenshot", lambda page, **how: of_page(paint(page), **how))
    monkeypatch.setattr(
        Locator, "screenshot", lambda part, **how: paint(part.page) and of_part(part, **how)
    )


@pytest.fixture
def visit(browser):
    """`visit(server, "#/factor", lang="en", device=PHONE)` gives a page.

    The test fails if any of its pages throws, logs an error or asks another host for anything.
    """
    visits = Visits(browser, painted=False)
    yield visits
    assert visits.close() == []


@pytest.fixture(params=HOSTS)
def host(request):
    """Runs the test once on each host."""
    return Host(request.param, request.getfixturevalue(HOSTS[request.param]).url)


@pytest.fixture
def open_page(host, visit):
    """`open_page("#/napoleon")` is `visit` on each host in turn."""
    return partial(visit, host)
