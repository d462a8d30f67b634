import gc
import weakref

import pytest

from parlour.decks import builtin, packs
from parlour.engine.cards import Card
from parlour.engine.game import Guess
from parlour.games.kind_of.actions import Choose, Place, TurnCard
from parlour.games.kind_of.bots import choices
from parlour.games.kind_of.bots.everyday import adult_words
from parlour.games.kind_of.bots.knowledge import builtin_labels, knowledge
from parlour.games.kind_of.bots.lines import GuessRequest, guess
from parlour.rooms.shelf import Recipe, decks_of, pack_deck, playable
from tests.bots.seats import Seats, own_decks

OWN = ["Pears", "a donkey", "the Slugs (pest)", "KETCHUP", "emus", "Aunt Flo"]
SLUG = ("slow", "wet", "sticky", "small", "ugly", "soft")
WINE = ("drink", "liquid", "red", "glass", "old")


def packed(*names, own=()):
    body = pack_deck("words", [Card(text) for text in own]).body if own else None
    return decks_of({"words": playable(Recipe("words", packs=packs.choose(names)), body)[0]})


def describing(tiles, decks=None, word="Aunt Flo", **settings):
    seats = Seats("kind-of", people=["Ada", "Cy"], decks=decks, **settings)
    seats.do("Ada", TurnCard())
    seats.set_turn(card=(Card(word), Card("our wifi code")))
    seats.do("Ada", Choose(word), *(Place(tile, "definitely") for tile in tiles))
    return seats


def said(seats, level="normal"):
    return {move.text for move in seats.moves("Bo", level) if isinstance(move, Guess)}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_with_an_own_deck_bots_say_only_its_words_as_it_spells_them(level):
    words = said(describing(SLUG, own_decks("words", OWN)), level)
    assert "the Slugs (pest)" in words
    assert words <= set(OWN)


def test_bots_play_a_whole_card_of_an_own_deck():
    seats = Seats("kind-of", decks=own_decks("words", OWN))
    while not seats.room.game.recap:
        seats.play("Bo" if seats.room.game.surface.board and seats.rng.random() < 0.5 else "Ada")
    assert {each.word for each in seats.room.game.recap[0].solved} == set(OWN) - {"Aunt Flo"}


def test_two_cards_that_are_one_word_to_bots_are_both_tried():
    seats = describing(
        ["furniture", "soft", "big", "fabric", "long"], own_decks("words", ["sofa", "couch", *OWN])
    )
    seats.do("Cy", Guess("couch"))
    assert "sofa" in said(seats)
    assert "couch" not in said(seats)


def test_own_words_are_guessed_among_built_in_ones():
    seats = describing(SLUG, packed("box", own=OWN))
    assert "the Slugs (pest)" in said(seats) & said(seats, "hard")


def test_only_hard_bots_know_which_words_are_in_the_box():
    seats = describing(["food", "red", "liquid", "sweet", "sticky"])
    box = {card.text for card in builtin.words()}
    assert said(seats, "hard") <= box
    assert said(seats, "normal") - box


def test_bots_read_the_word_bank():
    seats = describing(WINE, word_bank=True)
    assert said(seats)
    assert said(seats) <= set(seats.room.game.surface.word_bank)


@pytest.mark.parametrize(
    "decks", [lambda: packed("kids", "animals"), lambda: own_decks("words", ["Aunt Flo"])]
)
def test_m9_among_children_bots_keep_adult_words_to_themselves(decks):
    words = said(describing(WINE, decks()))
    assert words
    assert not words & adult_words()
    assert "wine" in said(describing(WINE, packed("kids", "box")))


def test_m9_the_kids_pack_has_no_adult_word():
    assert not {card.text for card in packs.cards_in("kids", "words")} & adult_words()


def test_every_weapon_is_an_adult_word():
    labels = builtin_labels()
    weapons = {word for word in knowledge().words if "@weapon" in labels[word].classes}
    assert weapons - adult_words() == set()


def test_a_huge_deck_is_sampled_and_is_not_kept_after_its_room(monkeypatch):
    monkeypatch.setattr(choices, "MOST_CARDS", 20)
    seats = describing(WINE, own_decks("words", [f"pear ({number})" for number in range(100)]))
    assert said(seats)
    kept = weakref.ref(choices.of_deck(seats.decks.words))
    assert len(kept().cards) <= 20
    cards = weakref.ref(seats.decks.words.cards)
    del seats
    gc.collect()
    assert (kept(), cards()) == (None, None)


def test_the_command_ranks_a_decks_known_words_and_then_its_others():
    request = GuessRequest(definitely=["red", "food", "liquid"])
    guesses = guess(request, own_decks("words", OWN).words)["guesses"]
    assert (guesses[0], guesses[-1], len(guesses)) == ("KETCHUP", "Aunt Flo", len(OWN))
    assert guess(request, own_decks("words", ["Aunt Flo"]).words) == {"guesses": ["Aunt Flo"]}
