"""The score pad and the season."""

import json
from collections import Counter

from playwright.sync_api import expect

from bafuda.napoleon import read_record
from tests.browser.napoleon_club import (
    SEASON,
    SEASON_STORAGE,
    begin_pad,
    expect_totals,
    first_tab,
    key,
    standings,
    touch,
)
from tests.browser.napoleon_screens import (
    MARKUP,
    STORAGE,
    assert_fits,
    close,
    open_settings,
    read,
    restore,
    sample_matches,
    saved_by,
    upload,
)
from tests.browser.napoleon_table import button, fast_forward, with_settings
from tests.browser.pages import PHONE, assert_accessible

SHORT_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}
FIVE = ["葵", "春", "Christopher", "=1+1", MARKUP]
COUNT_LINES = (
    "name => Math.round(name.scrollHeight / parseFloat(getComputedStyle(name).lineHeight))"
)


def test_a_deal_takes_five_touches_can_be_corrected_and_is_in_the_season(visit, exported):
    rules = {"stake": "by_bid", "no_trump": True, "min_bid": 8}
    page = visit(exported, "#/napoleon", device=SHORT_PHONE, script=with_settings(rules=rules))
    fast_forward(page)
    begin_pad(page, *FIVE)
    touch(page, "葵", "ノートランプ", 13, "春", 14)
    expect_totals(page, 6, 3, -3, -3, -3)
    touch(page, "Christopher", 11)
    page.reload()
    expect(page.locator(".names button")).to_have_text(["葵", "春", "なし", *FIVE[3:]])
    touch(page, "なし", 10)
    expect_totals(page, 7, 4, -7, -2, -2)
    assert page.locator("thead").get_by_text("Christopher").evaluate(COUNT_LINES) == 1
    assert_accessible(page)
    assert_fits(page)

    page.get_by_role("rowheader").get_by_role("button").first.click()
    correction = page.get_by_role("region", name="ラウンド1の訂正")
    button(correction.get_by_role("group", name="休み"), "春").click()
    expect(button(page, "保存")).to_be_disabled()
    touch(page, "=1+1", 12)
    assert_accessible(page)
    button(page, "保存").click()
    expect_totals(page, -2, 1, -1, -2, 4)

    close(page)
    close(page)
    button(page, "シーズン").click()
    assert standings(page) == dict(zip(FIVE, (-2, 1, -1, -2, 4), strict=True))
    with page.expect_download() as download:
        button(page, "Excelファイルに保存").click()
    assert [row[:3] for row in first_tab(download.value.path())] == [
        ["順位", "名前", "合計"],
        *([1, MARKUP, 4], [2, "春", 1], [3, "Christopher", -1], [4, "葵", -2], [4, "=1+1", -2]),
    ]


def test_people_come_and_go_and_take_turns_to_sit_out(visit, server):
    page = visit(
        server, "#/napoleon", device=SHORT_PHONE, script=with_settings(rules={"rounds": 2})
    )
    fast_forward(page)
    begin_pad(page, *"ABCD")
    touch(page, "A", 12, "B", 12)
    expect_totals(page, 1, 1, -1, -1)

    button(page, "メンバーとルール").click()
    page.get_by_label("5人目の名前").fill("ａ")
    expect(page.get_by_text("同じ名前の人がいます")).to_be_visible()
    page.get_by_label("5人目の名前").fill("E")
    page.get_by_label("Eの参加").select_option("休み")
    page.reload()
    expect(page.get_by_label("Eの参加")).to_have_value("waiting")
    assert_accessible(page)
    button(page, "保存").click()
    button(page.get_by_role("group", name="休み"), "A").click()
    touch(page, "E", 20, "なし", 20)
    expect_totals(page, 1, 0, -2, -2, 3)

    expect(page.get_by_role("heading", name="延長：ラウンド3")).to_be_visible()
    expect(key(page, "E")).to_be_in_viewport(ratio=1)
    button(page, "次の対戦").click()
    expect(page.get_by_role("heading", name="ラウンド1")).to_be_visible()
    expect(key(page, "E")).to_be_visible()
    expect(key(page, "A")).to_have_count(0)
    button(page, "メンバーとルール").click()
    button(page, "この対戦を削除").click()
    button(page.get_by_role("dialog", name="確認"), "削除").click()
    expect(page.locator("dialog li")).to_have_count(1)


def test_a_second_tab_does_not_write_over_the_first(visit, server):
    first = visit(server, "#/napoleon")
    fast_forward(first)
    begin_pad(first, *"ABCD")
    touch(first, "A", 12, "B")
    second = visit(server, "#/napoleon", beside=first)
    fast_forward(second)
    button(second, "得点帳").click()
    second.locator("dialog li button").click()
    touch(second, "C", 12, "なし", 12)
    expect_totals(second, -1, -1, 3, -1)

    touch(first, 12)
    expect(first.get_by_role("alert")).to_contain_text("別のタブ")
    button(first, "記録する").click()
    expect_totals(first, 0, 0, 2, -2)


def test_the_first_releases_matches_join_the_season(visit, server):
    page = visit(server, "#/napoleon")
    restore(page, read(STORAGE))
    totals = Counter()
    for kept in sample_matches():
        match = read_record(json.dumps(kept["record"]))
        names = [name if name == "葵" else f"{name} CPU" for name in match.players]
        totals.update(dict(zip(names, match.totals, strict=True)))
    button(page, "シーズン").click()
    assert standings(page) == totals


def test_the_seasons_samples_open_whole_and_spellings_merge_and_part(visit, server):
    sample = read(SEASON)["games"]["napoleon"]
    stored, page = visit(server, "#/napoleon"), visit(server, "#/napoleon", device=PHONE)
    restore(stored, read(SEASON_STORAGE))
    for each in (stored, page):
        open_settings(each, "データ")
    upload(page, read(SEASON))
    button(page, "入れ替える").click()
    expect(page.get_by_role("alert")).to_contain_text("読み込みました")
    for each in (stored, page):
        saved = saved_by(each, "ファイルに保存")["games"]["napoleon"]
        for part in ("matches", "pads", "spellings", "season"):
            assert saved[part] == sample[part]
    close(page)

    totals = Counter()
    for ledger in (*sample["pads"], *(match["ledger"] for match in sample["matches"])):
        for deal in ledger["deals"]:
            for person, score in zip(deal["people"], deal["scores"], strict=True):
                mark = " CPU" if person in ledger.get("bots", ()) else ""
                totals[ledger["names"][person] + mark] += score
    button(page, "シーズン").click()
    assert standings(page)["葵"] == totals["葵"] + totals["あおい"]
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("button", name="葵").click()
    button(page, "戻す").click()
    page.reload()
    page.get_by_role("combobox").select_option("あおい")
    assert_accessible(page)
    assert_fits(page)
    assert standings(page) == totals
    button(page, "統合する").click()
    page.go_back()
    assert "あおい" not in standings(page)
