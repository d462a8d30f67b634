import pytest

from parlour.decks import packs
from parlour.decks.answers import KNOWLEDGE, read_blocks, written_answers
from parlour.engine.cards import UNNAMED
from parlour.engine.game import MAX_TEXT
from parlour.games.if_you_were.bots.answering import answer, is_allowed, joined
from parlour.games.if_you_were.bots.knowledge import personalities, trait_words
from parlour.games.if_you_were.bots.names import known_as
from parlour.games.if_you_were.bots.questions import known_questions


def test_m9_p13_every_built_in_person_has_a_fair_answer_to_every_known_question():
    everyone = packs.deck("people", packs.choose([packs.ALL]))
    cards = [card for card in everyone if card.category not in UNNAMED]
    for folder in ("answers", "people"):
        texts = (path.read_text("utf-8") for path in (KNOWLEDGE / folder).glob("*.txt"))
        assert sum(text.count("\n= ") for text in texts) == len(cards), folder
        assert read_blocks(KNOWLEDGE / folder).keys() == {card.text for card in cards}, folder
    for card in cards:
        written = written_answers(card.text)
        assert written.keys() == {question.key for question in known_questions()}, card.text
        assert len({parts[0] for parts in written.values()}) == len(written), card.text
        for parts in written.values():
            assert all(parts), (card.text, parts)
            assert len(parts) <= 2, (card.text, parts)
            assert is_allowed(joined(parts), card), (card.text, parts)
            assert len(joined(parts)) <= MAX_TEXT - 80, "no room to say it is to another question"
        assert answer(card.text, card, "If you were a hat?", in_full=False) == written["hat"][0]


def test_every_personality_has_enough_to_be_guessed_by():
    thin = [
        who.card.text
        for who in personalities()
        if len(set(who.facts)) < 30
        or len(trait_words().keys() & who.traits) < max(4, len(who.traits))
        or who.pronoun not in ("she", "he", "they")
    ]
    assert thin == []


@pytest.mark.parametrize("text", [" benjamin FRANKLIN ", "Ben Franklin", "Bénjamin Franklin"])
def test_a_card_is_known_by_its_name_or_alias_whatever_its_case_or_accents(text):
    assert known_as(text) == "Benjamin Franklin"


@pytest.mark.parametrize(
    "text", ["My Aunt Mabel", "", "Reverse", "Franklin", "Ellen", "Annie", "Mr. Bean (role)"]
)
def test_a_card_that_may_be_somebody_else_is_not_known(text):
    assert known_as(text) is None
