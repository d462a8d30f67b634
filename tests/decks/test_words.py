from collections import Counter

from parlour.decks import builtin
from parlour.engine.cards import WORDS_PER_FACE

KINDS = {
    "thing": "thing",
    "food": "thing",
    "animal": "creature",
    "job": "person",
    "person": "person",
    "character": "person",
    "place": "place or activity",
    "activity": "place or activity",
}


def names():
    return [name.casefold() for card in builtin.words() for name in (card.text, *card.aliases)]


def test_k2_there_are_600_different_words():
    assert len(builtin.words()) == len({card.text for card in builtin.words()}) == 600


def test_k2_every_face_mixes_things_creatures_people_and_places():
    cards = builtin.words()
    for start in range(0, len(cards), WORDS_PER_FACE):
        face = cards[start : start + WORDS_PER_FACE]
        assert {KINDS[card.category] for card in face} == set(KINDS.values()), face


def test_k2_no_word_or_alias_belongs_to_two_cards():
    assert [name for name, count in Counter(names()).items() if count > 1] == []


def test_no_tile_gives_a_word_away():
    assert not set(names()) & {tile.name.casefold() for tile in builtin.tiles()}
