import json

from playwright.sync_api import expect

from bafuda.factor.view import PlayerView
from bafuda.room.games.factor.messages import FactorView
from tests.browser.factor_layout import layout_faults
from tests.browser.factor_player import Player, button, play_out, saved
from tests.browser.pages import HOME_NETWORK, PHONE, TABLET


def enter(page, name):
    page.get_by_label("あなたの名前").fill(name)
    page.keyboard.press("Enter")
    return Player(page)


def record_games(page):
    """Every view of a game that is sent to the page, from its next load on."""
    games = []

    def keep(frame):
        if game := json.loads(frame).get("view", {}).get("match"):
            games.append(game)

    page.on("websocket", lambda socket: socket.on("framereceived", keep))
    return games


def bottom_player(page):
    cards = page.locator("[data-player]").all()
    return max(cards, key=lambda card: card.bounding_box()["y"]).get_attribute("data-player")


def test_a_room_has_the_games_colours_and_words_and_the_home_page_its_own(visit, start_server):
    server = start_server("--public-url", f"http://{HOME_NETWORK}/")
    page = visit(server, "#/factor")
    ink = page.get_by_role("main").evaluate("main => getComputedStyle(main).color")
    button(page, "部屋を作る").click()
    enter(page, "Ren")
    expect(page.get_by_role("heading", name="友だちを よぼう")).to_have_css("color", ink)
    expect(button(page, "開始").locator("[data-reading=かいし]")).to_be_attached()

    invitation = page.locator("[data-qr]").get_attribute("data-qr")
    guest = visit(server, invitation[invitation.index("#") :])
    expect(guest.get_by_text("この へやの 人だけに 見えるよ。")).to_be_visible()
    expect(guest.get_by_role("main")).to_have_css("color", ink)

    button(page, "部屋を出る").click()
    expect(page.get_by_role("link", name="ホーム")).to_be_visible()
    expect(page.get_by_role("main")).to_have_css("color", ink)
    page.get_by_role("link", name="ホーム").click()
    expect(page.get_by_role("heading", name="場札")).not_to_have_css("color", ink)
    expect(page.get_by_label("友だちの部屋に入る")).to_be_visible()


def test_two_devices_play_while_a_third_watches(visit, server):
    first = visit(server, "#/factor", device=PHONE, script=saved(numbers=[256, 512], cards=10))
    button(first, "部屋を作る").tap()
    host = enter(first, "はるか" * 6)
    first.wait_for_url("**/room/*")
    route = "#" + first.url.split("#")[1]
    second = visit(server, route, device=TABLET)
    games = record_games(second)
    guest = enter(second, "Ren")
    expect(second.get_by_text("1P:10枚 2P:26枚")).to_be_visible()
    button(first, "開始").tap()
    third = visit(server, route, device=PHONE)
    watcher = enter(third, "Sora")

    expect(third.locator("[data-player]")).to_have_count(10)
    assert [bottom_player(page) for page in (first, second, third)] == ["1", "2", "1"]
    assert watcher.look()["cards"] == []

    # A reload pauses both screens, and returns to the same seat.
    second.wait_for_selector("[data-number]")
    hand = second.locator("[data-player='2']").all_text_contents()
    second.reload()
    for player in (host, guest):
        expect(button(player.page, "つづける")).to_be_visible()
    assert second.locator("[data-player='2']").all_text_contents() == hand
    guest.press("つづける")
    expect(second.get_by_text("あいてを まっているよ…")).to_be_visible()
    assert layout_faults(second, ".board") == []
    host.press("つづける")

    play_out(host, guest, watcher)
    verdicts = {page.locator("main h2").inner_text() for page in (first, second)}
    assert verdicts == {"あなたの かち！", third.locator("main h2").inner_text()}
    for game in games:
        assert game.keys() == FactorView.__annotations__.keys()
        assert all(one.keys() == PlayerView.__annotations__.keys() for one in game["players"])
        assert all(isinstance(one["stock"], int) for one in game["players"])
        if game["phase"] in ("ready", "hidden") or game["paused"]:
            assert (game["number"], game["level"], game["card"]) == (None, None, None)
    assert {game["phase"] for game in games} >= {"ready", "hidden", "open", "over"}

    host.press("もう一度")
    expect(second.get_by_text("山札 残り22枚")).to_be_visible()
