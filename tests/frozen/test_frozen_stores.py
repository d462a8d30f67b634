"""What any release stored opens, whole, in this one. `tools/freeze_stores.py` makes the stores."""

import gzip
import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from signal import SIGKILL

import pytest

from parlour.store import FORMAT
from tests.frozen import dying
from tests.support.kept import FROZEN_KEY, Keeper
from tests.support.postgres import Postgres
from tests.support.server import Server

HERE = Path(__file__).parent
# What a room stores. The rest of a view is worked out from it, and may improve.
KEPT = ("you", "card", "hand", "players", "scores", "ledger", "stage", "recap", "night", "prompt")
ON_THE_TABLE = ("board", "feed", "clues", "guesses", "tile_labels", "knocking")
OF_THE_ROOM = ("settings", "decks", "packs", "categories_off", "has_password", "owner")


def unzipped(path):
    return gzip.decompress(path.read_bytes())


def assert_holds(now, then):
    """A later release may show more, and never less."""
    if isinstance(then, dict):
        for key in then:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then


@pytest.fixture(params=range(1, FORMAT + 1))
def folder(request):
    return HERE / f"format-{request.param}"


@pytest.fixture(params=["sqlite", "postgres"])
def thawed(request, folder, tmp_path):
    seats = json.loads(unzipped(folder / f"{request.param}-views.json.gz"))
    if request.param == "sqlite":
        (tmp_path / "parlour.sqlite").write_bytes(unzipped(folder / "store.sqlite.gz"))
        yield Server(tmp_path), seats
    else:
        with Postgres() as postgres:
            url = postgres.restore(unzipped(folder / "postgres.sql.gz"))
            yield Server(tmp_path, store=url), seats


def test_every_room_opens_as_it_was_left_and_plays_on(thawed):
    server, seats = thawed
    with server:
        play_on(server, seats)


@pytest.mark.parametrize("folder", range(2, FORMAT + 1), indirect=True)
def test_a_kept_deck_can_still_be_played(thawed):
    with thawed[0] as server:
        (deck,) = server.request("GET", "/api/kept", token=FROZEN_KEY)[1]["decks"]
        room = server.room()
        assert Keeper(server, FROZEN_KEY).use(room, deck)[0] == 200
        room.act("Ada", "start")
        room.act("Ada", "turn_card")
        assert sorted(room.view("Ada")["card"]) == ["Birne", "Äpfel"]


@pytest.mark.parametrize("folder", range(1, FORMAT), indirect=True)
def test_a_server_that_is_killed_while_migrating_loses_nothing(thawed):
    server, seats = thawed
    first, *later = (
        Server(server.folder, store=server.store, command=[sys.executable, dying.__file__, str(n)])
        for n in range(len(dying.MOMENTS))
    )
    assert subprocess.run(first.command_line(), timeout=60).returncode == -SIGKILL
    for doomed in later:
        with doomed:
            with suppress(OSError):
                for seat in seats:
                    doomed.request("GET", f"/api/rooms/{seat['code']}/view", token=seat["token"])
            assert doomed.process.wait(20) == -SIGKILL
    with server:
        play_on(server, seats)


def play_on(server, seats):
    def ask(seat, method, path, body=None):
        status, answer = server.request(
            method, f"/api/rooms/{seat['code']}/{path}", body, seat["token"]
        )
        assert status == 200, answer
        return answer

    for seat in seats:
        then, now = seat["view"], ask(seat, "GET", "view")
        assert_holds(now, {key: then[key] for key in (*KEPT, *ON_THE_TABLE) if key in then})
        assert_holds(now["room"], {k: then["room"][k] for k in OF_THE_ROOM if k in then["room"]})
    for seat in seats:
        if seat["view"]["you"] == "Cy" and seat["view"].get("board"):
            retry = ask(seat, "POST", "actions", {"id": "frozen", "type": "guess", "text": "x"})
            assert retry["verdict"] == "right"
    for host in (seat for seat in seats if "end" in seat["view"]["actions"]):
        for kind in ("skip", "skip", "end"):
            ask(host, "POST", "actions", {"type": kind})
        assert ask(host, "GET", "view")["winners"]
    assert "Traceback" not in server.log
