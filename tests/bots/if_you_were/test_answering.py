from random import Random

import pytest

from parlour.decks import builtin
from parlour.engine.errors import Refusal
from parlour.engine.judging import name_in
from parlour.games.if_you_were.bots.answering import answer, holds_name, touches
from parlour.games.if_you_were.bots.knowledge import kinds, personalities, personality
from parlour.games.if_you_were.bots.questions import asked_kind

QUESTIONS = [card.text for card in builtin.questions()]
LONGEST_TURN = 57  # three rounds at a table of twenty


def play_turn(name, questions):
    said, rng = [], Random(name)
    for question in questions:
        said.append(answer(name, question, said, rng))
    return said


def endings(who):
    """Each touch as written, and as the card says it of itself."""
    own, self = ("our", "ourselves") if who.pronoun == "they" else ("my", "myself")
    written = [touch.text for touch in touches(who)]
    return (
        *written,
        *(each.replace(" its ", f" {own} ").replace("itself", self) for each in written),
    )


def test_a_card_gives_its_own_answer_for_a_kind():
    [reply] = play_turn("Isaac Newton", ["If you were a dessert, which would you be?"])
    assert "apple" in reply.lower()
    assert reply == personality("Isaac Newton").answers["dessert"]


def test_an_answer_for_a_narrower_kind_will_do():
    [reply] = play_turn("Adam and Eve", ["If you were a film prop, what would you be?"])
    assert reply == personality("Adam and Eve").answers["weapon"]


def test_otherwise_the_thing_suits_the_card_and_a_touch_follows():
    [reply] = play_turn("Asterix and Obelix", ["If you were a loaf of bread, what would you be?"])
    assert reply.startswith("A baguette")
    assert reply.endswith(endings(personality("Asterix and Obelix")))


@pytest.mark.parametrize(
    ("kind", "link"),
    [("salad", ", eaten while "), ("season", ", spent "), ("dinosaur", " ")],
)
def test_only_a_figure_acts_a_scene_itself(kind, link):
    scene = "dunking from the free-throw line"
    [things] = [each.things for each in kinds() if each.name == kind]
    said = play_turn("Michael Jordan", [f"If you were a {kind}?"] * 8)
    [reply] = [reply for reply in said if reply.endswith(scene)]
    assert reply in [thing.text + link + scene for thing in things]


def test_a_month_gets_no_touch_that_needs_a_body():
    for who in personalities():
        bodily = {touch.text for touch in touches(who) if touch.mark in ("", "+")}
        said = play_turn(who.card.text, ["If you were a month?"] * 3)
        tails = {reply.partition(", ")[2].removeprefix("the kind ") for reply in said}
        assert tails & bodily == set()


def test_p13_every_card_answers_with_the_asked_kind_and_without_its_name():
    rng = Random(1)
    for row, who in enumerate(personalities()):
        for question in QUESTIONS[row % 12 :: 12]:
            reply = answer(who.card.text, question, (), rng)
            things = tuple(thing.text for thing in asked_kind(question).things)
            built = reply.startswith(things) and reply.endswith(endings(who))
            assert built or reply in who.answers.values(), (who.card.text, question, reply)
            assert name_in(reply, who.card) is None, reply


@pytest.mark.parametrize("who", personalities()[::30], ids=lambda who: who.card.text)
def test_the_longest_turn_repeats_no_answer_and_no_touch(who):
    said = play_turn(who.card.text, Random(2).sample(QUESTIONS, LONGEST_TURN))
    assert len(set(said)) == LONGEST_TURN
    for touch in endings(who):
        assert sum(reply.endswith(touch) for reply in said) <= 1


def test_the_same_question_gets_another_thing_each_time():
    question = "If you were a cheese, which would you be?"
    said = play_turn("Cleopatra", [question] * 30)
    assert len(set(said)) == 30
    for thing in asked_kind(question).things:
        assert sum(reply.startswith(thing.text) for reply in said) == 1


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("If you were a Pokémon, which would you be?", "A Pokémon"),
        ("If you were an office plant?", "An office plant"),
        ("If you were something in a shed, what would you be?", "Something in a shed"),
        ("If you were a Newton, which would you be?", "The sort"),
        ("Wer bist du?", "Something"),
        ("", "Something"),
    ],
)
def test_an_unknown_kind_is_answered_in_the_words_of_the_question(question, start):
    [reply] = play_turn("Isaac Newton", [question])
    assert reply.startswith(start)
    assert reply.endswith(endings(personality("Isaac Newton")))


def test_a_clause_does_not_hang_on_a_bare_name():
    clauses = [
        reply
        for reply in play_turn(
            "Tom and Jerry", ["If you were a month?"] * 12 + ["If you were a country?"] * 6
        )
        if reply.endswith("that wakes Spike the bulldog")
    ]
    assert [reply.split(", ", 1)[1] for reply in clauses] == [
        "the kind that wakes Spike the bulldog"
    ]


@pytest.mark.parametrize(
    ("text", "name", "held"),
    [
        ("A fruit bat", "Batman", True),
        ("A Newtonian telescope", "Isaac Newton", True),
        ("Porridge for a bear", "The Three Bears", True),
        ("The porridge", "The Three Bears", False),
    ],
)
def test_p13_part_of_a_name_is_seen_in_other_forms(text, name, held):
    assert holds_name(text, name) is held


def test_p13_no_written_touch_or_answer_is_lost_to_the_name_check():
    lost = [
        text
        for who in personalities()
        for text in (*who.touches, *who.answers.values())
        if holds_name(text, who.card.text) or name_in(text, who.card)
    ]
    assert lost == []


def test_a_long_turn_makes_no_joke_of_a_death():
    said = play_turn("Marilyn Monroe", ["Why?"] * LONGEST_TURN)
    assert any("labelled" in reply for reply in said)
    assert [reply for reply in said if "died" in reply or "overdose" in reply] == []


def test_an_unknown_personality_is_refused_by_name():
    with pytest.raises(Refusal, match="Aunt Mabel"):
        play_turn("Aunt Mabel", QUESTIONS[:1])
