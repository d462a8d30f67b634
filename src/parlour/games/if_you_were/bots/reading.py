"""How the bots read each language. Of any but English, they learn this from its own files."""

from collections import Counter
from collections.abc import Container, Iterator
from functools import cache

from parlour.decks.answers import answered_for, written_answers
from parlour.engine.judging.lexicon import real_words
from parlour.games.if_you_were.bots.words import (
    SMALL_WORDS,
    Phrase,
    stem,
    stem_in,
    terms,
    words,
    words_in,
)
from parlour.languages import ENGLISH
from parlour.languages.cards import wordings

# A short word is a small one if the answers of this share of the people have it.
SMALL_SHARE, LONGEST_SMALL = 0.3, 6
# With no list of real words, a shorter one that is unknown is likelier to be real than misspelt.
SHORTEST_MISSPELT = 7
SHORTEST_PART, LONGEST_COMPOUND = 4, 30


class Reader:
    """Of English."""

    small_words = SMALL_WORDS

    def terms(self, text: str) -> Phrase:
        return terms(text)

    def misspelt(self, text: str, known: Container[str]) -> list[str]:
        """The stems of the words that may be slips for known ones."""
        strange = (word for word in words(text) if len(word) > 4 and stem(word) not in known)
        return [stem(word) for word in strange if word not in real_words()]

    def parts(self, term: str, known: Container[str]) -> Iterator[str]:
        """The known terms that an unknown one is made of."""
        yield from ()

    def in_english(self, text: str) -> str:
        return text


class ForeignReader(Reader):
    def __init__(self, language: str) -> None:
        self._language, people = language, answered_for(language)
        answers = (written_answers(name, language).values() for name in people)
        users = Counter(
            word for lines in answers for word in set(words_in(" ".join(map(" ".join, lines))))
        )
        self.small_words = frozenset(
            word
            for word, count in users.items()
            if count >= SMALL_SHARE * len(people) and len(word) <= LONGEST_SMALL
        )
        # The cards of both games make a small dictionary. Later entries win.
        cards = [*wordings(language, "tiles").items(), *wordings(language, "words").items()]
        names = [(alias, card) for card, wording in cards for alias in wording.aliases]
        names += [(wording.text, card) for card, wording in cards]
        stems = ((self.terms(name), card) for name, card in names if " " not in name)
        self._english = {found[0]: card for found, card in stems if len(found) == 1}

    def _stem(self, word: str) -> str:
        if word in self.small_words:
            return word
        # A word must not turn into a small one: "casco" is no "casi".
        return word if (found := stem_in(word, self._language)) in self.small_words else found

    def terms(self, text: str) -> Phrase:
        return tuple(map(self._stem, words_in(text)))

    def misspelt(self, text: str, known: Container[str]) -> list[str]:
        stems = (self._stem(word) for word in words_in(text) if len(word) >= SHORTEST_MISSPELT)
        return [term for term in stems if term not in known]

    def parts(self, term: str, known: Container[str]) -> Iterator[str]:
        """Its longest known beginning and end, for a compound or a diminutive: "Feigenblatt"."""
        if len(term) <= LONGEST_COMPOUND:
            sizes = range(len(term) - 2, SHORTEST_PART - 1, -1)
            for pieces in ([term[:size] for size in sizes], [term[-size:] for size in sizes]):
                yield from [piece for piece in pieces if piece in known][:1]

    def in_english(self, text: str) -> str:
        """Word for word. The rest are left, since they may be names, or English already."""
        telling = (word for word in words_in(text) if word not in self.small_words)
        return " ".join(self._english.get(self._stem(word), word) for word in telling)


@cache
def reader_of(language: str) -> Reader:
    return Reader() if language == ENGLISH else ForeignReader(language)
