import pytest

from parlour.decks import builtin
from parlour.engine.judging import Roster, judge_person, name_in

PEOPLE = Roster(builtin.people())


@pytest.mark.parametrize(
    ("role", "performer"),
    [
        ("Is it Mister Bean?", "Rowan Atkinson"),
        ("Basil Faulty", "John Cleese"),
        ("Terminator", "Arnold Schwarzenegger"),
        ("Capt. Kirk", "William Shatner"),
        ("Black Widow", "Scarlett Johansson"),
    ],
)
def test_j3_p13_a_role_counts_as_its_performer_but_is_a_fair_answer(role, performer):
    card = PEOPLE.card_named(performer)
    assert judge_person(role, card, PEOPLE) == "right"
    assert name_in(role, card) is None


@pytest.mark.parametrize(
    ("role", "performer"),
    [("Indiana Jones", "Harrison Ford"), ("role", "Rowan Atkinson"), ("Green", "Jennifer Aniston")],
)
def test_j3_another_card_or_a_part_of_a_role_does_not(role, performer):
    assert judge_person(role, PEOPLE.card_named(performer), PEOPLE) == "wrong"
