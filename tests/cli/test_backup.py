import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from click.testing import CliRunner

from parlour.cli import main
from tests.support.server import Server


def back_up(store, file):
    return CliRunner().invoke(main, ["backup", str(file), "--store", str(store)])


def test_a_backup_made_during_a_game_plays_on(tmp_path):
    copy = tmp_path / "copy.sqlite"
    with Server(tmp_path) as server, ThreadPoolExecutor() as threads:
        room = server.room()
        room.act("Ada", "start")
        room.act("Ada", "adjust", name="Bo", amount=1)
        backup = threads.submit(back_up, server.store, copy)
        while not backup.done():
            room.act("Ada", "adjust", name="Bo", amount=1)
            room.act("Ada", "adjust", name="Bo", amount=-1)
        assert backup.result().exit_code == 0
        room.act("Ada", "adjust", name="Cy", amount=1)
    assert copy.stat().st_mode & 0o777 == 0o600
    assert [path.name for path in tmp_path.glob("*copy*")] == [copy.name]
    with Server(tmp_path, store=copy) as room.server:
        scores = room.view("Ada")["scores"]
        assert scores["Bo"] in (1, 2)
        assert scores["Cy"] == 0
        room.act("Ada", "turn_card")


def test_a_slow_backup_holds_up_no_action_and_a_crashed_store_is_copied_whole(tmp_path):
    with Server(tmp_path) as server, closing(sqlite3.connect(server.store)) as reader:
        room = server.room()
        reader.executescript("BEGIN; SELECT * FROM rooms;")
        room.act("Ada", "start")
        reader.close()
    assert back_up(server.store, tmp_path / "copy").exit_code == 0
    with Server(tmp_path, store=tmp_path / "copy") as room.server:
        room.act("Ada", "turn_card")


@pytest.mark.parametrize(
    ("store", "file", "cause"),
    [
        ("missing", "copy", "no store at"),
        ("letter", "copy", "not a database"),
        ("letter", "letter", "exists already"),
        ("letter", "nowhere/copy", "No such file"),
        ("postgresql://ada:secret@127.0.0.1/db", "copy", "pg_dump"),
    ],
)
def test_a_mistake_is_named_and_leaves_nothing_behind(tmp_path, monkeypatch, store, file, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "letter").write_text("Dear Ada,\n" * 100)
    result = back_up(store, file)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["letter"]
