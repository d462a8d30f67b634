import pytest

from parlour.engine.cards import Card
from parlour.engine.judging import Roster, is_very_name, judge_person, judge_word, same_guess

PEOPLE = [Card("Albert Einstein"), Card("The Flintstones"), Card("Henry VIII")]
ROSTER = Roster(PEOPLE)


@pytest.mark.parametrize(
    ("guess", "verdict"),
    [("harbuor", "close"), ("the Harbours!", "right"), ("harbor", "right"), ("cat", "wrong")],
)
def test_j2_exact_spelling_keeps_the_sameness_of_words(guess, verdict):
    assert judge_word(guess, Card("harbour"), Roster(()), exact=True) == verdict


def test_j2_exact_spelling_keeps_the_sameness_of_names():
    for guess, secret in zip(("einstein", "Flintstone", "Henry 8"), PEOPLE, strict=True):
        assert judge_person(guess, secret, ROSTER, exact=True) == "right"
    assert judge_person("Einstien", PEOPLE[0], ROSTER, exact=True) == "wrong"
    assert judge_person("Quil", Card("Pat Quill"), ROSTER, exact=True) == "wrong"


def test_j2_a_corrected_spelling_is_no_repeat_where_spelling_counts():
    assert same_guess("Einstien", "Einstein", ROSTER)
    assert not same_guess("Einstien", "Einstein", ROSTER, exact=True)


@pytest.mark.parametrize(
    ("guess", "name", "same"),
    [
        ("mrs. smith", "Mrs Smith", True),
        ("Is it Zoe-Ann?", "Zoë Ann", True),
        ("hmm, I think you’re Pat from work, right?", "Pat", True),
        ("is it Pat from work", "Pat from work", True),
        ("🐈", "🐈", True),
        ("🐕", "🐈", False),
        ("Mr Smith", "Mrs Smith", False),
        ("Smith", "Mrs Smith", False),
        ("Michaela", "Michael", False),
        ("Pat from school", "Pat from work", False),
        ("Pat from work or Sam", "Pat", False),
        ("not Pat", "Pat", False),
    ],
)
def test_p10_only_the_very_name_needs_no_ruling(guess, name, same):
    assert is_very_name(guess, name) is same
