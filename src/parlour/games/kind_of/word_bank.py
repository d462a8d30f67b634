"""The words that guessers may choose among, for a class that is still learning them."""

from random import Random

from parlour.engine.cards import WORDS_PER_FACE, Card
from parlour.engine.dealing import Deck, Pile

MOST_WORDS = 60
"""As many as a phone or a TV can show beside the board."""


def word_bank(deck: Deck, card: tuple[Card, ...], seen: Pile, rng: Random) -> tuple[str, ...]:
    """All of a small deck, or else the card among decoys. Nothing marks the card out (T1)."""
    deck = deck.without_hat()
    words = [*card, *(deck.cards if len(deck.cards) <= MOST_WORDS else ())]
    while len(words) < len(deck.cards) and len(words) + WORDS_PER_FACE <= MOST_WORDS:
        # Decoys are dealt just as the card was, but the room does not count them as seen.
        decoys, seen = deck.draw_face(seen, rng)
        words += decoys
    return tuple(sorted({word.text for word in words}, key=lambda text: (text.casefold(), text)))
