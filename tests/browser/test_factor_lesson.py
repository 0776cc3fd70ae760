"""A pupil's side of a lesson."""

import json

from playwright.sync_api import expect

from bafuda.classroom.finding import find_results
from bafuda.classroom.keys import write_key
from bafuda.classroom.lesson import Dealer, numbers_of
from bafuda.factor.exercise import Mark
from tests.browser.factor_layout import layout_faults
from tests.browser.factor_player import button, saved
from tests.browser.factor_pupil import Pupil, lesson_route
from tests.browser.factor_sheets import long_sheet_faults
from tests.browser.pages import PHONE, assert_accessible
from tests.classroom.pupils import lesson, own
from tests.processes import ROOT

HIDE = """hidden => {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}"""


def starting_with(numbers, **changes):
    """A lesson of five on these two numbers, in this order."""
    lessons = (own(numbers, count=5, seed=seed, **changes) for seed in range(20))
    return next(one for one in lessons if numbers_of(one)[0] in (numbers[0][0], tuple(numbers[0])))


def result_of(code, of):
    (found,) = find_results(code, [of])
    return found.result


def test_a_lesson_from_its_link_to_its_code_through_a_reload_and_on_to_the_next_pupil(open_page):
    given = starting_with([[46], [12]])
    page = open_page(lesson_route(given), lang=None, device=PHONE, locale="en")
    expect(button(page, "スタート")).to_be_disabled()
    for name in ("3", "5", "スタート"):
        button(page, name).tap()
    pupil, says = Pupil(page), page.get_by_role("main").get_by_role("status")

    button(page, "素数！").tap()
    expect(says).to_contain_text("まだ 2で われるよ")
    pupil.play(2, 3)
    expect(says).to_contain_text("23は 3で わりきれない")
    page.reload()
    expect(says).to_contain_text("23は 3で わりきれない")
    expect(page.get_by_role("link")).to_have_count(0)
    assert_accessible(page)
    pupil.stop()
    expect(says).to_contain_text("46=2×23")

    code = pupil.next().finish()
    result = result_of(code, given)
    assert (result.pupil, result.marks) == (35, (Mark((3,), (2,)), *[Mark()] * 4))
    expect(page.get_by_role("img", name="けっかの QRコード")).to_have_attribute("data-qr", code)
    assert_accessible(page)
    page.reload()
    button(page, "つぎの人").tap()
    assert pupil.sit("３６").terms == [46]


def test_a_typed_code_opens_a_lesson_in_its_register_and_a_mistyped_one_is_caught(visit, server):
    given = lesson(deck="beginner", register="middle", count=5)
    given = next(one for seed in range(999) if numbers_of(one := given | {"seed": seed})[0] == 12)
    code, page = write_key(given), visit(server, "#/factor")
    button(page, "コードを いれる").click()
    page.get_by_role("textbox").fill(code[:-1] + ("2" if code[-1] != "2" else "3"))
    button(page, "ひらく").click()
    expect(page.get_by_role("alert")).to_contain_text("コードが ちがうみたい")
    page.get_by_role("textbox").fill(f"{code[:4].lower()} {code[4:]}")
    button(page, "ひらく").click()
    expect(page.get_by_label("出席番号")).to_be_visible()
    Pupil(page).sit(1).solve()
    expect(page.locator("[data-answer]")).to_have_text("12=2×2×3 =2²×3")
    expect(page.locator("[data-reading]")).to_have_count(0)


def test_a_teachers_code_typed_on_the_home_page_leads_to_factor_speed(visit, server):
    for code, shown in (
        (write_key(lesson()).lower(), "出席番号"),
        ("012 345", "じゅぎょうは ないよ"),
    ):
        page = visit(server)
        page.get_by_label("友だちの部屋に入る").fill(code)
        page.keyboard.press("Enter")
        expect(page.get_by_text(shown)).to_be_visible()


def test_a_pupil_who_has_tried_every_card_is_shown_the_way_on(visit, server):
    page = visit(server, lesson_route(starting_with([[29], [12]])))
    pupil, way_on = Pupil(page).sit(1), button(page, "素数！")
    assert pupil.terms == [29]
    expect(way_on).not_to_contain_class("called")
    pupil.play(2, 3, 5, 7)
    expect(way_on).to_contain_class("called")


def test_a_race_deals_its_seeded_hands_and_its_watch_stops_while_it_is_hidden(visit, server):
    given = starting_with([[18, 24], [14, 21]], topic="gcd", activity="race")
    page = visit(server, lesson_route(given))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    pupil = Pupil(page).sit(7)
    expect(page.locator("[data-prime] text")).to_have_text([str(n) for n in Dealer(given).hand(0)])
    page.clock.run_for(3000)
    page.evaluate(HIDE, True)
    expect(page.locator("[data-number]")).to_have_count(0)
    page.clock.run_for(60_000)
    page.evaluate(HIDE, False)
    button(page, "つづける").click()
    pupil.play(2).stop()
    expect(page.locator("[data-answer] dd")).to_have_text(["2×3=6", "2×3×3×4=72"])
    expect(page.locator("[data-clue='3']")).to_be_visible()
    result = result_of(pupil.next().finish(), given)
    assert (result.hundredths, result.marks[0]) == (800, Mark(overlooked=(3,)))


