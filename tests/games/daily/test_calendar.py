"""M5: the same puzzle for everyone on a date, and no word twice in a year."""

import os
import re
import subprocess
import sys
from datetime import date, timedelta
from hashlib import sha256

import pytest

from parlour import languages
from parlour.decks import builtin
from parlour.decks.answers import written_answers
from parlour.engine import guesses
from parlour.engine.cards import in_language
from parlour.engine.judging import Verdict
from parlour.engine.manners import is_rude
from parlour.games.daily import calendar
from parlour.games.daily.judging import judge
from parlour.games.daily.state import CLUES
from tests.support.table import built_in_decks

DAYS = [date(2025, 6, 1) + timedelta(days) for days in range(6 * 366)]


def test_m5_no_word_returns_within_a_year_even_where_a_list_starts_again():
    last_seen = {}
    for day in DAYS:
        for puzzle in calendar.puzzles_of(day)[:3]:
            word = puzzle.secret.text
            assert (day - last_seen.get(word, date.min)).days > 366, word
            last_seen[word] = day
    assert last_seen.keys() == calendar.tiles_by_word().keys()


def test_m5_a_personality_who_returns_within_a_year_gives_other_answers():
    last_seen = {}
    for day in DAYS[:800]:
        puzzle = calendar.puzzles_of(day)[3]
        for clue in puzzle.answers:
            asked = (puzzle.secret.text, clue.question)
            assert (day - last_seen.get(asked, date.min)).days > 366, asked
            last_seen[asked] = day


def test_m5_the_calendar_is_the_one_that_other_servers_have():
    """A change here gives people on an older Parlour another puzzle than their friends'."""
    days = (calendar.puzzles_of(day) for day in DAYS[:400])
    secrets = "|".join(puzzle.secret.text for puzzles in days for puzzle in puzzles)
    assert sha256(secrets.encode()).hexdigest()[:12] == "18fab985d4aa"


def test_m5_another_process_deals_the_same_and_wakes_no_bot():
    script = """import sys, datetime, parlour.games
print(ascii(parlour.games.daily.calendar.puzzles_of(datetime.date(2027, 1, 4))))
assert not [name for name in sys.modules if name.endswith("bots.knowledge")]"""
    env = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Pacific/Kiritimati", "LANG": "C"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    assert printed.strip() == ascii(calendar.puzzles_of(date(2027, 1, 4)))


@pytest.mark.parametrize("day", [date.min, date(1999, 12, 31), date.max])
def test_every_date_has_three_words_and_a_personality(day):
    assert [puzzle.kind for puzzle in calendar.puzzles_of(day)] == ["words"] * 3 + ["people"]


def test_every_word_is_clean_and_has_six_real_tiles_that_begin_and_end_with_a_plain_truth():
    tiles = {tile.name for tile in builtin.tiles()}
    for word in calendar.tiles_by_word():
        clues = calendar.tiles_of(word)
        assert len({clue.tile for clue in clues} & tiles) == CLUES, word
        assert clues[0].section == clues[-1].section == "definitely", word
        assert not is_rude(word)
        assert word not in calendar.personalities()


def test_the_questions_are_cards_so_that_they_are_translated():
    assert set(calendar.questions().values()) <= {card.text for card in builtin.questions()}


@pytest.mark.parametrize("language", languages.available())
def test_l2_every_secret_can_be_guessed_and_no_answer_names_it(language):
    decks = built_in_decks()
    for word in calendar.tiles_by_word():
        card = calendar.cards("words")[word]
        text = in_language(card, "words", language).text
        assert guesses.judge_word(text, card, decks.words, language) is Verdict.RIGHT, word
    for name in calendar.personalities():
        card = calendar.personality(name)
        for text in (name, in_language(card, "people", language).text):
            assert judge(text, card, decks.people, language, exact=True) is Verdict.RIGHT, text
        written = written_answers(name, language)
        said = ". ".join(" ".join(written[key]) for key in calendar.questions())
        assert f" {text.casefold()} " not in re.sub(r"[.,!?]", " ", f" {said.casefold()} "), name
