import pytest

from parlour.decks import builtin
from parlour.decks.answers import written_answers
from parlour.engine.cards import Card
from parlour.games.if_you_were.bots import guessing
from parlour.games.if_you_were.bots.answering import joined
from parlour.games.if_you_were.bots.guessing import Clue
from parlour.games.if_you_were.bots.knowledge import personalities
from parlour.games.if_you_were.bots.names import known_as
from tests.bots.seats import own_decks

CARDS = [card for card in builtin.people() if known_as(card.text)]
DECK = own_decks("people", CARDS).people


def rank(category, clues, ruled_out=()):
    return guessing.rank(DECK, category, [Clue(*c) for c in clues], ruled_out)


def chance(name, category, *clues):
    return dict(rank(category, clues))[name]


@pytest.mark.parametrize(
    ("category", "clue", "name"),
    [
        ("leaders", "A cigar", "Winston Churchill"),
        ("fiction", "A tin of SPINACH!", "Popeye"),
        ("fiction", "spinnach", "Popeye"),
        ("music", "nine to five", "Dolly Parton"),
        ("duos", "Which pair climbed a hill for some water?", "Jack and Jill"),
        (None, "A falling apple, thanks to gravity", "Isaac Newton"),
    ],
)
def test_short_answers_and_quiz_questions_are_both_understood(category, clue, name):
    assert rank(category, [(None, clue)])[0][0] == name


def test_with_no_clue_every_card_of_the_category_is_equally_likely():
    names = [card.text for card in CARDS if card.category == "tv"]
    assert dict(rank("tv", [])) == pytest.approx(dict.fromkeys(names, 1 / len(names)))


def test_p9_with_no_category_every_named_card_is_possible():
    chances = [chance for _, chance in rank(None, [(None, "A crown")])]
    assert len(chances) == len(CARDS)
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
    assert rank("music", [(None, clue)])[0][1] == pytest.approx(rank("music", [])[0][1])


def test_a_word_from_the_question_counts_for_little():
    unprompted = chance("Hello Kitty", "fiction", (None, "A cat"))
    assert chance("Hello Kitty", "fiction", ("If you were a cat?", "A cat")) < unprompted / 2


def test_a_thing_points_to_cards_through_its_traits():
    clue = ("If you were a cheese?", "Something Spanish")
    assert chance("Antonio Banderas", "screen", clue) > 5 * chance("Clint Eastwood", "screen", clue)


def test_a_sideways_joke_is_followed():
    assert rank("fiction", [(None, "An inhaler, bad at custody")])[0][0] == "Darth Vader"


def test_a_bots_line_is_not_looked_up_though_the_rest_of_the_answers_count():
    vader, blind = "Darth Vader", rank("fiction", [])[0][1]
    line = joined(written_answers(vader)["bathroom"])
    assert chance(vader, "fiction", (None, "custody")) > 3 * blind
    assert chance(vader, "fiction", (None, "custody", line)) <= blind * 1.001
    thing = written_answers(vader)["bathroom"][0]
    assert chance(vader, "fiction", (None, thing, thing)) < chance(vader, "fiction", (None, thing))
    other = joined(written_answers(vader)["hat"])
    assert chance(vader, "fiction", (None, "custody", other)) > 3 * blind


def test_a_pronoun_halves_the_field():
    likeliest = rank("screen", [(None, "she")])[:10]
    assert {who.pronoun for who in personalities() if who.card.text in dict(likeliest)} == {"she"}


def test_wrong_guesses_are_left_out():
    ranked = dict(rank("leaders", [(None, "A cigar")], ["Winston Churchill", "Nobody Known"]))
    assert "Winston Churchill" not in ranked
    assert sum(ranked.values()) == pytest.approx(1)


def test_nothing_is_left_when_every_card_is_ruled_out():
    assert rank("tv", [(None, "A sofa")], dict(rank("tv", []))) == []


def test_an_own_decks_cards_are_guessed_in_its_words_and_its_strangers_leave_doubt():
    cards = [Card("Ben Franklin", "old"), Card("Darth Vader", "new"), Card("Aunt Flo", "old")]
    deck = own_decks("people", cards).people
    assert guessing.rank(deck, "old", []) == [("Ben Franklin", 0.5)]
    [(_, telling)] = guessing.rank(deck, "old", [Clue(None, "A kite in a thunderstorm")])
    [(_, idle)] = guessing.rank(deck, "old", [Clue(None, "A lightsaber")])
    assert telling > 0.9 > 0.5 > idle


def test_part_of_the_name_is_a_clue_too():
    assert chance("Robin Hood", "fiction", (None, "A robin")) > 0.1
