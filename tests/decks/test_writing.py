import csv
import io

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from parlour.decks import builtin
from parlour.decks.reading import read_deck
from parlour.decks.table import tidy
from parlour.decks.writing import write_deck
from parlour.engine.cards import Card

TEXTS = st.text("ab1. -=+@'\",;#<猫", min_size=1, max_size=8).map(tidy).filter(bool)
CARDS = st.builds(Card, TEXTS, TEXTS | st.just(""), st.lists(TEXTS, max_size=2).map(tuple), TEXTS)


@pytest.mark.parametrize("kind", ["words", "people", "questions"])
def test_a_built_in_deck_reads_back(kind):
    cards = getattr(builtin, kind)()
    assert read_deck(write_deck(cards, kind), kind).cards == cards


@seed(1)
@settings(max_examples=150, deadline=None, database=None)
@given(
    st.lists(CARDS, min_size=1, max_size=6, unique_by=lambda card: card.text),
    st.sampled_from(["words", "people", "questions"]),
)
def test_any_deck_reads_back(cards, kind):
    assert list(read_deck(write_deck(cards, kind), kind).cards) == cards


def test_cards_named_like_headers_read_back():
    cards = (Card("word", "category", ("aliases",), "note"), Card("name", "topic"), Card("text"))
    assert read_deck(write_deck(cards, "words"), "words").cards == cards


@pytest.mark.parametrize(
    "text", ["Go 1. up 2. down 3. out", "A {{c1::gap}}", "Pets:", "a, b c, d?"]
)
def test_cards_that_look_like_a_layout_read_back(text):
    cards = (Card(text), Card("cat"))
    assert read_deck(write_deck(cards, "questions"), "questions").cards == cards


def test_no_cell_is_a_formula():
    sheet = write_deck([Card("=1+1", "@a", ("-1",), "+1")], "words")
    assert sheet.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(sheet.decode())))[1] == ["'=1+1", "'@a", "'-1", "'+1"]
