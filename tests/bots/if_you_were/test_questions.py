from random import Random

import pytest

from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.games.if_you_were import actions as do
from parlour.games.if_you_were.bots.questions import known_questions, recognise
from parlour.rooms.shelf import decks_of
from tests.bots.seats import Seats, own_decks

KNOWN = {question.text for question in known_questions()}


def test_the_bots_know_sixty_questions_of_the_box_and_take_no_other_for_one_of_them():
    assert len(KNOWN) == 60
    assert {card.text for card in builtin.questions() if recognise(card.text)} == KNOWN
    assert all(recognise(question.text) == question for question in known_questions())


@pytest.mark.parametrize(
    ("question", "key"),
    [
        ("if you were a MOVIE what would you be", "film"),
        ("If you could be any type of  weather, which?", "weather"),
        ("Which famous building would you be?", "building"),
        ("What kind of dog are you?", "dog"),
        ("If you were a piece of jewelry…", "jewel"),
        ("If you were furniture?", "furniture"),
        ("If you were a vegtable?", "veg"),
        ("Sandwiches", "sandwich"),
    ],
)
def test_a_question_is_known_in_other_wordings(question, key):
    assert recognise(question).key == key


@pytest.mark.parametrize(
    "question",
    [
        "If you were a racing car, which?",
        "Do you own a car?",
        "If you were a desert?",
        "Why?",
        "",
        "好きな色は",
    ],
)
def test_a_narrower_or_unheard_of_question_is_not_known(question):
    assert recognise(question) is None


def asked(seats):
    seats.do(seats.room.waiting_on[0], do.Ask())
    first = seats.room.game.turn.step.question
    seats.do(seats.room.waiting_on[0], do.SwapQuestion())
    return [first, seats.room.game.turn.step.question]


@pytest.mark.parametrize("variant", ["standard", "reverse", "lightning", "mix-and-match"])
def test_t1_a_bot_is_asked_what_it_knows_whatever_its_card(variant):
    tables = [Seats("if-you-were", variant=variant) for _ in range(2)]
    tables[1].set_turn(card=Card("Aunt Flo"))
    known, stranger = map(asked, tables)
    assert known == stranger
    assert set(known) <= KNOWN


def test_p16_each_lightning_question_to_a_stand_in_is_known_and_a_person_gets_any():
    def questions(stand_ins):
        seats = Seats("if-you-were", people=["Ada"], variant="lightning")
        seats.room = seats.room.with_company(stand_ins=frozenset(stand_ins))
        seats.do("Ada", do.Ask(), *[do.Answer("Hmm")] * 20)
        return {clue.question for clue in seats.room.game.surface.clues}

    assert len(questions(["Ada"]) & KNOWN) == 20
    assert questions([]) - KNOWN


def draws(deck, times):
    seen, rng, texts = (), Random(1), []
    for _ in range(times):
        card, seen = deck.draw_known(seen, rng, deck.known_to_bots)
        texts.append(card.text)
    return texts, seen


def test_t4_known_questions_come_round_again_only_when_all_are_used_and_not_for_people():
    deck, rng = decks_of({}).questions, Random(1)
    texts, seen = draws(deck, 150)
    assert set(texts[:60]) == set(texts[60:120]) == KNOWN
    for _ in range(len(deck.cards) - 60):
        card, seen = deck.draw(seen, rng)
        assert card.text not in KNOWN


def test_t4_an_own_deck_with_few_known_questions_is_played_through():
    cards = ["Why?", "How?", "If you were a hat?", "When?"]
    texts, _ = draws(own_decks("questions", cards).questions, 4)
    assert texts[0] == "If you were a hat?"
    assert sorted(texts) == sorted(cards)
