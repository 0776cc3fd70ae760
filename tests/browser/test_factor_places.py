"""Back, a reload and a second press lose nothing in Factor Speed."""

from playwright.sync_api import expect

from tests.browser.factor_player import ALL_TWOS, Player, button, saved
from tests.browser.pages import PHONE

PRACTICE_LINK = "#/factor?class=1&mode=practice&levels=pro&strength=1&sound=off&portal=on&lang=ja"


def test_back_pauses_a_game_and_a_reload_finds_it_paused(open_page):
    page = open_page("#/factor", device=PHONE, script=saved(mode="time", numbers=ALL_TWOS))
    player = Player(page).start()
    seen = player.until(lambda seen: seen["number"] and seen["cards"] and seen)
    player.tap(seen["cards"][0])
    expect(page.locator("[data-chip]")).to_have_count(1)

    page.evaluate("history.back()")
    expect(page.get_by_text("ポーズ中")).to_be_visible()
    page.reload()
    button(page, "つづける").tap()
    expect(page.locator("[data-number]")).to_have_text(str(seen["number"]))
    expect(page.locator("[data-chip]")).to_have_count(1)

    button(page, "ポーズ").tap()
    button(page, "タイトルへ戻る").tap()
    expect(button(page, "スタート")).to_be_visible()
    assert page.evaluate("Object.keys(localStorage)") == ["bafuda.factor"]


def test_a_practice_link_reloads_to_the_same_number_and_back_shows_the_title(open_page):
    page = open_page(PRACTICE_LINK, lang=None)
    number = page.locator("[data-number]").inner_text()
    button(page, "ヒント").click()
    expect(page.get_by_text("ためしてみよう")).to_be_visible()
    page.reload()
    expect(page.locator("[data-number]")).to_have_text(number)
    expect(page.get_by_text("ためしてみよう")).to_be_visible()
    page.evaluate("history.back()")
    expect(button(page, "スタート")).to_be_visible()


def test_a_double_press_on_next_takes_no_hint(visit, server):
    page = visit(server, "#/factor", script=saved(numbers=[4, 8]))
    button(page, "れんしゅう").click()
    for left in (8, 4, 2)[page.locator("[data-number]").inner_text() == "4" :]:
        expect(page.locator("[data-number]")).to_have_text(str(left))
        page.locator("[data-prime='2']").click()
    button(page, "次へ").dblclick(delay=60)
    page.locator("[data-prime='2']").hover()
    expect(page.get_by_text("どれかな？")).to_be_visible()


def test_back_steps_out_of_the_help_and_a_reload_stays_in_it(visit, server):
    page = visit(server, "#/factor")
    button(page, "？").click()
    button(page, "倍数の見分け方").click()
    expect(button(page, "メニューへ戻る")).to_be_visible()
    page.reload()
    expect(button(page, "メニューへ戻る")).to_be_visible()
    page.evaluate("history.back()")
    expect(button(page, "あそびかた")).to_be_visible()


def test_the_class_form_remembers_its_choices(visit, server):
    page = visit(server, "#/factor")
    button(page, "クラスに配る").click()
    button(page, "ゲームの設定だけを配る").click()
    button(page, "タイムアタック").click()
    button(page, "プロ級").click()
    page.reload()
    for name in ("タイムアタック", "プロ級"):
        expect(button(page, name)).to_have_attribute("aria-pressed", "true")
