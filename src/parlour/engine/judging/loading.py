"""Getting a language ready before its first guess."""

from parlour.engine.cards import Card
from parlour.engine.judging import dictionaries
from parlour.engine.judging.lexicon import lemma, real_words
from parlour.engine.judging.people import judge_person
from parlour.engine.judging.roster import Roster
from parlour.engine.judging.words import judge_word
from parlour.languages import ENGLISH


def warm_up(language: str = ENGLISH) -> None:
    """Load the word lists and compile the patterns now, so that no guess waits for them."""
    real_words()
    lemma("words")
    if language != ENGLISH:
        dictionaries.load(language)
    for judge in (judge_word, judge_person):
        judge("parlur?", Card("parlour (noun)"), Roster((), language))
