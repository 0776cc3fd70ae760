"""Rooms over real sockets: on one server with SQLite, and on two that share a Redis."""

import json

import httpx
import pytest

from bafuda.napoleon import COMMON
from bafuda.napoleon.presets import PRESETS
from tests.processes import wait_until
from tests.server.player import Table, behind_proxy, factor_setup, napoleon_setup, next_move
from tests.server.secrecy import check_frames


def test_no_frame_of_a_match_shows_a_seat_or_a_spectator_a_card_it_may_not_know(site, connect):
    table = Table(site, connect, **(COMMON.to_json() | {"rounds": 5}) if site.redis else {})
    spectator = connect(site[1])
    assert spectator.join(table.code) == "done"
    table.players.append(spectator)
    while mover := table.mover:
        assert mover.play() == "done"

    log = site.logs.read(table.code)
    assert spectator.view["seats"] == []
    for player in table.players:
        assert check_frames(log, player.frames) > 200
        numbers = [json.loads(frame).get("seq") for frame in player.frames]
        numbers = [number for number in numbers if number]
        assert numbers == list(range(numbers[0], len(log) + 1))
        assert player.token not in json.dumps(log) + site.output


@pytest.mark.parametrize("seats", [4, 6, 7])
def test_people_play_at_any_table_size_and_no_frame_shows_a_hidden_card(site, connect, seats):
    rules = PRESETS["rising_stakes"].but(seats=seats, rounds=1, reversing_jacks=True)
    table = Table(site, connect, **rules.to_json())
    while mover := table.mover:
        assert mover.play() == "done"

    log = site.logs.read(table.code)
    for seat, player in enumerate(table.players):
        assert check_frames(log, player.frames) > 50
        played = player.view["match"]["played"]
        assert (played["seat"], len(played["record"]["players"])) == (seat, seats)


def test_the_check_of_frames_notices_a_leak(site, connect):
    table = Table(site, connect)
    table.settle()
    first, second, *_ = table.players
    log, leaky = site.logs.read(table.code), {"type": "view", "seq": first.seq, "view": first.view}
    assert check_frames(log, [json.dumps(leaky)]) == 1
    first.view["match"]["deal"]["anything"] = second.view["match"]["deal"]["hand"][0]
    with pytest.raises(AssertionError):
        check_frames(log, [json.dumps(leaky)])


def test_a_resent_command_acts_once_even_through_another_server(site, connect):
    table = Table(site, connect)
    mover = table.mover
    command = {"type": "move", "move": next_move(mover.view)}
    assert mover.request("command", id="once", command=command) == "done"
    again = connect(site[table.players.index(mover) + 1], mover.token)
    assert again.join(table.code) == "done"
    assert again.request("command", id="once", command=command) == "done"
    assert [entry.get("id") for entry in site.logs.read(table.code)].count("once") == 1


def test_acting_out_of_turn_or_from_outside_changes_nothing(site, connect):
    table = Table(site, connect)
    move, log = next_move(table.mover.view), site.logs.read(table.code)
    other = next(player for player in table.players if player is not table.mover)
    assert other.command("move", move=move) == "out_of_turn"
    assert connect(site[0]).command("move", move=move) == "not_member"
    assert table.mover.command("move", move=move | {"step": "old"}) == "stale"
    assert site.logs.read(table.code) == log


def test_commands_that_race_through_different_servers_all_count_once(site, connect):
    table = Table(site, connect)
    cheer = {"type": "react", "reaction": "nice"}
    sent = [(p, p.send("command", command=cheer)) for _ in range(10) for p in table.players]
    assert {player.reply_to(message_id) for player, message_id in sent} == {"done"}
    logged = [e["id"] for e in site.logs.read(table.code) if e["event"]["type"] == "reacted"]
    assert sorted(logged) == sorted(message_id for _, message_id in sent)


@pytest.mark.parametrize("second_server", [0, 1])
def test_the_newest_connection_has_the_seat(site, connect, second_server):
    table = Table(site, connect)
    old, neighbour, *_ = table.players
    new = connect(site[second_server], old.token)
    assert new.join(table.code, "Another name") == "done"
    assert old.next_of("closed")["key"] == "replaced"
    assert new.view["match"]["deal"]["hand"] == old.view["match"]["deal"]["hand"]
    assert old.command("leave") == "not_member"

    old.socket.close()
    assert neighbour.command("react", reaction="hello") == "done"
    assert all(member["here"] for member in neighbour.view["members"])


