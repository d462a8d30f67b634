from itertools import pairwise
from random import Random

import pytest

from parlour.engine.cards import Card
from parlour.engine.dealing import Deck
from parlour.engine.errors import Refusal
from parlour.engine.judging import Roster


def deck_of(size, **options):
    cards = tuple(Card(str(n), "odd" if n % 2 else "even") for n in range(size))
    return Deck(cards, Roster(()), **options)


def deal(draw, times, **options):
    seen, rng, drawn = (), Random(1), []
    for _ in range(times):
        cards, seen = draw(seen, rng, **options)
        drawn.append(cards)
    return drawn


@pytest.mark.parametrize("favoured", [0, 5])
def test_t4_every_card_comes_once_before_any_comes_again(favoured):
    deck = deck_of(50, favoured=favoured)
    drawn = deal(deck.draw, 100)
    assert set(drawn[:50]) == set(drawn[50:]) == set(deck.cards)
    assert drawn[:50] != drawn[50:]


def test_t4_a_fresh_deck_does_not_begin_with_the_last_card():
    assert all(a != b for a, b in pairwise(deal(deck_of(3).draw, 200)))


def test_a_deck_of_one_card_deals_it_again():
    assert deal(deck_of(1).draw, 3) == [Card("0", "even")] * 3


def test_categories_can_be_passed_over():
    assert {card.category for card in deal(deck_of(9).draw, 30, without={"odd"})} == {"even"}


def test_a_deck_with_nothing_playable_is_refused():
    with pytest.raises(Refusal, match="no card"):
        deal(deck_of(1).draw, 1, without={"even"})


def test_own_cards_come_up_early_among_many_built_in_ones():
    drawn = deal(deck_of(1000, favoured=50).draw, 40)
    assert 10 < sum(int(card.text) < 50 for card in drawn) < 30


def test_k2_faces_stay_together():
    deck = deck_of(60, in_faces=True)
    assert set(deal(deck.draw_face, 10)) == {deck.cards[n : n + 6] for n in range(0, 60, 6)}


@pytest.mark.parametrize("size", [1, 5, 6, 7, 20])
def test_a_face_never_holds_a_word_twice(size):
    assert {len(set(face)) for face in deal(deck_of(size).draw_face, 30)} == {min(size, 6)}
