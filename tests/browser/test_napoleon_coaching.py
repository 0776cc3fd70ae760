"""Hints, the two aids and the guided deal."""

import re

from playwright.sync_api import expect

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


def hint(page):
    button(page, "ヒント").click()
    shown = panel(page, "ヒント")
    expect(shown).to_contain_text(re.compile(r"おすすめ.*。.*\d+%", re.DOTALL))
    return shown


# The plates that a panel lies over, once the table has settled.
_COVERED = """async (panel) => {
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  const a = panel.getBoundingClientRect();
  return [...document.querySelectorAll('.plate')].filter((plate) => {
    const b = plate.getBoundingClientRect();
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  }).map((plate) => plate.ariaLabel);
}"""
PHONES = [(320, 568), (390, 664), (667, 375)]
LARGER = [(768, 1024), (1024, 768), (1280, 800)]


def covered(page, sizes, *panels):
    """The names of the seats that these panels hide at any of these sizes."""
    names = set()
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        for name in panels:
            names.update(panel(page, name).evaluate(_COVERED))
    return names


def test_a_hint_for_each_kind_of_move_and_the_deal_is_marked(open_page):
    page = open_page("#/napoleon", script=with_settings(levels=EASY))
    sit_down(page, [], stop_when_lost=True)
    expect(hint(page)).to_contain_text("パス")
    assert covered(page, PHONES[:1], "ヒント") == set()
    expect(panel(page, "ヒント").get_by_text("判定：")).to_be_in_viewport(ratio=1)
    assert covered(page, PHONES + LARGER, "ヒント", "競り") == set()
    bid_the_most(page)

    assert prompt(page) == "call"
    expect(panel(page, "ヒント")).to_be_hidden()
    expect(hint(page).get_by_role("heading")).to_contain_text("を指名")
    answer(page, "call")

    assert prompt(page) == "exchange"
    hint(page)
    advised = faces(page, "lit")
    assert len(advised) == 3
    for name in advised:
        card(page, name).click()
    button(page, "交換").click()

    assert prompt(page) == "card"
    hint(page)
    expect(page.locator(".held .tag", has_text="%")).to_have_count(len(playable(page)))
    assert len(faces(page, "lit")) == 1
    play_until(page, "result")
    assert "あなた" not in covered(page, LARGER, "結果")
    button(page, "成績").click()
    expect(page.get_by_role("dialog")).to_contain_text("ヒント：ラウンド1")


def test_the_aids_are_off_until_they_are_asked_for(visit, server):
    page = visit(server, "#/napoleon")
    sit_down(page, OPENING)
    expect(page.get_by_role("button", name=re.compile("待った|副官登場指示"))).to_have_count(0)
    expect(seat(page, "未見のカード")).to_have_count(0)
    assert faces(page, "other") == set()


def test_the_counter_counts_and_a_move_can_be_taken_back_but_not_past_the_widow(open_page):
    page = open_page("#/napoleon", script=with_settings(counter=True, takeBack=True))
    sit_down(page, OPENING)
    held, counter = hand(page), seat(page, "未見のカード")
    expect(counter).to_contain_text("切り札 7 (Q 10 6 5 4 3 2)")
    expect(button(page, "待った")).to_be_disabled()

    card(page, "HJ").click()
    expect(counter).to_contain_text("切り札 3")
    button(page, "待った").click()
    expect(counter).to_contain_text("切り札 7")
    assert (hand(page), faces(page, "pile")) == (held, set())
    expect(button(page, "待った")).to_be_disabled()


def test_the_guided_deal_teaches_by_doing_and_leads_to_a_review(open_page):
    page = open_page("#/napoleon")
    fast_forward(page)
    page.get_by_role("button", name="はじめての方へ").click()
    guide = page.get_by_role("complementary", name="案内")
    play_until(page, "auction")
    button(page, "パス").click()
    expect(guide).to_contain_text("♥\ufe0e13を宣言")
    for name in ("次のスート", "次のスート", "枚数を増やす", "宣言"):
        button(page, name).click()

    play_until(page, "exchange")
    assert set(playable(page)) == {"S4", "C4", "D3"}
    for lead in ("HJ", "HA", "S5"):
        play_until(page, "card")
        assert playable(page) == [lead]
        card(page, lead).click()
    expect(guide).to_contain_text("副官が現れました")
    expect(seat(page, "源蔵")).to_contain_text("副官")

    page.reload()
    fast_forward(page)
    play_until(page, "result")
    expect(guide).to_contain_text("おめでとう")
    button(page, "検討").click()
    expect(page.get_by_role("dialog")).to_contain_text("勝つ見込み")
