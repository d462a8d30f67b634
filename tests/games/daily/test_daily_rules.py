"""M5 at the table. To renew the recorded game: python -m tests.games.daily.test_daily_rules"""

from datetime import UTC, date, datetime
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from parlour.engine import game as engine
from parlour.engine.cards import Card
from parlour.engine.errors import Refusal
from parlour.games.daily import calendar
from parlour.games.daily.letters import blanked
from parlour.games.daily.state import AnswerClue, Puzzle
from parlour.rooms import lobby
from parlour.rooms.receipts import Receipts
from parlour.rooms.simulation import Simulation, party_of
from parlour.rooms.snapshots import Snapshot, pack, unpack
from parlour.rooms.updates import encode
from tests.games.devices import Devices
from tests.games.moves import TEXTS, fields_for, kinds_of
from tests.support.table import Table, built_in_decks

RECORD = Path(__file__).parents[1] / "playthroughs/daily.standard.txt"
TILES = calendar.tiles_of("lion")
ANSWERS = tuple(AnswerClue(f"Question {n}?", f"Answer {n}") for n in range(1, 7))
WORDS = [Puzzle(Card(word, "animal"), TILES) for word in ("horse", "tiger", "whale")]
PERSON = Puzzle(Card("Michael Jackson", "music"), answers=ANSWERS)


def begin(day="2020-02-02", decks=None, **context):
    table = Table("daily", 1, start=False, decks=decks, date=day)
    table.room = lobby.start(table.room, replace(table.context(), **context))
    return table


@pytest.fixture
def deal(monkeypatch):
    def dealt(*puzzles):
        monkeypatch.setattr(calendar, "puzzles_of", lambda *_: puzzles or (*WORDS, PERSON))
        return begin()

    return dealt


def test_m5_a_wrong_guess_or_a_pass_brings_one_more_tile_and_fewer_points(deal):
    table = deal()
    assert table.view("Ada")["board"] == [{"tile": TILES[0].tile, "section": "definitely"}]
    assert table.guess("Ada", "zebra") == "wrong"
    table.do("Ada", "pass")
    view = table.view("Ada")
    assert [placed["tile"] for placed in view["board"]] == [clue.tile for clue in TILES[:3]]
    assert (view["tries"], view["worth"]) == (["zebra", None], 4)
    assert table.guess("Ada", "Horses") == "right"
    assert table.guess("Ada", "tiger") == "right"
    assert table.ledger == [("Ada", 4, "guessed"), ("Ada", 6, "guessed")]
    assert [past["secret"] for past in table.view("Ada")["recap"]] == ["horse", "tiger"]


def test_m5_a_near_miss_a_shared_name_and_a_repeat_cost_no_clue(deal):
    table = deal(WORDS[0], PERSON)
    assert table.guess("Ada", "house") == "close"
    for wrong, repeats, right in (
        ("zebra", ("ZEBRA", "a zebra", "zebras"), "horse"),
        ("Julius Caesar", ("caesar",), "Michael Jackson"),
    ):
        table.guess("Ada", wrong)
        assert {table.refusal("Ada", "guess", text=text) for text in repeats} == {"already_guessed"}
        if table.phase == "people":
            assert table.guess("Ada", "Jackson") == "ambiguous"
            assert len(table.view("Ada")["answers"]) == 2
        table.guess("Ada", right)
    assert table.scores == {"Ada": 10}


def test_m5_it_ends_after_24_passes_and_is_played_once(deal):
    table = deal()
    for _ in range(24):
        assert table.winners is None
        table.do("Ada", "pass")
    assert (table.winners, table.scores) == (["Ada"], {"Ada": 0})
    assert [len(past["tries"]) for past in table.view("Ada")["recap"]] == [6] * 4
    assert table.view("Ada")["actions"] == ["pick_language"]


def test_t11_a_second_tap_on_pass_comes_too_late(deal):
    table = deal()
    table.do("Ada", "pass", prompt=(prompt := table.prompt))
    assert table.refusal("Ada", "pass", prompt=prompt) == "too_late"


def test_t2_thinking_or_going_away_costs_no_clue(deal):
    table = deal()
    table.wait(300)
    table.go_away("Ada")
    table.wait(300)
    table.come_back("Ada")
    table.wait(5)
    assert table.view("Ada")["worth"] == 6


def test_the_blanks_give_the_first_letter_late_and_half_of_them_last():
    assert [blanked("yo-yo café", clue) for clue in (1, 3, 4, 5, 6)] == [
        *["__-__ ____"] * 2,
        *["y_-__ ____"] * 2,
        "y_-y_ c_f_",
    ]


