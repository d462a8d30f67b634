"""A game needs only its description and a line in the registry. `riddle.py` has no more."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server, wait_until

PARLOUR = [sys.executable, str(Path(__file__).with_name("riddle.py"))]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("riddle"), command=PARLOUR) as server:
        yield server


def word_in(room):
    return room.view()["stage"]["backwards"][::-1]


def test_it_is_played_stored_and_scored_for_the_whole_table(server):
    room = server.room("riddle", names=("Ada", "Bo"))
    room.act("Ada", "start")
    assert room.attempt("Ada", "guess", text="zzzz")[1]["verdict"] == "wrong"
    server.kill()
    server.start()
    room.act("Bo", "guess", text=(word := word_in(room)))
    view = room.view("Ada")
    assert (view["scores"], view["winners"], view["left"]) == ({"Everyone": 1}, ["Everyone"], [])
    assert view["ledger"][0]["reason"] == "solved"
    assert [view["night"][name]["points"] for name in ("Ada", "Bo")] == [1, 1]
    room.act("Ada", "configure", game="kind-of")
    assert room.request("GET", "results", seat="Bo")[1]["game"] == "riddle"
    assert room.request("GET", "riddle-answer", seat="Ada") == (200, word.encode())


def test_a_seed_deals_the_same_in_every_room_whatever_it_has_seen(server):
    def begun(day):
        return server.room("riddle", names=("Ada",), settings={"day": day}, start=True)

    room = begun("2020-02-02")
    word = word_in(room)
    room.act("Ada", "end")
    room.act("Ada", "start")
    assert word_in(room) == word_in(begun("2020-02-02")) == word
    assert {word_in(begun(f"2020-02-0{day}")) for day in (3, 4)} != {word}


def test_it_knows_the_date(server):
    body = {"game": "riddle", "name": "Ada", "settings": {"day": "2999-01-01"}, "start": True}
    assert server.request("POST", "/api/rooms", body)[1]["error"] == "too_late"


def test_its_bots_play_in_a_room_and_in_a_simulation(server):
    room = server.room("riddle", names=("Ada",), bots=1, start=True)
    assert wait_until(lambda: room.view("Ada")["winners"]) == ["Everyone"]
    line = subprocess.check_output([*PARLOUR, "simulate", "riddle", "--players", "2", "--json"])
    assert json.loads(line)["scores"] == {"Everyone": 1}


def test_kind_of_has_the_standard_variant_and_no_other(server):
    assert server.room(variant="standard").view()["room"]["settings"]["variant"] == "standard"
    status, answer = server.request("POST", "/api/rooms", {"game": "kind-of", "variant": "teams"})
    assert (status, answer["error"]) == (400, "bad_settings")
    assert "standard" in answer["message"]