def test_a_pupil_who_is_out_of_time_gets_a_code_and_a_second_try_does_not_lose_it(visit, server):
    given = starting_with([[46], [12]])
    page = visit(server, lesson_route(given), device=PHONE)
    pupil, code = Pupil(page).sit(3), page.locator("[data-result-code]")
    button(page, "ポーズ").tap()
    expect(page.get_by_role("main").get_by_role("button")).to_have_text(["< 3番", "つづける"])
    button(page, "つづける").tap()
    pupil.solve().next()
    button(page, "ポーズ").tap()
    expect(page.locator("[data-number]")).to_have_count(0)
    assert layout_faults(page) == []
    button(page, "ここで おわる").tap()
    first = code.inner_text()
    assert result_of(first, given).marks == (Mark(),)

    button(page, "もう一度").tap()
    expect(page.locator("[data-turn]")).to_have_text("1/5")
    page.reload()
    button(page, "ポーズ").tap()
    button(page, "前の けっかに もどる").tap()
    expect(code).to_have_attribute("data-result-code", first)


def test_a_file_with_a_lesson_in_it_opens_on_that_lesson(visit, export, tmp_path):
    text = export("factor-speed.html", "--game", "factor").read_text(encoding="utf-8")
    key = write_key(starting_with([[18, 24], [8, 15]], topic="fractions", language="en"))
    path = tmp_path / "lesson.html"
    path.write_text(text.replace('"host":', f'"lesson": "{key}", "host":', 1), encoding="utf-8")
    assert path.stat().st_size < 1_000_000
    page = visit(path.as_uri(), lang=None)
    pupil = Pupil(page).sit(1).solve()
    expect(page.locator("[data-answer]").get_by_role("img", name="3 over 4")).to_be_visible()
    pupil.next()
    button(page, "No more").click()
    expect(page.get_by_text("is in lowest terms")).to_be_visible()


def test_a_link_that_was_cut_short_says_so(visit, server):
    page = visit(server, lesson_route(own([[6], [8]]))[:-2])
    expect(page.get_by_role("alert")).to_contain_text("リンクが とちゅうで 切れているか")
    button(page, "タイトルへ戻る").click()
    expect(button(page, "スタート")).to_be_visible()


def test_the_sample_of_a_stored_try_goes_on_where_it_was(visit, server):
    sample = (ROOT / "tests/samples/factor-tries-v1.json").read_text(encoding="utf-8")
    (kept,) = json.loads(sample)["value"]
    script = (
        f"localStorage['bafuda.factor.tries'] = {json.dumps(sample)}; Date.now = () => {kept['at']}"
    )
    page = visit(server, f"#/factor?lesson={kept['key']}", script=script)
    Pupil(page).sit(12)
    expect(page.locator("[data-turn]")).to_have_text("2/5")
    expect(page.locator("[data-clue]")).to_be_visible()


def test_the_most_crowded_moments_fit_every_screen(visit, server):
    given = starting_with([[360, 504], [546, 910]], topic="gcd")
    page = visit(server, lesson_route(given), device=PHONE)
    button(page, "1").wait_for()
    faults = {"class number": layout_faults(page)}
    pupil = Pupil(page).sit(99).play(2, 2, 2).stop()
    faults["too early"] = layout_faults(page)
    pupil.solve()
    size = page.locator("[data-answer] b").first.evaluate("b => getComputedStyle(b).fontSize")
    assert float(size.removesuffix("px")) >= 24
    faults["ladder"] = layout_faults(page)
    pupil.next().finish()
    faults["result"] = long_sheet_faults(page)
    assert faults == {moment: [] for moment in faults}, faults


def test_the_title_chooses_a_topic_for_practice_and_for_a_race(visit, server):
    page = visit(server, "#/factor", script=saved(mode="two", levels=["intermediate"]))
    page.get_by_role("button", name="もんだい").click()
    for name in ("約分", "教科書 きほん", "けってい"):
        button(page.get_by_role("dialog"), name).click()
    button(page, "れんしゅう").click()
    top, bottom = Pupil(page).terms
    Pupil(page).solve()
    expect(page.locator("[data-answer]").get_by_role("img").first).to_have_accessible_name(
        f"{bottom}分の{top}"
    )
    button(page, "< タイトル").click()
    button(page, "スタート").click()
    expect(page.locator(".fractions [data-number]")).to_have_count(2)
