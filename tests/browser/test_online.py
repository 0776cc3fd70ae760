"""Friends in one room, each in a browser of their own."""

from playwright.sync_api import expect

from tests.browser import factor_player
from tests.browser.napoleon_table import (
    PROMPT,
    answer,
    button,
    fast_forward,
    hand,
    with_settings,
)
from tests.browser.pages import HOME_NETWORK, PHONE, assert_accessible
from tests.processes import wait_until
from tests.server.secrecy import check_frames
from tests.server.storage import SqliteLogs

# A bid of twenty is soon out of reach, which keeps a whole match short.
SHORT_RULES = {"rounds": 2, "min_bid": 20, "stop_when_lost": True}
SHORT_DEALS = with_settings(rules=SHORT_RULES)
# Without a GPU, painting is most of what six browsers cost.
SMALL = {"viewport": {"width": 360, "height": 640}}
KEEP_FRAMES = """window.frames_read = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener('message', ({ data }) => frames_read.push(data));
  }
};"""


def make_room(page, name="あおい"):
    button(page, "部屋を作る").click()
    page.get_by_label("あなたの名前").fill(name)
    button(page, "部屋を作る").click()
    return page.locator("[data-room]").get_attribute("data-room")


def enter(page, name):
    page.get_by_label("あなたの名前").fill(name)
    button(page, "部屋に入る").click()
    expect(page.get_by_label("あなたの名前")).to_have_count(0)
    return page


def asking(page):
    return page.evaluate(PROMPT)


def take_turns(players, is_done):
    """Whoever is asked answers. The host opens the bidding, so that no deal is void."""

    def step():
        for page in players:
            asked = asking(page)
            if (
                asked == "auction"
                and page is players[0]
                and "まだいません" in page.inner_text("main")
            ):
                button(page, "宣言").click()
            elif asked == "result" and not button(page, "次へ").count():
                continue
            elif asked not in (None, "dialog"):
                answer(page, asked)
        return is_done()

    wait_until(step, "the players to get there", seconds=220)


def test_five_people_play_a_match_and_none_is_sent_a_hidden_card(server, visit):
    host = visit(server, "#/napoleon", device=SMALL, script=f"{SHORT_DEALS};{KEEP_FRAMES}")
    code = make_room(host)
    guests = [
        enter(visit(server, f"#/room/{code}", device=SMALL, script=KEEP_FRAMES), name)
        for name in "BCDEF"
    ]
    players, spectator = [host, *guests[:4]], guests[4]
    expect(host.get_by_role("heading", name="観戦中")).to_be_visible()
    for page in (host, *guests):
        fast_forward(page)
    button(host, "開始").click()

    take_turns(players, lambda: all(asking(page) == "dialog" for page in players))
    assert hand(spectator) == []
    log = SqliteLogs(server.folder).read(code)
    for page in (host, *guests):
        assert check_frames(log, page.evaluate("frames_read")) > 20

    expect(guests[0].get_by_text("再戦はホストが始めます")).to_be_attached()
    host.get_by_role("dialog").get_by_role("button", name="もう一度").click()
    for page in players:
        expect(page.locator("[data-card]")).to_have_count(10)


def test_a_seat_follows_its_token_and_a_latecomer_takes_a_bots(server, visit):
    host = visit(server, "#/napoleon", device=SMALL, script=SHORT_DEALS)
    code = make_room(host)
    guest = enter(visit(server, f"#/room/{code}"), "はる")
    button(host, "開始").click()
    expect(guest.locator("[data-card]")).to_have_count(10)
    cards = hand(guest)

    newer = visit(server, f"#/room/{code}", beside=guest)
    expect(newer.locator("[data-card]")).to_have_count(10)
    assert hand(newer) == cards
    button(guest, "ここで続ける").click()
    expect(newer.get_by_role("alert")).to_contain_text("別のタブ")
    newer.close()
    guest.close()

    late = enter(visit(server, f"#/room/{code}", device=SMALL), "りん")
    button(late, "部屋").click()
    button(late.get_by_role("listitem").filter(has_text="源蔵（ボット）"), "次から入る").click()
    assert_accessible(late)
    button(host, "部屋").click()
    button(host, "代打ちを頼む").click()
    button(host, "ナイス！").click()
    expect(late.get_by_role("log", include_hidden=True).last).to_contain_text("あおい ナイス！")
    late.keyboard.press("Escape")
    for page in (host, late):
        fast_forward(page)
    take_turns([host, late], lambda: len(hand(late)) == 10)
    expect(host.get_by_text("りん").first).to_be_visible()


