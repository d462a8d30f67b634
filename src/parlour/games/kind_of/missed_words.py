"""A deck to practise with, made of the words that a game left unguessed."""

from collections import Counter
from collections.abc import Iterable

from parlour.decks.writing import write_deck
from parlour.engine.cards import Card, in_language
from parlour.engine.dealing import Decks
from parlour.games.kind_of.state import KindOf, PastTurn


def missed_words(recap: Iterable[PastTurn]) -> list[str]:
    """The words that were on a card and went unguessed, those missed most often first."""
    misses = Counter(
        word
        for past in recap
        for word in past.words
        if all(solved.word != word for solved in past.solved)
    )
    return [word for word, _ in misses.most_common()]


def as_deck(game: KindOf, decks: Decks, language: str) -> bytes:
    deck = decks.words
    cards = [deck.roster.card_named(word) or Card(word) for word in missed_words(game.recap)]
    cards = [c if deck.is_own(c.text) else in_language(c, "words", language) for c in cards]
    return write_deck(cards, "words")
