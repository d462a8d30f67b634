"""The settings for a class."""

from collections import Counter
from random import Random

import pytest

from parlour.engine.cards import Card
from parlour.engine.dealing import Deck
from parlour.engine.judging import Roster
from parlour.games.kind_of.word_bank import MOST_WORDS, word_bank
from tests.games.devices import Devices
from tests.support.table import WORDS, Table, built_in_decks


def deck_of(size, **options):
    return Deck(tuple(Card(f"word {n}") for n in range(size)), Roster(()), **options)


def test_j2_with_exact_spelling_a_misspelling_is_only_close():
    table = Table("kind-of", exact_spelling=True)
    table.describe("elephant")
    assert [table.guess("Bo", text) for text in ("elefant", "Elephant")] == ["close", "right"]


def test_t1_no_view_lists_the_deck_unless_the_host_asks():
    table = Table("kind-of")
    table.describe("horse")
    assert table.view("Bo")["word_bank"] == []


def test_the_word_bank_is_sorted_and_sent_once_a_turn():
    table = Table("kind-of", word_bank=True)
    devices = Devices(table)
    table.describe("horse")
    devices.sync()
    table.guess("Bo", "horse")
    table.describe("sofa")
    table.do("Ada", "undo")
    assert b"word_bank" not in b"".join(devices.sync().values())
    assert devices.views["Bo"]["word_bank"] == sorted((w.text for w in WORDS), key=str.casefold)


@pytest.mark.parametrize("size", [1, 20, MOST_WORDS, MOST_WORDS + 1, 100, 20_000])
def test_the_word_bank_holds_the_card_among_many_whatever_has_been_played(size):
    deck, seen, rng = deck_of(size), (), Random(size)
    for _ in range(40):
        card, seen = deck.draw_face(seen, rng)
        words = word_bank(deck, card, seen, rng)
        assert {word.text for word in card} <= set(words)
        assert min(size, MOST_WORDS // 2) <= len(words) <= MOST_WORDS


def test_t1_the_built_in_card_is_not_the_only_whole_face_in_the_word_bank():
    table = Table("kind-of", decks=built_in_decks(), word_bank=True)
    table.do("Ada", "turn_card")
    face = {card.text: place // 6 for place, card in enumerate(table.decks.words.cards)}
    assert list(Counter(map(face.get, table.view()["word_bank"])).values()) == [6] * 10
    assert len(table.room.game.seen.words) == 6
