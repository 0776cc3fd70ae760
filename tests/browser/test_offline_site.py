"""The exported site: installable, offline after one visit, and updated between games."""

import shutil

import pytest
from playwright.sync_api import expect

from bafuda.export.edition import FILE_NAMES, Edition
from bafuda.export.single_file import single_file
from tests.browser.factor_player import ALL_TWOS, ON_THE_SERVER, Player, button, play_out, saved
from tests.browser.pages import PHONE, assert_accessible, launch_chromium
from tests.browser.static_site import StaticSite
from tests.processes import wait_until
from tests.programs import CHROMIUM

SHORT_GAME = saved(mode="time", numbers=ALL_TWOS)
PORTAL = "JSON.parse(document.getElementById('bafuda-page').textContent).portal"


@pytest.fixture(scope="module")
def browser(playwright):
    """Only the whole browser can judge whether a site is installable."""
    with launch_chromium(playwright, CHROMIUM.path()) as chromium:
        yield chromium


@pytest.fixture
def folder(export, tmp_path):
    return shutil.copytree(export("site"), tmp_path / "games")


def kept_for_offline(page, group="factor"):
    wait_until(lambda: page.evaluate(f"caches.match('kept/{group}').then(Boolean)"), group)
    page.wait_for_function("navigator.serviceWorker.controller")
    return page


def test_the_site_is_installable_and_plays_once_its_server_is_gone(visit, folder):
    with StaticSite(folder) as site:
        page = kept_for_offline(visit(site, device=PHONE, script=SHORT_GAME), "home")
        assert_accessible(page)
        devtools = page.context.new_cdp_session(page)
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        with page.expect_download() as download:
            page.get_by_role("link", name="素因数スピードだけ").click()
        assert download.value.path().read_bytes() == single_file(Edition("factor"))
        page.evaluate("location.hash = '#/factor'")
        kept_for_offline(page)

    page.goto(f"{site.url}index.html?lang=ja#/factor")
    play_out(Player(page).start())


def test_an_update_waits_for_the_end_of_the_game(bafuda, visit, folder):
    with StaticSite(folder) as site:
        page = kept_for_offline(visit(site, "#/factor", device=PHONE, script=SHORT_GAME))
        player = Player(page).start()
        player.until(lambda seen: seen["number"])
        site.sent.clear()
        assert bafuda("export", folder, "--portal", "https://example.org/").returncode == 0
        page.evaluate("""async () => {
          window.registration = await navigator.serviceWorker.ready;
          await registration.update();
        }""")
        page.wait_for_function("registration.waiting")
        page.evaluate("dispatchEvent(new Event('hashchange'))")
        play_out(player)
        assert page.evaluate("registration.waiting.state") == "installed"

        with page.expect_event("load"):
            player.press("タイトルへ戻る")
        assert page.evaluate(PORTAL) == "https://example.org/"
        expect(button(page, "スタート")).to_be_visible()
        assert not [path for path, _ in site.sent if path.endswith(".bin")]


def test_a_first_visit_is_not_taken_for_an_update(visit, folder):
    """WebKit can show a page its first worker before it tells of the change."""
    with StaticSite(folder) as site:
        page = kept_for_offline(visit(site, "#/factor"))
        reloads = page.evaluate("""() => {
          let reloads = 0;
          navigation.onnavigate = () => reloads++;
          navigator.serviceWorker.dispatchEvent(new Event('controllerchange'));
          return reloads;
        }""")
        assert reloads == 0


def test_opening_factor_speed_brings_nothing_of_napoleon(visit, folder):
    with StaticSite(folder) as site:
        page = kept_for_offline(visit(site, device=PHONE), "home")
        page.evaluate("location.hash = '#/factor'")
        Player(kept_for_offline(page)).start().until(lambda seen: seen["number"])
        sent = {path.removeprefix("/games/"): size for path, size in site.sent}
    assert sum(sent.values()) <= 800_000
    assert not [path for path in sent if path.startswith("python/")]
    scripts = [(folder / path).read_text("utf-8") for path in sent if path.endswith(".js")]
    assert not [script for script in scripts if "ジョーカー" in script]


def test_what_the_first_release_kept_offline_is_kept_by_its_update(bafuda, visit, folder):
    with StaticSite(folder) as site:
        page = kept_for_offline(visit(site), "home")
        # Its cache had the whole site, and no receipts.
        page.evaluate(
            "async () => (await caches.open((await caches.keys())[0])).delete('kept/home')"
        )
        assert bafuda("export", folder, "--no-portal").returncode == 0
        page.evaluate("navigator.serviceWorker.ready.then((it) => void it.update())")
        kept_for_offline(page, "napoleon")


def test_the_running_app_offers_the_same_file(visit, server):
    page = visit(server)
    with page.expect_download() as download:
        page.get_by_role("link", name="両方のゲーム").click()
    assert download.value.suggested_filename == FILE_NAMES["both"]
    assert download.value.path().read_bytes() == single_file(Edition())


def test_from_a_server_a_game_on_one_device_needs_no_network(visit, server):
    page = visit(server, "#/factor", device=PHONE, script=SHORT_GAME)
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    player = Player(page).start()
    player.until(lambda seen: seen["number"])
    page.context.set_offline(True)
    play_out(player)
    assert not sockets


def test_a_server_plays_for_a_browser_that_blocks_webassembly(visit, server):
    page = visit(server, "#/factor", device=PHONE, script=ON_THE_SERVER)
    assert Player(page).start(real_time=True).until(lambda seen: seen["number"])


def test_a_runtime_that_the_network_did_not_bring_is_asked_for_again(visit, server):
    visit.expect_error("Python stopped")
    visit.expect_error("Failed to load resource")
    page = visit(server, device=PHONE)
    page.route("**/*.bin", lambda route: route.abort())
    page.evaluate("location.hash = '#/factor'")
    player = Player(page).start()
    expect(page.get_by_role("alert").filter(has_text="ネットにつながって")).to_be_visible()
    page.unroute("**/*.bin")
    with page.expect_navigation():
        button(page, "もういちど").tap()
    assert player.start().until(lambda seen: seen["number"])