def test_the_lobby_on_a_home_network(start_server, visit):
    server = start_server("--public-url", f"http://{HOME_NETWORK}/")
    home = f"http://{HOME_NETWORK}:{server.port}/"
    host = visit(home, "#/napoleon")
    code = make_room(host, "<b>葵</b>")
    expect(host.locator("[data-qr]")).to_have_attribute(
        "data-qr", f"http://{HOME_NETWORK}/#/room/{code}"
    )

    guest = visit(home, device=PHONE)
    guest.get_by_label("友だちの部屋に入る").fill("AAAAAA")
    button(guest, "入る").click()
    expect(guest.get_by_role("alert")).to_contain_text("見つかりません")
    full_width = "".join(chr(ord(sign) + 0xFEE0) for sign in code.lower())
    guest.get_by_label("友だちの部屋に入る").fill(full_width)
    button(guest, "入る").click()
    assert_accessible(guest)
    enter(guest, "はる")
    expect(guest.get_by_role("status").first).to_contain_text("<b>葵</b> さん")

    host.get_by_label("最低宣言枚数").select_option("14")
    host.get_by_label("3番の席のボットの強さ").select_option("easy")
    expect(guest.get_by_label("最低宣言枚数")).to_have_value("14")
    expect(guest.get_by_label("最低宣言枚数")).to_be_disabled()
    expect(guest.get_by_text("やさしい")).to_be_visible()
    for page in (host, guest):
        assert_accessible(page)

    third = enter(visit(home, f"#/room/{code}"), "りん")
    expect(button(host, "退室させる")).to_have_count(2)
    button(host, "退室させる").last.click()
    host.get_by_role("dialog").get_by_role("button").last.click()
    expect(third.get_by_role("alert")).to_contain_text("退室になりました")
    button(host, "部屋を出る").click()
    expect(button(guest, "開始")).to_be_visible()


def test_a_loopback_address_is_never_offered_as_an_invitation(server, visit):
    page = visit(server, "#/factor")
    make_room(page)
    expect(page.get_by_text("bafuda serve --host 0.0.0.0")).to_be_visible()
    assert "127.0.0.1" not in page.inner_text("main")
    assert page.locator("[data-qr]").count() == 0


def test_two_devices_race_each_from_the_bottom_of_their_screen(server, visit):
    twos = factor_player.saved(numbers=factor_player.ALL_TWOS)
    host = visit(server, "#/factor", device=PHONE, script=twos)
    guest = enter(visit(server, f"#/room/{make_room(host)}", device=PHONE), "はる")
    players = [
        factor_player.Player(host).start("開始", real_time=True),
        factor_player.Player(guest),
    ]
    for number, player in enumerate(players, 1):
        cards = player.until(lambda seen: seen["number"] and seen["cards"])
        assert {(card["player"], card["y"] > 422) for card in cards} == {(number, True)}
    factor_player.play_out(*players)
    button(host, "もう一度").wait_for()
    assert button(guest, "もう一度").count() == 0

    result = guest.locator("[data-result] dl").inner_text()
    players[0].press("部屋を出る")
    button(guest, "もう一度").wait_for()
    assert guest.locator("[data-result] dl").inner_text() == result
