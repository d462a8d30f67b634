import pytest

from parlour.engine.errors import Refusal
from parlour.games.if_you_were.bots.guessing import rank
from parlour.games.if_you_were.bots.knowledge import personality


def chance(name, category, *clues):
    return dict(rank(category, clues))[name]


@pytest.mark.parametrize(
    ("category", "clue", "name"),
    [
        ("leaders", "An asp", "Cleopatra"),
        ("fiction", "A tin of SPINACH!", "Popeye"),
        ("fiction", "spinnach", "Popeye"),
        ("music", "blue suede shoes", "Elvis Presley"),
        ("duos", "Which pair were expelled from a garden for eating fruit?", "Adam and Eve"),
        (None, "A falling apple, thanks to gravity", "Isaac Newton"),
    ],
)
def test_short_answers_and_quiz_questions_are_both_understood(category, clue, name):
    assert rank(category, [(None, clue)])[0][0] == name


def test_with_no_clue_every_card_of_the_category_is_equally_likely():
    assert [chance for _, chance in rank("tv", [])] == pytest.approx([1 / 48] * 48)


def test_p9_with_no_category_every_named_card_is_possible():
    chances = [chance for _, chance in rank(None, [(None, "A crown")])]
    assert len(chances) == 306
    assert sum(chances) == pytest.approx(1)
    assert chances == sorted(chances, reverse=True)


def test_clues_add_up():
    hat, pipe = (None, "A deerstalker"), (None, "A pipe")
    assert chance("Sherlock Holmes", "fiction", hat, pipe) > chance(
        "Sherlock Holmes", "fiction", hat
    )


def test_one_stray_clue_does_not_bury_the_right_card():
    clues = [(None, "A deerstalker"), (None, "Baker Street"), (None, "Spinach")]
    assert rank("fiction", clues)[0][0] == "Sherlock Holmes"


@pytest.mark.parametrize("clue", ["", "?!", "xyzzy", "ピカピカ"])
def test_a_meaningless_clue_gives_no_confidence(clue):
    assert rank("music", [(None, clue)])[0][1] == pytest.approx(1 / 48)


def test_a_word_from_the_question_counts_for_little():
    unprompted = chance("Hello Kitty", "fiction", (None, "A cat"))
    assert chance("Hello Kitty", "fiction", ("If you were a cat?", "A cat")) < unprompted / 2


def test_a_thing_points_to_cards_through_its_traits():
    clue = ("If you were a cheese?", "Manchego")
    assert chance("Antonio Banderas", "screen", clue) > 5 * chance("John Wayne", "screen", clue)


def test_a_pronoun_halves_the_field():
    likeliest = rank("screen", [(None, "she")])[:20]
    assert {personality(name).pronoun for name, _ in likeliest} == {"she"}


def test_wrong_guesses_are_left_out_however_they_were_typed():
    ranked = dict(rank("leaders", [(None, "An asp")], ["cleopatra", "Nobody Known"]))
    assert "Cleopatra" not in ranked
    assert sum(ranked.values()) == pytest.approx(1)


def test_nothing_is_left_when_every_card_is_ruled_out():
    assert rank("tv", [(None, "A sofa")], dict(rank("tv", []))) == []


def test_an_unknown_category_is_refused_with_the_choices():
    with pytest.raises(Refusal, match=r"'sport'.*leaders"):
        rank("sport", [])


def test_part_of_the_name_is_a_clue_too():
    assert chance("Spider-Man", "fiction", (None, "A spider")) > 0.1
