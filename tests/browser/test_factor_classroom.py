"""A teacher makes a class link, and a child's tablet opens it."""

import json
import re
from urllib.parse import urlsplit

import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.browser.factor_layout import layout_faults
from tests.browser.factor_player import Player, button, saved
from tests.browser.factor_sheets import long_sheet_faults
from tests.browser.pages import HOME_NETWORK, TABLET, assert_accessible
from tests.processes import ROOT

SAMPLE = (ROOT / "tests/samples/class-link-v1.txt").read_text(encoding="utf-8").strip()
SAMPLE_ROUTE = "#" + urlsplit(SAMPLE).fragment
SIDE = 400

_PIXELS = """async (svg, side) => {
  const image = new Image();
  const source = new XMLSerializer().serializeToString(svg);
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(side, side).getContext('2d');
  canvas.drawImage(image, 0, 0, side, side);
  const reds = canvas.getImageData(0, 0, side, side).data.filter((_, index) => index % 4 === 0);
  return Array.from(reds, (red) => String.fromCharCode(red)).join('');
}"""


def scan(page):
    """What a camera would read from the QR code on show."""
    pixels = page.get_by_role("img", name="QRコード").evaluate(_PIXELS, SIDE).encode("latin-1")
    (code,) = zxingcpp.read_barcodes(memoryview(pixels).cast("B", (SIDE, SIDE)))
    return code.text


def choose(page, group, name):
    button(page.get_by_role("group", name=group), name).click()


def address_box(page):
    return page.get_by_label("ゲームを公開しているアドレス")


def numbers_box(page):
    return page.get_by_label("先生の数（入力すると")


def stored(page, name):
    return json.loads(page.evaluate(f"localStorage['bafuda.{name}'] ?? '{{}}'")).get("value")


def test_a_teacher_makes_the_sample_link(open_page):
    page = open_page("#/factor")
    button(page, "クラスに配る").click()
    button(page, "ゲームの設定だけを配る").click()
    # The page is a file or on loopback, so it cannot offer its own address.
    expect(address_box(page)).to_have_value("")
    address_box(page).fill(page.url)
    expect(page.get_by_text("ほかの端末からは開けません")).to_be_visible()
    expect(button(page, "印刷する")).to_be_disabled()
    address_box(page).fill("school.example/maths/")

    expect(button(page, "MAX")).to_have_count(0)
    choose(page, "CPUのつよさ", "3")
    choose(page, "レベル", "上級")
    choose(page, "子どもの画面", "English")
    choose(page, "音", "なし")
    choose(page, "外部サイトへのリンク", "非表示")
    numbers_box(page).fill("数\n２６\n13\n1100\n46\n３２３、100000\n26")
    problems = ["13 素数なので", "46 素因数23を含みます", "100000 大きすぎます"]
    expect(page.locator("[data-piece]")).to_contain_text(["数", *problems])
    expect(button(page, "印刷する")).to_be_disabled()
    assert_accessible(page)
    button(page, "使えない数を取り除く").click()

    expect(page.get_by_role("textbox", name="配るリンク")).to_have_value(SAMPLE)
    assert scan(page) == SAMPLE
    assert stored(page, "factor") is None
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.get_by_text("Scan this")).to_be_visible()
    assert scan(page) == SAMPLE
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 1


def test_the_sample_link_sets_up_a_tablet_whole(open_page):
    page = open_page(SAMPLE_ROUTE, lang=None, device=TABLET, locale="ja", script=saved(mode="two"))
    expect(page.get_by_text("All set up for your class!")).to_be_visible()
    page.reload()
    expect(page.get_by_text("26, 1100, 323")).to_be_visible()
    assert stored(page, "factor") == {
        "mode": "cpu",
        "levels": ["beginner", "intermediate", "advanced"],
        "strength": 3,
        "numbers": [26, 1100, 323],
        "sound": False,
    }
    button(page, "Help").tap()
    expect(button(page, "How to play")).to_be_visible()
    expect(page.get_by_role("link")).to_have_count(0)
    button(page, "Back to title").tap()

    seen = Player(page).start("Start").until(lambda seen: seen["number"] and seen)
    assert seen["number"] in (26, 1100, 323)
    hand = page.locator("[data-prime]").evaluate_all("(all) => all.map((c) => +c.dataset.prime)")
    assert hand
    assert set(hand) <= {2, 5, 11, 13, 17, 19}


