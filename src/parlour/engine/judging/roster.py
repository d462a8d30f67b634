"""What the judge knows about a deck."""

from collections.abc import Iterable, Iterator, Sequence

from parlour.engine.cards import FRIEND, REVERSE, Card
from parlour.engine.judging.bearers import Bearers
from parlour.engine.judging.folding import keys_of, literal
from parlour.engine.judging.hash_index import HashIndex
from parlour.engine.judging.notes import plain_texts
from parlour.languages import ENGLISH


def _keys(text: str, language: str) -> set[str]:
    return {key for answer in {text, *plain_texts(text)} for key in keys_of(answer, language)}


class Roster:
    """An index of a deck's texts and aliases. Build it once a deck.

    It holds a few arrays of card numbers and no object for each name, so it is small and quick to
    pickle. A sequence of cards is kept as given, and a guess reads only the few that it may name.
    """

    def __init__(self, cards: Iterable[Card], language: str = ENGLISH) -> None:
        self.language = language
        """That of its cards, in which guesses at them are judged."""
        self._cards = cards if isinstance(cards, Sequence) else tuple(cards)
        numbers = {
            literal(card.text): number
            for number, card in enumerate(self._cards)
            if card.category not in (FRIEND, REVERSE)
        }
        self._titles = HashIndex(numbers.items())
        self.literals = HashIndex((literal(text), number) for text, number in self._texts())
        self.keys = HashIndex(
            (key, number) for text, number in self._texts() for key in _keys(text, language)
        )
        self._bearers: Bearers | None = None

    def _texts(self) -> Iterator[tuple[str, int]]:
        for number in sorted(self._titles.numbers.tolist()):
            card = self._cards[number]
            for text in (card.text, *card.aliases):
                yield text, number

    def __len__(self) -> int:
        return len(self._titles.numbers)

    @property
    def nbytes(self) -> int:
        """The size of the indexes built so far, without the cards."""
        indexes = (self._titles, self.literals, self.keys, self._bearers)
        return sum(index.nbytes for index in indexes if index)

    def place_of(self, text: str) -> int | None:
        """Where the card with this text lies, whatever its letter case."""
        return next(iter(self._titles.find(literal(text))), None)

    def card_named(self, text: str) -> Card | None:
        """The card with this text, whatever its letter case."""
        return None if (place := self.place_of(text)) is None else self._cards[place]

    @property
    def bearers(self) -> Bearers:
        """Built on first use, since a deck of words never needs it."""
        if self._bearers is None:
            self._bearers = Bearers(self._cards, self._titles, self.keys, self.language)
        return self._bearers
