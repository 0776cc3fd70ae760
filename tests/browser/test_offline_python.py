"""The Python inside an exported file, held against this one."""

import base64
import json

from bafuda.bots import LEVELS
from tests.page.fake_page import FakePage, play_factor, play_napoleon

# The page would end a worker that is kept this busy behind its back, so its watch never ticks.
UNWATCHED = "window.setInterval = () => 0"


def first_deal_is_scored(match):
    return bool(match["sheet"])


def use_factor_speed(page):
    play_factor(page)
    page.create("practice", {"levels": ["pro"], "numbers": [], "weak": [7]})
    for prime in (2, 3, 5, 7, 11):
        page.move("hint", left=page.match["left"])
        page.move("divide", left=page.match["left"], prime=prime)
    assert page.ask("numbers", {"text": "１２、34\t97 4.5 🙂"})[-1]["type"] == "done"


def use_napoleon(page):
    play_napoleon(page, ["easy", "easy", "normal", "easy", "normal"], first_deal_is_scored)
    page.join(page.logs[page.room])
    record = json.dumps(page.match["record"], ensure_ascii=False).replace('"W"', '"髙橋"')
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp932"):
        file = base64.b64encode(record.encode(encoding)).decode()
        assert page.ask("replay", {"record": file, "base64": True})[-1]["type"] == "done"
    assert page.ask("replay", {"record": record, "deal": 0})[-1]["type"] == "done"
    assert page.ask("replay", {"record": record[:99]})[-1]["type"] == "refused"


def replies_in(visit, file, requests):
    page = visit(file.as_uri(), script=UNWATCHED)
    page.wait_for_function("performance.getEntriesByName('python-ready').length")
    return page.workers[0].evaluate("all => all.map((one) => handle(one))", list(requests))


def test_the_same_seeds_and_commands_give_the_same_log_and_views(visit, export):
    use_napoleon(here := FakePage())
    requests, replies = zip(*here.exchanges, strict=True)
    assert replies_in(visit, export("napoleon.html", "--game", "napoleon"), requests) == list(
        replies
    )


def test_the_light_runtime_gives_the_same_log_and_views_in_a_browser(visit, export):
    """`tests/page/test_light.py` has many more games, under Node."""
    use_factor_speed(here := FakePage())
    requests, replies = zip(*here.exchanges, strict=True)
    page = visit(export("factor.html", "--game", "factor").as_uri())
    page.wait_for_function("performance.getEntriesByName('python-ready').length")
    assert page.evaluate("requests => requests.map(lightHost.handle)", requests) == list(replies)


def test_every_bot_and_the_coach_think_as_they_do_here(visit, export):
    """So `master` and the coach have the search, which here is Numba's."""
    here = FakePage()
    play_napoleon(here, ["easy", *LEVELS], lambda match: match["deal"]["wins"])
    here.move("hint", step=here.match["step"])
    assert here.ask("hint", {"request": here.match["helps"]["hint_request"]})[-1]["type"] == "done"
    play_napoleon(here, ["easy"] * 5, first_deal_is_scored)
    deal = here.match["sheet"][0]["deal"]
    question = {"record": json.dumps(here.match["record"]), "deal": deal, "seat": 0}
    assert here.send("ask", topic="review", question=question)["messages"][0]["type"] == "answer"

    requests, replies = zip(*here.exchanges, strict=True)
    theirs = replies_in(visit, export("napoleon.html", "--game", "napoleon"), requests)
    assert theirs == list(replies)
