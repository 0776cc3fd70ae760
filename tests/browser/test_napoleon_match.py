"""Whole matches and deals of Napoleon, by each means of input, and through a crash."""

from playwright.sync_api import expect

from bafuda.napoleon import CLASSIC
from tests.browser.napoleon_table import (
    EASY,
    OPENING,
    answer,
    bid_the_most,
    button,
    card,
    faces,
    fast_forward,
    hand,
    panel,
    play_until,
    playable,
    prompt,
    seat,
    sit_down,
    with_settings,
)
from tests.browser.pages import PHONE

# With a bid of twenty, these rules end a deal within a few tricks.
SHORT_DEALS = with_settings(rules=CLASSIC.but(rounds=2, stop_when_lost=True).to_json())


def start(page):
    fast_forward(page)
    button(page, "開始").click()


def changes_of_score(page):
    texts = panel(page, "結果").locator("li b").all_inner_texts()
    return [int(text.replace("−", "-")) for text in texts]


def assert_matches_counted(page, count):
    page.keyboard.press("Escape")
    button(page, "統計").click()
    expect(page.locator("dt:text-is('対戦数') + dd")).to_have_text(str(count))


def test_a_whole_match_by_mouse(open_page):
    page = open_page("", script=with_settings(levels=EASY))
    page.get_by_role("link", name="ナポレオン", exact=True).click()
    start(page)
    own_total = 0
    for number in range(1, 5):
        play_until(page, "result")
        expect(panel(page, "戦況")).to_contain_text(f"{number} / 5")
        changes = changes_of_score(page)
        assert sum(changes) == 0
        own_total += changes[0]
        answer(page, "result")
        expect(panel(page, "結果")).to_be_hidden()
    play_until(page, "result", "dialog")
    own_total += changes_of_score(page)[0]

    expect(page.get_by_role("dialog", name="成績")).to_contain_text("対戦終了")
    shown = f"{own_total:+}".replace("-", "−") if own_total else "0"
    expect(seat(page, "あなた").locator(".figures b")).to_have_text(f"得点{shown}")
    assert_matches_counted(page, 1)


def test_a_deal_as_napoleon_by_keyboard_alone(open_page):
    page = open_page("#/napoleon")
    fast_forward(page)
    press = page.keyboard.press
    button(page, "開始").wait_for()
    press("Tab")
    press("Enter")
    bid_the_most(page)

    assert prompt(page) == "call"
    options = page.get_by_role("option")
    expect(options).to_have_count(53)
    for key in ("ArrowDown", "ArrowDown", "ArrowRight"):
        press(key)
    called = (
        page.get_by_role("option", selected=True).get_by_role("img").get_attribute("aria-label")
    )
    assert called.startswith("ハート")
    press("Space")

    assert prompt(page) == "exchange"
    expect(panel(page, "戦況").get_by_role("img", name=called)).to_be_visible()
    dealt = hand(page)
    for key in ("ArrowDown", "ArrowDown", "Space"):  # Unselected again: nothing to confirm yet.
        press(key)
    for _ in range(3):
        press("ArrowRight")
        press("ArrowDown")
    press("Space")
    assert prompt(page) == "card"
    assert set(dealt) - set(hand(page)) == set(dealt[1:4])

    while (asked := prompt(page)) != "result":
        press("ArrowUp" if asked == "joker" or len(hand(page)) % 2 else "Space")
    expect(panel(page, "結果")).to_contain_text("宣言20枚")
    press("Enter")
    expect(panel(page, "戦況")).to_contain_text("2 / 5")


def test_a_deal_by_touch_on_a_phone(open_page):
    page = open_page("#/napoleon", device=PHONE)
    sit_down(page, OPENING[:5], exchange="pickup")
    for _ in range(2):
        assert prompt(page) == "call"
        page.get_by_role("option", name="スペードのエース").tap()
    assert prompt(page) == "exchange"
    for box in (each.bounding_box() for each in page.get_by_role("button").all()):
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= 390 - box["width"] + 0.5
    answer(page, "exchange", lambda target: target.tap())

    while (asked := prompt(page)) != "result":
        if asked == "joker":
            button(page, "切り札請求").tap()
            continue
        held, chosen = hand(page), playable(page)[0]
        card(page, chosen).tap()
        assert (hand(page), prompt(page)) == (held, "card"), "the first tap only raises it"
        card(page, chosen).tap()
    assert sum(changes_of_score(page)) == 0
    assert page.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]


def test_a_tap_counts_while_another_finger_rests_on_the_glass(visit, server):
    page = visit(server, "#/napoleon", device=PHONE)
    sit_down(page, OPENING)
    box = card(page, "HA").bounding_box()
    resting = {"id": 0, "x": 195, "y": 300}
    tapping = {"id": 1, "x": box["x"] + 20, "y": box["y"] + 20}
    glass = page.context.new_cdp_session(page)
    touches = [("touchStart", [resting, tapping]), ("touchEnd", [tapping])]
    for kind, points in [("touchStart", [resting]), *touches, *touches]:
        glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(card(page, "HA")).to_have_count(0)


def test_a_killed_server_resumes_at_the_same_card_and_the_result_counts_once(visit, start_server):
    server = start_server()
    page = visit(server, "#/napoleon", script=SHORT_DEALS)
    start(page)
    bid_the_most(page)
    play_until(page, "card")
    before = hand(page), faces(page, "widow")

    server.restart()
    page.reload()
    assert prompt(page) == "card"
    assert (hand(page), faces(page, "widow")) == before

    # A card that is played while the server is down goes in when it is back.
    fast_forward(page)
    server.kill()
    card(page, before[0][-1]).click()
    server.start()
    play_until(page, "result")
    answer(page, "result")
    bid_the_most(page)
    play_until(page, "result", "dialog")
    expect(page.get_by_role("dialog", name="成績")).to_be_visible()

    server.restart()
    page.reload()
    expect(page.get_by_role("dialog", name="成績")).to_contain_text("対戦終了")
    assert_matches_counted(page, 1)


def test_a_match_can_be_left_resumed_and_moved_to_another_tab(open_page):
    page = open_page("#/napoleon")
    start(page)
    assert prompt(page) == "auction"
    dealt = hand(page)
    button(page, "開始").click()
    button(page, "いいえ").click()
    sit_down(page, OPENING)  # Playing on from a record leaves the match where it was.
    button(page, "終了").click()
    page.get_by_role("link", name="ナポレオン", exact=True).click()
    button(page, "続きから").click()
    assert (prompt(page), hand(page)) == ("auction", dealt)

    other = open_page("#/napoleon", beside=page)
    assert (prompt(other), hand(other)) == ("auction", dealt)
    button(other, "開始").click()
    button(other, "新しく始める").click()
    assert prompt(other) == "auction"
    fresh = hand(other)
    other.reload()
    assert (prompt(other), hand(other)) == ("auction", fresh)
    assert fresh != dealt