def test_on_a_school_network_the_link_points_there_and_can_be_copied(visit, start_server):
    server = start_server("--public-url", f"http://{HOME_NETWORK}")
    own_computer = visit(server, "#/factor")
    button(own_computer, "クラスに配る").click()
    button(own_computer, "ゲームの設定だけを配る").click()
    expect(address_box(own_computer)).to_have_value(re.compile(f"^http://{HOME_NETWORK}"))

    here = server.url.replace("127.0.0.1", HOME_NETWORK)
    page = visit(here, "#/factor")
    button(page, "クラスに配る").click()
    button(page, "ゲームの設定だけを配る").click()
    expect(address_box(page)).to_have_value(here)
    choose(page, "モード", "れんしゅう")
    numbers_box(page).fill(" ".join(str(2**a * 3**b) for a in range(1, 8) for b in range(1, 7)))
    button(page, "リンクをコピー").click()
    link = scan(page)
    address_box(page).clear()
    page.keyboard.press("ControlOrMeta+v")
    expect(address_box(page)).to_have_value(link)

    page.go_back()
    for name in ("この授業をつくる", "結果を集める"):
        button(page, name).click()
    expect(page.get_by_text("カメラを直接使えません")).to_be_visible()

    tablet = visit(link, lang=None, device=TABLET)
    expect(tablet.locator("[data-prime]")).to_have_count(2)
    expect(button(tablet, "ヒント")).to_be_visible()


def test_a_link_overrides_what_the_last_child_left_on_the_tablet(visit, server):
    link = "#/factor?class=1&mode={}&levels=pro&strength=1&sound=off&portal=on&lang=ja"
    left = saved(mode="time", timeLevel="beginner", cards=10)
    page = visit(server, link.format("practice"), lang=None, script=left)
    expect(page.get_by_text("プロ級")).to_be_visible()
    expect(button(page, "ヒント")).to_be_visible()
    page.goto(server.url + link.format("two"))
    expect(page.get_by_text("1P:18枚 2P:18枚")).to_be_visible()


@pytest.mark.parametrize(
    ("route", "said"),
    [
        (SAMPLE_ROUTE[: SAMPLE_ROUTE.index("1100") + 3], "cut short or damaged"),
        (SAMPLE_ROUTE.replace("class=1", "class=2"), "made by a newer Bafuda"),
        (SAMPLE_ROUTE.replace("1100", "46"), "46: It has the prime factor 23"),
    ],
)
def test_a_bad_link_says_why_and_changes_no_setting(visit, server, route, said):
    page = visit(server, route, lang="en", script=saved(mode="two", numbers=[6, 8]))
    expect(page.get_by_text(said)).to_be_visible()
    expect(page.get_by_text("6, 8")).to_be_visible()
    expect(button(page, "Two players")).to_have_attribute("aria-pressed", "true")
    assert stored(page, "factor").get("sound", True)


def test_the_teachers_numbers_fit_the_title_and_can_be_removed(visit, server):
    page = visit(server, "#/factor", script=saved(numbers=[2**power for power in range(2, 17)]))
    expect(page.get_by_text("先生の数（15こ）")).to_be_visible()
    assert layout_faults(page) == []
    button(page, "やめる").click()
    button(page.get_by_role("dialog"), "やめる").click()
    expect(button(page, "初級")).to_have_attribute("aria-pressed", "true")


def test_the_form_fits_every_screen(visit, server):
    page = visit(server, "#/factor")
    button(page, "クラスに配る").click()
    button(page, "ゲームの設定だけを配る").click()
    address_box(page).fill("school.example")
    numbers_box(page).fill("12 46 " + "9" * 40)
    expect(button(page, "使えない数を取り除く")).to_be_visible()
    assert long_sheet_faults(page) == []
