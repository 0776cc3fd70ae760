"""One game of each in Firefox from a file, and in WebKit, the engine of iPads, from the site."""

import re
import sys
import time
from contextlib import ExitStack

import pytest

from bafuda.napoleon import CLASSIC
from tests.browser.factor_player import ALL_TWOS, MousePlayer, play_out, saved
from tests.browser.napoleon_table import with_settings
from tests.browser.other_browsers import Display, Firefox, WebKit, press
from tests.browser.static_site import StaticSite
from tests.processes import wait_until

SHORT_RULES = CLASSIC.but(rounds=3, stop_when_lost=True)
SETTINGS = [
    saved(mode="time", numbers=ALL_TWOS),
    with_settings(rules=SHORT_RULES.to_json(), levels=["easy"] * 5),
]
# Passes, plays the first card that it may, and skips the pauses, which are timed by animations.
PLAY_NAPOLEON = """() => {
  Animation.prototype.play = function () {
    setTimeout(() => this.onfinish?.());
  };
  document.body.style.opacity = 0; // With no GPU, painting each frame would take most of the time.
  setInterval(() => {
    const wanted = ['パス', '次へ'];
    const buttons = [...document.querySelectorAll('section button:enabled')];
    const next =
      buttons.find((button) => wanted.includes(button.textContent.trim())) ??
      document.querySelector('[aria-label^=ジョーカーをどう] button, [data-card]:enabled');
    next?.click();
  }, 50);
}"""


def wait_for_text(browser, pattern):
    def shows():
        time.sleep(0.3)  # Each look costs the page a layout, and it has a game to play.
        return re.search(pattern, browser.evaluate("() => document.body.innerText"))

    wait_until(shows, pattern, seconds=200)


# WebKit's driver is part of WebKitGTK, which is made for Linux.
@pytest.fixture(scope="module", params=["firefox", *["webkit"] * (sys.platform == "linux")])
def elsewhere(request, export, tmp_path_factory):
    """A browser with its settings chosen, and the address of the games."""
    folder = tmp_path_factory.mktemp(request.param)
    with ExitStack() as running:
        if request.param == "firefox":
            browser, url = running.enter_context(Firefox(folder)), export("bafuda.html").as_uri()
        else:
            display = running.enter_context(Display(folder / "display"))
            url = running.enter_context(StaticSite(export("site"))).url
            browser = running.enter_context(WebKit(folder, display))
        browser.goto(url)
        browser.evaluate(f"() => {{ {';'.join(SETTINGS)} }}")
        yield browser, f"{url}?lang=ja"


def test_a_game_of_factor_speed(elsewhere):
    browser, url = elsewhere
    browser.goto(f"{url}&game=1#/factor")
    press(browser, "スタート")
    play_out(MousePlayer(browser))
    wait_for_text(browser, "お手つき 0回")


def test_a_match_of_napoleon_that_is_resumed_midway(elsewhere):
    browser, url = elsewhere
    browser.goto(f"{url}&game=2#/napoleon")
    press(browser, "開始")
    browser.evaluate(PLAY_NAPOLEON)
    wait_for_text(browser, "[23] / 3")
    browser.goto(f"{url}&game=3#/napoleon")
    browser.evaluate(PLAY_NAPOLEON)
    wait_for_text(browser, "対戦終了")
