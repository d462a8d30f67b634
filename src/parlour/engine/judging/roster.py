"""What the judge knows about a deck."""

from collections.abc import Iterable
from functools import cached_property

from parlour.engine.cards import FRIEND, REVERSE, Card
from parlour.engine.judging.bearers import Bearers
from parlour.engine.judging.folding import keys_of, literal


class Roster:
    """An index of a deck's texts and aliases. Build it once a deck."""

    def __init__(self, cards: Iterable[Card]) -> None:
        named = (card for card in cards if card.category not in (FRIEND, REVERSE))
        self._cards = {literal(card.text): card for card in named}
        texts = [text for card in self._cards.values() for text in (card.text, *card.aliases)]
        self.literals = frozenset(map(literal, texts))
        self.keys = frozenset(key for text in texts for key in keys_of(text))

    def __len__(self) -> int:
        return len(self._cards)

    def card_named(self, text: str) -> Card | None:
        """The card with this text, whatever its letter case."""
        return self._cards.get(literal(text))

    @cached_property
    def bearers(self) -> Bearers:
        """Built on first use, since a deck of words never needs it."""
        return Bearers(list(self._cards.values()))
