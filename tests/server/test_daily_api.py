"""M5 over HTTP and on the command line."""

import json
import subprocess
import sys
from datetime import date

import pytest

from parlour.games.daily.calendar import puzzles_of
from tests.support.server import Server

DAY = "2026-02-02"
SECRETS = [puzzle.secret.text for puzzle in puzzles_of(date.fromisoformat(DAY))]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """It has a deck of its own, of which the Daily takes no notice."""
    folder = tmp_path_factory.mktemp("daily")
    (folder / "mine.txt").write_text("\n".join(f"word {n}" for n in range(20)))
    with Server(folder, "--words", "mine.txt") as server:
        yield server
    assert "Traceback" not in server.log


def daily(server, **options):
    room = server.room("daily", names=(None,), **options)
    room.tokens = {"You": room.tokens["TV"]}
    return room


def test_m5_it_begins_at_once_and_goes_on_after_a_restart(home):
    room = daily(home, date=DAY)
    assert room.act("You", "guess", text=SECRETS[0])["verdict"] == "right"
    room.act("You", "pass")
    before = room.view("You")
    assert (len(before["board"]), before["card"], before["room"]["decks"]) == (2, None, [])
    assert not [secret for secret in SECRETS[1:] if secret in json.dumps(before)]
    home.kill()
    home.start()
    assert room.view("You") == before
    for secret in SECRETS[1:]:
        room.act("You", "guess", text=secret)
    assert room.view("You")["scores"] == {"You": 23}
    assert room.attempt("You", "start")[0] == 409


def test_m5_nobody_else_can_join_or_watch_even_as_the_players_guest(home):
    room = daily(home, date=DAY)
    tries = [room.request("GET", path) for path in ("view", "results")]
    for seat in (None, "You"):
        tries += [room.request("POST", way, {"name": "Bo"}, seat) for way in ("seats", "screens")]
        tries.append(room.request("POST", "seats", {"name": "Bo", "watching": True}, seat))
    assert {(status, answer["key"]) for status, answer in tries} == {(403, "locked.solo")}


def test_dailies_leave_a_home_party_its_short_code(home):
    assert {len(daily(home).code) for _ in range(8)} == {12}
    assert len(home.room().code) == 4


def test_no_date_means_today_and_a_bad_one_is_refused(home):
    before = date.today().isoformat()
    assert before <= daily(home).view("You")["stage"]["date"] <= date.today().isoformat()
    for body, error in (
        ({"date": "2999-01-01"}, "bad_date"),
        ({"date": "soon"}, "bad_date"),
        ({"date": 4}, "bad_request"),
        ({"bots": 1}, "too_many_players"),
    ):
        assert home.request("POST", "/api/rooms", {"game": "daily", **body})[1]["error"] == error


def parlour(*arguments, lines=()):
    text = "".join(json.dumps(line) + "\n" for line in lines)
    command = [sys.executable, "-m", "parlour", *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True)


def test_the_judge_tells_a_word_from_a_personality():
    pairs = (("Sherlock Holmes", "holmes"), ("horse", "house"), ("zorbing", "Zorbing"))
    done = parlour("judge", "daily", lines=[{"secret": s, "guess": g} for s, g in pairs])
    verdicts = [json.loads(line)["verdict"] for line in done.stdout.splitlines()]
    assert verdicts == ["right", "close", "right"]


def test_a_simulation_needs_no_head_count():
    assert json.loads(parlour("simulate", "daily", "--json").stdout)["winners"] == ["Ada"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate daily --players 3", "for one player, not 3"),
        ("print daily -o unused.pdf", "no printed box"),
        ("bot clue daily", "no clue command"),
    ],
)
def test_what_it_cannot_do_is_said_plainly(arguments, cause):
    done = parlour(*arguments.split())
    assert done.returncode != 0
    assert cause in done.stderr
    assert "Traceback" not in done.stderr