def test_t1_nothing_that_is_sent_depends_on_a_secret_or_on_a_clue_to_come(deal):
    def tape(*puzzles):
        table = deal(*puzzles)
        devices, sent = Devices(table), []
        for kind, fields in (("guess", {"text": "zebra"}), ("pass", {})):
            sent += [devices.sync(), encode(table.view("Ada")), table.do("Ada", kind, **fields)]
        return [*sent, devices.sync(), encode(table.view("Ada"))]

    other_tiles = (*TILES[:3], *calendar.tiles_of("turban")[3:])
    camel = Puzzle(Card("camel", "animal", ("dromedary",), "It has humps."), other_tiles)
    assert tape(*WORDS, PERSON) == tape(camel, PERSON, *WORDS[:2])
    other = Puzzle(Card("Freddie Mercury", "music"), answers=(*ANSWERS[:3], *ANSWERS[:3]))
    assert tape(PERSON) == tape(other)


def test_l1_the_blanks_and_the_judge_follow_the_players_language(deal):
    table = deal()
    table.do("Ada", "pick_language", lang="es")
    table.do("Ada", "pass")
    assert table.view("Ada")["letters"] == "_" * len("caballo")
    assert table.guess("Ada", "caballo") == "right"


@pytest.mark.parametrize("day", ["", "tomorrow", "2020-02-30", "20200202", "2020-02-02T10:00"])
def test_a_bad_date_is_named(day):
    with pytest.raises(Refusal, match=f"“{day}” is not a date"):
        begin(day)


def test_m5_tomorrows_comes_when_it_is_tomorrow_somewhere_and_no_sooner(monkeypatch):
    def at(*time):
        class Clock:
            now = datetime(2027, 1, 4, *time, tzinfo=UTC).astimezone

        monkeypatch.setattr(engine, "datetime", Clock)

    at(9, 59, 59)
    with pytest.raises(Refusal, match="not yet 2027-01-05"):
        begin("2027-01-05")
    at(10, 0, 0)
    assert begin("2027-01-05").stage["date"] == "2027-01-05"
    assert begin(None, today=lambda: date(2027, 1, 4)).stage["date"] == "2027-01-04"


def test_a_room_cannot_be_switched_to_the_daily_or_from_it():
    assert Table("kind-of", start=False).refusal("Ada", "configure", game="daily") == "bad_settings"
    assert begin().refusal("Ada", "configure", game="kind-of") == "not_now"


def play_at_random(seed):
    """Yields the table after each move, with what the move was."""
    rng = Random(seed)
    table = begin(f"2026-03-{seed + 1:02}", built_in_decks())
    while table.winners is None:
        kind = rng.choice(("guess", "guess", "pass", rng.choice(kinds_of("daily"))))
        texts = (*TEXTS, table.room.game.to_solve[0].secret.text)
        fields = rng.choice(fields_for(kind, ["Ada"], texts=texts))
        fields = {"lang": "en"} if kind == "pick_language" else fields
        is_offered, before = kind in table.view("Ada")["actions"], table.room
        try:
            answer = table.do("Ada", kind, **fields)
            assert is_offered
        except Refusal as refusal:
            answer = f"refused, {refusal.code}"
            assert table.room is before
        yield table, f"{kind} {fields.get('text', '')!r} ({answer})", is_offered


@pytest.mark.parametrize("seed", range(10))
def test_random_play_ends_adds_up_and_survives_the_store(seed):
    for table, _, _ in play_at_random(seed):
        assert unpack(pack(Snapshot(table.room, Receipts(), 0, 0), None)).room == table.room
    points = [past["points"] for past in table.view("Ada")["recap"]]
    assert (len(points), table.scores) == (4, {"Ada": sum(points)})


def record():
    lines = []
    for table, move, is_offered in play_at_random(0):
        view = table.view("Ada")
        clues = [f"{c['section']} {c['tile']}" for c in view["board"]]
        clues += [clue["question"] for clue in view["answers"]]
        if is_offered and not move.startswith("pick_language"):
            lines.append(f"{move:<52} {table.scores['Ada']:>2} {view['letters']} {clues[-1:]}\n")
    return "".join(lines)


def test_it_plays_as_it_was_recorded():
    assert record() == RECORD.read_text("utf-8"), __doc__


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_bot_plays_the_same_game_from_the_same_seed(language):
    party = party_of("daily", 1, "hard", {}, language)
    first, again, other = (Simulation(party, Random(seed)).finish().game for seed in (1, 1, 2))
    assert first == again
    assert first.date != other.date
    assert first.bank.scores["Ada"] > 0


if __name__ == "__main__":
    RECORD.write_text(record(), "utf-8")
