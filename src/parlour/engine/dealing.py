"""Drawing cards so that a room sees none again until its deck is used up (T4)."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from random import Random

from msgspec import Struct

from parlour.engine.cards import WORDS_PER_FACE, Card
from parlour.engine.errors import Refusal
from parlour.engine.judging import Roster

Pile = tuple[int, ...]
"""The places in a deck of the cards already drawn."""

QUICK_TRIES = 16


class Seen(Struct, frozen=True, gc=False):
    words: Pile = ()
    people: Pile = ()
    questions: Pile = ()


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...]
    roster: Roster
    in_faces: bool = False
    """Each run of six words was put together to be played as one card."""
    favoured: int = 0
    """The first so many cards are people's own, which would be lost among the built-in ones."""

    def draw(self, seen: Pile, rng: Random, without: Collection[str] = ()) -> tuple[Card, Pile]:
        """One card, passing over the categories in `without`."""
        place = self._unseen(seen, rng, without)
        if place is not None:
            return self.cards[place], (*seen, place)
        # The deck starts afresh, if it can with another card than the one just traded or played.
        for avoided in (seen[-1:], ()):
            if (place := self._unseen(avoided, rng, without)) is not None:
                return self.cards[place], (place,)
        raise Refusal("empty_deck", "The deck has no card that this game can use.")

    def draw_face(self, seen: Pile, rng: Random) -> tuple[tuple[Card, ...], Pile]:
        """Six different words, or all of a smaller deck."""
        hand: Pile = ()
        while len(hand) < min(WORDS_PER_FACE, len(self.cards)):
            place = self._unseen(seen, rng)
            if place is None:
                seen = hand
                continue
            first = place - place % WORDS_PER_FACE
            drawn = range(first, first + WORDS_PER_FACE) if self.in_faces else [place]
            hand, seen = (*hand, *drawn), (*seen, *drawn)
        return tuple(self.cards[place] for place in hand), seen

    def _unseen(self, seen: Pile, rng: Random, without: Collection[str] = ()) -> int | None:
        taken = set(seen)

        def is_free(place: int) -> bool:
            return place not in taken and self.cards[place].category not in without

        favouring = [self.favoured] if self.favoured and rng.random() < 0.5 else []
        for size in [*favouring, len(self.cards)]:
            # Trying at random spares a scan of a large deck.
            for _ in range(QUICK_TRIES):
                if is_free(place := rng.randrange(size)):
                    return place
            if free := list(filter(is_free, range(size))):
                return rng.choice(free)
        return None


@dataclass(frozen=True)
class Decks:
    words: Deck
    people: Deck
    questions: Deck
    tiles: Mapping[str, str]
    """Each tile's name, by its case-folded name."""
