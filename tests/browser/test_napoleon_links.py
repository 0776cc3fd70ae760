"""Sending and opening links, challenges and today's deals."""

import json
from datetime import datetime

from playwright.sync_api import expect

from bafuda.bots.version import BOTS_VERSION
from bafuda.links.challenge import Challenge
from bafuda.links.link import ChallengeLink, DealLink, RulesLink, Scorecard, read_link, write_link
from bafuda.napoleon import COMMON, Deal
from tests.browser.napoleon_screens import (
    MARKUP,
    STORAGE_V2,
    assert_fits,
    close,
    open_settings,
    read,
    restore,
    saved_by,
    upload,
)
from tests.browser.napoleon_table import button, fast_forward, hand, play_until, prompt
from tests.browser.pages import PHONE, assert_accessible
from tests.processes import ROOT

LINKS = read(ROOT / "tests/samples/links-v1.json")
KEPT = ROOT / "tests/samples/challenges-v1.json"
ROUTE = "#/napoleon?link="


def paste(page, text):
    button(page, "リンクを開く").click()
    page.get_by_role("textbox").fill(text)
    button(page, "開く").click()


def shared(page):
    """The link in the dialog, which its QR code holds too."""
    field = page.locator("dialog input[aria-label=リンク][aria-busy=false]")
    link = field.input_value()
    expect(page.get_by_role("img", name="リンクのQRコード")).to_have_attribute("data-qr", link)
    return link


def stored(page):
    return page.evaluate("({...localStorage})")


def column(page, who):
    return page.locator(f"dialog tbody td.{who}")


def test_rules_change_only_when_asked_and_a_bad_link_changes_nothing(visit, server):
    rules = COMMON.but(seats=6, min_bid=14)
    code = write_link(RulesLink(rules, MARKUP))
    page = visit(server, ROUTE + code[:-1], device=PHONE)
    expect(page.get_by_role("alert")).to_contain_text("途中で切れています")
    before = stored(page)
    button(page, "貼り付けて開く").click()
    page.get_by_role("textbox").fill(ROUTE + code[:9] + code[9:].swapcase())
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("文字が変わって")

    page.evaluate("(hash) => (location.hash = hash)", ROUTE + code)
    expect(page.get_by_role("dialog")).to_contain_text(f"6人 · {MARKUP}")
    page.reload()
    expect(page.get_by_role("dialog")).to_contain_text("いまの設定：12")
    assert_fits(page)
    assert_accessible(page)
    assert stored(page) == before

    button(page, "このルールで遊ぶ").click()
    open_settings(page, "ルール")
    button(page, "リンクで送る").click()
    assert read_link(shared(page)) == RulesLink(rules, MARKUP)
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(1)


def test_a_deal_pasted_into_the_file_is_reviewed_sent_on_and_played(visit, exported):
    page, sample = visit(exported, "#/napoleon"), LINKS["review"]
    deal, seat, _ = read_link(sample["code"])
    paste(page, f"見て「https://club.example/{ROUTE}{sample['code']}」")
    button(page, "検討を見る").click()
    expect(button(page, "検討")).to_have_attribute("aria-pressed", "true")
    button(page, "検討").click()
    page.get_by_role("slider").fill("20")
    button(page, "リンクで送る").click()
    position = shared(page)
    assert "file:" not in position
    assert read_link(position).deal.actions == deal.actions[:20]
    assert read_link(position).names == ()
    page.get_by_label("配り", exact=True).check()
    page.get_by_label("名前を入れる").check()
    sent = read_link(shared(page))
    assert (sent.deal.actions, sent.seat, sent.names[0]) == ((), seat, "プレイヤー1")

    close(page)
    close(page)
    button(page, "この配りを打つ").click()
    expect(page.locator("[data-card]")).to_have_count(10)
    assert set(hand(page)) == set(sample["hand"])


def test_a_position_opens_at_its_move_with_one_hand_and_names_as_text(visit, server):
    deal, seat, names = read_link(LINKS["position"]["code"])
    page = visit(server, ROUTE + write_link(DealLink(deal, seat, (MARKUP,) * len(names))))
    expect(page.get_by_role("dialog")).to_contain_text(MARKUP)
    button(page, "局面を見る").click()
    expect(page.get_by_role("slider")).to_have_value(str(len(deal.actions)))
    expect(button(page, "全員の手札")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("img")).to_have_count(0)


