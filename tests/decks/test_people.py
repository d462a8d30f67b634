from collections import Counter

from parlour.decks import builtin
from parlour.engine.cards import FRIEND, REVERSE
from parlour.games.if_you_were.bots.words import words

NAMED = [card for card in builtin.people() if card.category not in (FRIEND, REVERSE)]


def test_p2_the_personality_cards_come_in_the_stated_mix():
    ordinary = dict.fromkeys(["screen", "music", "leaders", "tv", "duos", "fiction"], 48)
    special = {"challenge": 18, "friend": 9, "reverse": 9}
    assert Counter(card.category for card in builtin.people()) == ordinary | special


def test_p2_there_are_216_different_questions_each_with_a_topic():
    questions = builtin.questions()
    assert len({card.text for card in questions}) == len(questions) == 216
    assert [card for card in questions if not card.text.startswith("If you were ")] == []
    assert all(card.category for card in questions)


def test_j3_no_name_or_alias_belongs_to_two_cards():
    bearers = Counter(
        name for card in NAMED for name in {words(text) for text in (card.text, *card.aliases)}
    )
    assert [name for name, count in bearers.items() if count > 1] == []


def test_p12_every_named_card_tells_its_holder_who_it_is():
    assert [card.text for card in NAMED if not 0 < len(card.note) <= 110] == []
