"""The data folder: its lock, a full disk, and a damaged file."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from threading import Timer

import pytest
from filelock import FileLock

from bafuda.server.stores.salvage import salvage
from tests.processes import ROOT
from tests.server.storage import SqliteLogs

PAGE = 4096
SAMPLE = ROOT / "tests/samples/rooms-v1.sqlite3"
ROOMS = json.loads(SAMPLE.with_suffix(".sqlite3.json").read_bytes())


def copy_of_sample(folder):
    folder.mkdir(exist_ok=True)
    return shutil.copy(SAMPLE, folder / "rooms.sqlite3")


def spoil(path, page, filler=b"\0"):
    with path.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(filler * PAGE)


def page_where_a_room_begins():
    return SAMPLE.read_bytes().index(b'"type":"created"') // PAGE


def test_a_second_server_is_kept_out_of_the_folder_until_the_first_dies(bafuda, start_server):
    first = start_server()
    for command in (["serve", "--port", 0, "--no-browser"], ["salvage"]):
        second = bafuda(*command, "--data", first.folder)
        assert (second.returncode, second.stdout) == (1, "")
        assert f"another Bafuda is using {first.folder}" in second.stderr
    first.kill()
    assert start_server(folder=first.folder).port


def test_a_lock_that_outlives_its_server_by_a_moment_is_waited_for(tmp_path):
    copy_of_sample(tmp_path)
    lingering = FileLock(tmp_path / "rooms.lock", thread_local=False)
    lingering.acquire()
    Timer(0.1, lingering.release).start()
    assert len(salvage(tmp_path).saved) == len(ROOMS)


@pytest.mark.parametrize("has_rooms", [False, True])
def test_a_full_disk_at_start_is_named(bafuda, tmp_path, has_rooms):
    if sys.platform == "win32":
        pytest.skip("Windows has no limit on a process's files to stand for a full disk")
    import resource

    if has_rooms:
        copy_of_sample(tmp_path)
    result = bafuda(
        *("serve", "--port", 0, "--no-browser", "--data", tmp_path),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    )
    assert result.returncode == 1
    assert f"the disk that holds {tmp_path / 'rooms.sqlite3'} is full" in result.stderr


def test_a_damaged_file_is_named_and_kept_and_its_sound_rooms_play_on(
    bafuda, start_server, connect, tmp_path
):
    path = copy_of_sample(tmp_path)
    spoil(path, page_where_a_room_begins())
    damaged = path.read_bytes()
    refused = bafuda("serve", "--port", 0, "--no-browser", "--data", tmp_path)
    assert refused.returncode == 1
    assert f"{path} is damaged (" in refused.stderr
    assert f'bafuda salvage --data "{tmp_path}"' in refused.stderr

    report = bafuda("salvage", "--data", tmp_path).stdout
    assert "Rooms saved: 2." in report
    assert (tmp_path / "rooms.damaged-1.sqlite3").read_bytes() == damaged
    server = start_server("--idle-days", "36500", folder=tmp_path)
    for room in ROOMS:
        expected = "no_room" if room["code"] in report else "done"
        assert connect(server, room["token"]).join(room["code"]) == expected


@pytest.mark.parametrize("filler", [b"\0", b"\xa5"])
def test_whichever_page_is_damaged_a_saved_room_is_whole(tmp_path, filler):
    sound = SqliteLogs(copy_of_sample(tmp_path / "sound").parent)
    saved_counts = []
    for page in range(SAMPLE.stat().st_size // PAGE):
        path = copy_of_sample(tmp_path / str(page))
        spoil(path, page, filler)
        saved, lost, _ = salvage(path.parent)
        assert sorted(saved + lost) == sorted(room["code"] for room in ROOMS)
        assert all(SqliteLogs(path.parent).read(code) == sound.read(code) for code in saved)
        saved_counts.append(len(saved))
    # The schema and each copy of the codes can be done without. The events' root cannot.
    assert saved_counts[:4] == [3, 3, 3, 0]
    assert min(saved_counts[4:]) >= 1


def test_a_file_cut_short_gives_up_its_first_rooms(tmp_path):
    path = copy_of_sample(tmp_path)
    path.write_bytes(path.read_bytes()[:-PAGE])
    assert ROOMS[0]["code"] in salvage(tmp_path).saved


def test_salvage_keeps_the_moves_that_a_killed_server_left_in_its_write_ahead_log(
    start_server, connect
):
    server = start_server()
    player = connect(server)
    assert player.create() == player.play() == "done"
    server.kill()
    assert salvage(server.folder).saved == [player.code]
    assert len(SqliteLogs(server.folder).read(player.code)) >= player.seq


def test_a_room_found_damaged_in_play_is_named_and_the_others_go_on(
    start_server, connect, tmp_path
):
    (spoilt, sound, _), path = ROOMS, copy_of_sample(tmp_path)
    with closing(sqlite3.connect(path)) as db, db:
        room = "(SELECT id FROM rooms WHERE code = ?)"
        db.execute(f"UPDATE events SET event = x'a5a5' WHERE room = {room}", [spoilt["code"]])
    server = start_server("--idle-days", "36500", folder=tmp_path)
    assert connect(server, spoilt["token"]).join(spoilt["code"]) == "storage_damaged"
    assert f"{path} is damaged (room {spoilt['code']} cannot be read)" in server.output
    player = connect(server, sound["token"])
    assert player.join(sound["code"]) == player.play() == "done"