def test_a_challenge_is_played_compared_and_answered(visit, exported):
    rules = COMMON.but(seats=7, all_pass="forced_bid", min_bid=20, stop_when_lost=True)
    challenge = Challenge.of([Deal.shuffled(rules, seed=1, first=4)], 2, ["easy"] * 7)
    theirs = Scorecard(5, (3,), BOTS_VERSION + 1, name=MARKUP)
    page = visit(exported, ROUTE + write_link(ChallengeLink(challenge, (theirs,))), device=PHONE)
    expect(page.locator("th.friend")).to_have_text(MARKUP + "†")
    expect(column(page, "friend")).to_have_text("?")
    fast_forward(page)
    button(page, "打つ").click()
    prompt(page)
    assert set(hand(page)) == set(map(str, challenge.deals[0].dealt[2]))
    expect(button(page, "ヒント")).to_have_count(0)
    play_until(page, "card")

    button(page, "終了").click()
    button(page, "続きを打つ").click()
    assert prompt(page) == "card"

    # Leaving for a match does not let the deal begin again.
    button(page, "開始").click()
    button(page, "戻る").wait_for(state="detached")
    page.evaluate("(hash) => (location.hash = hash)", ROUTE + write_link(ChallengeLink(challenge)))
    button(page, "続きを打つ").click()
    button(page, "戻る").wait_for()
    assert prompt(page) == "card"
    play_until(page, "result")
    page.get_by_role("region", name="結果").locator(".primary").click()

    expect(column(page, "friend")).to_have_text("+3")
    expect(page.get_by_role("status").filter(has_text="同じ手札の")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    (kept,) = json.loads(stored(page)["bafuda.napoleon.challenges"])["value"]
    assert read_link(kept["pars"][0]["code"]).deal.dealt == challenge.deals[0].dealt
    button(page, "結果を送る").click()
    page.get_by_placeholder("名前").fill("葵")
    mine = Scorecard(kept["tag"], tuple(kept["scores"]), BOTS_VERSION, name="葵")
    assert read_link(shared(page)) == ChallengeLink(challenge, (theirs, mine))


def test_a_match_in_the_history_is_sent_and_the_answer_stands_beside_it(visit, server):
    page, storage = visit(server, "#/napoleon"), read(STORAGE_V2)
    for item in storage["indexedDB"]["bafuda.napoleon.matches"].values():
        item["value"]["levels"] = ["easy"] * len(item["value"]["record"]["players"])
    restore(page, storage)
    button(page, "履歴").click()
    page.locator("dialog li button").first.click()
    button(page.locator("dialog"), "成績").click()
    button(page, "挑戦状を送る").click()
    page.get_by_label("最後のラウンド").select_option("1")
    button(page, "挑戦状を作る").click()
    challenge, (own,) = read_link(shared(page))
    assert (len(challenge.deals), own.name) == (1, "")

    answer = Scorecard((own.tag + 1) % 100, (-7,), BOTS_VERSION, name="春")
    link = write_link(ChallengeLink(challenge, (own, answer)))
    page.evaluate("(hash) => (location.hash = hash)", ROUTE + link)
    expect(column(page, "friend")).to_have_text("\N{MINUS SIGN}7")
    expect(column(page, "you").get_by_role("button")).to_have_count(1)
    column(page, "master").get_by_role("button", name="名人").click()
    expect(page.get_by_label("視点").locator(":checked")).to_have_text("視点：名人")


def test_the_day_turns_at_midnight_in_japan(visit, server):
    page = visit(server, "#/napoleon", timezone_id="America/Los_Angeles")
    page.clock.set_fixed_time(datetime.fromisoformat("2026-12-26T23:59:59+09:00"))
    button(page, "今日の配り").click()
    expect(page.get_by_role("dialog", name="2026年12月26日の配り")).to_be_visible()
    page.clock.set_fixed_time(datetime.fromisoformat("2026-12-27T00:00:00+09:00"))
    expect(page.get_by_role("dialog", name="2026年12月27日の配り")).to_be_visible()


def test_todays_deals_wait_for_a_file_that_is_still_starting(visit, exported):
    page = visit(exported, "#/napoleon")
    button(page, "今日の配り").click()
    expect(button(page, "打つ").or_(page.locator("dialog [role=alert]"))).to_have_text("打つ")


def test_kept_challenges_open_and_travel_in_a_backup(visit, server):
    page = visit(server, "#/napoleon")
    restore(
        page,
        {"localStorage": {"bafuda.napoleon.challenges": KEPT.read_text("utf-8")}, "indexedDB": {}},
    )
    open_settings(page, "データ")
    backup = saved_by(page, "ファイルに保存")
    assert backup["games"]["napoleon"]["challenges"] == read(KEPT)["value"]

    other = visit(server, "#/napoleon")
    open_settings(other, "データ")
    upload(other, backup)
    other.wait_for_function("localStorage['bafuda.napoleon.challenges']")
    assert json.loads(stored(other)["bafuda.napoleon.challenges"]) == read(KEPT)
