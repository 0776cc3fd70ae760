"""Plays Factor Speed in Chromium as a child would: by looking, and with real touches."""

import json
from collections import Counter

from bafuda.factor.decks import factorise
from tests.processes import wait_until

# Every card is a 2, so a game on these numbers is short and any tap is right.
ALL_TWOS = [32768, 65536]

# A page that cannot run the light runtime has its server play the game.
ON_THE_SERVER = "delete window.WebAssembly"
_SKIP_MS = 400

_LOOK = """() => {
  const middle = (element) => {
    const box = element.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const still = (element) => !element.getAnimations().length;
  const named = (...names) => all('button').find((one) => names.includes(one.textContent.trim()));
  const next = named('次へ', 'Next');
  return {
    number: Number(all('[data-number]')[0]?.dataset.number ?? 0),
    chips: all('[data-chip]').map((chip) => Number(chip.textContent)),
    cards: all('[data-prime][aria-disabled=false]').filter(still).map((card) => ({
      player: Number(card.dataset.player), prime: Number(card.dataset.prime), ...middle(card),
    })),
    judging: all('.lifted').length > 0,
    next: next && still(next.closest('[role=dialog]')) ? middle(next) : null,
    over: all('[data-result]').length > 0,
  };
}"""


def saved(**settings):
    """A script for a device on which these settings were chosen earlier."""
    text = json.dumps({"version": 1, "value": settings})
    return f"localStorage['bafuda.factor'] ??= {json.dumps(text)}"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


class Player:
    """All the fingers on one screen."""

    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)
        self._resting = []
        self._has_clock = False

    def look(self):
        return self.page.evaluate(_LOOK)

    def start(self, name="スタート", real_time=False):
        """Unless in `real_time`, the page's clock will be put forward whenever the player waits."""
        if not real_time and not self._has_clock:
            self.page.clock.install()
            self._has_clock = True
        start = button(self.page, name)
        start.tap() if self.page.evaluate("navigator.maxTouchPoints") else start.click()
        return self

    def skip(self, ms=_SKIP_MS):
        """Let time pass for a game that runs in the page."""
        if self._has_clock:
            self.page.clock.run_for(ms)

    def rest(self, point):
        """Leave a finger on the glass from now on."""
        self._resting.append({"id": 10 + len(self._resting), "x": point["x"], "y": point["y"]})
        self._touch("touchStart", self._resting)

    def tap(self, *points):
        """Land a finger on each point in one instant, and lift them."""
        fingers = [{"id": n, "x": point["x"], "y": point["y"]} for n, point in enumerate(points)]
        self._touch("touchStart", self._resting + fingers)
        self._touch("touchEnd", fingers)

    def press(self, name):
        # Sooner, it could be taken for the second half of a double press.
        self.page.wait_for_function("!document.body.getAnimations().length")
        box = button(self.page, name).last.bounding_box()
        self.tap({"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2})

    def step(self):
        """Play a right card or press Next, if either can be done. True once the result shows."""
        seen = self.look()
        if seen["next"]:
            self.tap(seen["next"])
        elif (cards := right_cards(seen)) and not seen["judging"]:
            self.tap(cards[len(seen["chips"]) % len(cards)])
        elif not seen["over"]:
            self.skip()
        return seen["over"]

    def until(self, wanted):
        """Press Next, and play nothing, until `wanted` finds something in what is seen."""

        def found():
            seen = self.look()
            if result := wanted(seen):
                return result
            return self.tap(seen["next"]) if seen["next"] else self.skip()

        return wait_until(found, "the screen to get there")

    def _touch(self, kind, points):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


class MousePlayer(Player):
    """In real time, in any browser that can `evaluate` and `click`."""

    def __init__(self, browser):
        self.page, self._has_clock = browser, False

    def tap(self, point):
        self.page.click(point)


def right_cards(seen):
    unused = Counter(factorise(seen["number"])) - Counter(seen["chips"])
    return [card for card in seen["cards"] if card["prime"] in unused]


def wrong_cards(seen):
    """Cards that do not divide the number at all."""
    return [card for card in seen["cards"] if seen["number"] % card["prime"]]


def play_out(*players):
    """Play each screen's game to its result, side by side."""
    try:
        wait_until(lambda: min(player.step() for player in players), "the results", seconds=200)
    except TimeoutError as stuck:
        for player in players:
            stuck.add_note(player.page.evaluate("() => document.body.innerText"))
        raise