def test_the_table_sees_who_is_away_and_a_bot_can_stand_in(site, connect):
    host, guest = connect(site[0]), connect(site[1])
    assert host.create(online=True) == guest.join(host.code.lower()) == "done"
    assert host.command("start") == "done"
    guest.socket.close()
    host.until_member("Guest", here=False)
    assert host.command("stand_in", member=guest.view["you"]) == "done"
    assert [host.play() for _ in range(3)] == ["done"] * 3

    back = connect(site[0], guest.token)
    assert back.join(host.code) == "done"
    assert back.view["seats"] == guest.view["seats"]
    host.until_member("Guest", here=True)


def test_a_removed_guest_is_told_and_kept_out(site, connect):
    host, guest = connect(site[0]), connect(site[1])
    assert host.create(online=True) == guest.join(host.code) == "done"
    assert host.command("remove", member=guest.view["you"]) == "done"
    assert guest.next_of("closed")["key"] == "removed"
    assert guest.join(host.code) == "removed"


def test_nobody_else_can_enter_a_match_played_alone(site, connect):
    player = connect(site[0])
    assert player.create() == "done"
    assert connect(site[1]).join(player.code) == "no_room"


def test_a_room_that_everyone_has_left_is_deleted_even_if_the_socket_closes_at_once(site, connect):
    player = connect(site[0])
    assert player.create() == "done"
    player.send("command", command={"type": "leave"})
    player.socket.close()
    wait_until(lambda: not site.logs.read(player.code), "the room to be deleted")
    assert connect(site[0], player.token).join(player.code) == "no_room"


def test_factor_speed_alone_survives_a_reconnection_but_is_never_stored(site, connect):
    player = connect(site[0])
    assert player.create("factor", factor_setup()) == "done"
    player.socket.close()
    again = connect(site[0], player.token)
    assert again.join(player.code) == "done"
    assert again.view["match"]["id"] == player.view["match"]["id"]
    assert site.logs.read(player.code) == []


def test_factor_speed_runs_its_clock_for_two_devices_and_pauses_for_one_that_goes(site, connect):
    host, guest = players = connect(site[0]), connect(site[1])
    # Every card is a 2. On other numbers a round can be stuck, and over, as soon as it shows.
    setup = factor_setup("two") | {"numbers": [8, 16]}
    assert host.create("factor", setup, online=True) == "done"
    assert guest.join(host.code) == host.command("start") == "done"
    for player in players:
        assert player.command("move", move={"type": "next", "round": 0}) == "done"
    numbers = {p.until(lambda view: view["match"] and view["match"]["number"]) for p in players}
    assert len(numbers) == 1

    tap = {"type": "tap", "round": 1, "elapsed": 0, "seat": 1, "slot": 0}
    assert host.command("move", move=tap) == "not_your_seat"
    assert guest.command("move", move=tap) == "done"
    assert [move["seat"] for move in host.until(lambda view: view["match"]["moves"])] == [1]
    guest.socket.close()
    host.until(lambda view: view["match"]["paused"])


def test_an_idle_room_expires_but_ones_own_match_does_not(start_site, storage, connect):
    site = start_site(storage, "--idle-days", str(2 / 86400), servers=1)
    own, online, remote = connect(site[0]), connect(site[0]), connect(site[0], **behind_proxy())
    assert own.create(setup=napoleon_setup()) == "done"
    own.until(next_move)
    assert online.create(online=True) == remote.create() == "done"
    wait_until(lambda: not site.logs.read(online.code) + site.logs.read(remote.code), "expiry")

    assert online.command("start") == "no_room"
    assert {"type": "closed", "key": "expired"} in map(json.loads, online.frames)
    assert connect(site[0], remote.token).join(remote.code) == "no_room"
    assert own.play() == "done"


def test_metrics_count_what_happens(server, connect):
    player = connect(server)
    assert player.join("AAAAAA") == "no_room"
    assert player.create(online=True) == player.command("start") == "done"
    lines = httpx.get(server.url + "metrics", trust_env=False).text.splitlines()
    values = dict(line.rsplit(" ", 1) for line in lines if line.startswith("bafuda_"))
    for name in ["connections", "rooms_loaded", "storage_up", "command_seconds_count"]:
        assert float(values[f"bafuda_{name}"]) >= 1
    assert float(values['bafuda_refusals_total{key="no_room"}']) >= 1
