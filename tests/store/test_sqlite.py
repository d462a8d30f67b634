import resource
import sqlite3
from contextlib import closing

import pytest

from parlour.engine.errors import Refusal
from parlour.store import FORMAT
from tests.support.server import Server, wait_until


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


async def test_a_second_server_on_the_same_file_is_refused(connect, tmp_path):
    with Server(tmp_path) as server:
        with pytest.raises(Refusal, match="Another Parlour is using"):
            await connect(server.store)
        server.room().act("Ada", "start")
    await (await connect(server.store)).check()


async def test_a_newer_store_is_refused_untouched(connect, tmp_path):
    await (await connect(tmp_path / "db")).close()
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = files(tmp_path)
    with pytest.raises(Refusal, match="newer Parlour"):
        await connect(tmp_path / "db")
    assert files(tmp_path) == before


async def test_a_newer_store_that_crashed_is_refused_untouched(connect, tmp_path):
    """Its last commits are still in the log, which opening it in the usual way would move."""
    await (await connect(tmp_path / "db")).close()
    crashed = tmp_path / "crashed"
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
        before = files(tmp_path)
    crashed.mkdir()
    for name, body in before.items():
        (crashed / name).write_bytes(body)
    with pytest.raises(Refusal, match="newer Parlour"):
        await connect(crashed / "db")
    assert before.items() <= files(crashed).items()


async def test_another_programs_files_are_refused_untouched(connect, tmp_path):
    with closing(sqlite3.connect(tmp_path / "theirs")) as db:
        db.execute("CREATE TABLE rooms (number)")
    (tmp_path / "letter").write_text("Dear Ada,\n" * 100)
    before = files(tmp_path)
    with pytest.raises(Refusal, match="another program's database"):
        await connect(tmp_path / "theirs")
    with pytest.raises(Refusal, match="not a database"):
        await connect(tmp_path / "letter")
    assert files(tmp_path) == before


def test_a_full_disk_refuses_actions_and_recovers_by_itself(tmp_path):
    with Server(tmp_path) as server:
        room = server.room()
        room.act("Ada", "start")
        before = room.view("Ada")
        pid, size = server.process.pid, resource.RLIMIT_FSIZE
        # SQLite's write-ahead log is at this limit already. The server's own log is well under it.
        full = (tmp_path / "parlour.sqlite-wal").stat().st_size
        usual = resource.prlimit(pid, size, (full, resource.getrlimit(size)[1]))

        status, answer = room.attempt("Ada", "adjust", name="Bo", amount=3, id="once")
        assert (status, answer["error"]) == (503, "not_stored")
        assert "cannot save" in answer["message"]
        assert room.join("Di")[0] == 503
        assert server.request("POST", "/api/rooms", {"game": "kind-of"})[0] == 503
        assert server.request("GET", "/healthz")[0] == 503
        assert room.view("Ada") == before

        resource.prlimit(pid, size, usual)
        assert wait_until(lambda: server.request("GET", "/healthz")[0] == 200)
        room.act("Ada", "adjust", name="Bo", amount=3, id="once")
        server.kill()
        server.start()
        assert room.view()["scores"] == {"Ada": 0, "Bo": 3, "Cy": 0}
        assert server.log.count("The store is failing") == 1
        assert "The store is working again" in server.log


async def test_a_commit_reaches_the_disk_of_a_mac(connect, tmp_path):
    store = await connect(tmp_path / "db")
    assert await store._fetch("PRAGMA fullfsync") == [(1,)]


async def test_a_server_that_has_stored_nothing_yet_keeps_out_others_but_not_readers(
    connect, tmp_path
):
    for _ in ("a new file", "an old one"):
        store = await connect(tmp_path / "db")
        with closing(sqlite3.connect(tmp_path / "db", timeout=0)) as reader:
            assert reader.execute("SELECT count(*) FROM rooms").fetchone() == (0,)
        with pytest.raises(Refusal, match="Another Parlour is using"):
            await connect(tmp_path / "db")
        await store.close()
