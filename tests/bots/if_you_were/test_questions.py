import pytest

from parlour.decks import builtin
from parlour.games.if_you_were.bots.knowledge import kinds
from parlour.games.if_you_were.bots.questions import asked_kind, knows_question


def test_p2_each_question_asks_for_a_different_known_kind():
    asked = [asked_kind(card.text).name for card in builtin.questions()]
    assert sorted(asked) == sorted(kind.name for kind in kinds())


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("if you were a MOVIE what would you be", "film"),
        ("If you could be any type of candy, which?", "sweet"),
        ("Which famous painting would you be?", "painting"),
        ("What kind of dog are you?", "dog"),
        ("What's your favourite board game?", "board game"),
        ("If you were a musical...", "stage musical"),
        ("Desserts", "dessert"),
    ],
)
def test_a_kind_is_found_in_other_wordings(question, kind):
    assert asked_kind(question).name == kind


@pytest.mark.parametrize("question", ["If you were a racing car, which?", "Why?", "", "好きな色は"])
def test_a_narrower_or_unheard_of_kind_is_not_known(question):
    assert not knows_question(question)
