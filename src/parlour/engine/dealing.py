"""Drawing cards so that a room sees none again until its deck is used up (T4)."""

from collections.abc import Collection, Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from zlib import crc32

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from parlour.engine.cards import REVERSE, WORDS_PER_FACE, Card, DeckKind, in_language
from parlour.engine.errors import Refusal
from parlour.engine.judging import Roster
from parlour.engine.judging.hash_index import HashIndex
from parlour.languages import ENGLISH

Pile = tuple[int, ...]
"""The places in a deck of the cards already drawn."""

QUICK_TRIES = 16
# With fewer known questions than this in a deck, bots would be asked the same ones all evening.
FEWEST_TO_REPEAT = 24
# With fewer people than this, everybody would know whom a bot is playing.
FEWEST_PEOPLE_TO_REPEAT = 8


class Seen(Struct, frozen=True, gc=False):
    words: Pile = ()
    people: Pile = ()
    questions: Pile = ()


def _checksums(categories: Collection[str]) -> NDArray[np.uint32]:
    return np.array([crc32(category.encode()) for category in categories], np.uint32)


@dataclass(frozen=True)
class Deck:
    cards: Sequence[Card]
    roster: Roster
    in_faces: bool = False
    """Each run of six words was put together to be played as one card."""
    favoured: int = 0
    """The first so many cards are people's own, which would be lost among the built-in ones."""
    known_to_bots: Pile = ()
    """Where the people or questions that bots can play lie, in a deck that may hold others."""
    known_as: tuple[str, ...] = ()
    """The built-in card that bots take each of those people or questions for."""
    own: int = 0
    """The first so many cards are people's own."""
    packs: tuple[str, ...] = ()
    """The built-in packs that the rest are from."""
    _rosters: dict[str, Roster | None] = field(default_factory=dict, init=False, compare=False)

    @property
    def language(self) -> str:
        """L4: that of people's own cards. Built-in ones go by their English text."""
        return self.roster.language

    @cached_property
    def own_texts(self) -> HashIndex:
        own = (self.cards[place] for place in range(self.own))
        return HashIndex((text, 0) for card in own for text in (card.text, card.note) if text)

    def is_own(self, text: str) -> bool:
        """Whether this is the text or the note of one of people's own cards."""
        return self.own > 0 and bool(self.own_texts.find(text))

    def roster_for_own(self, kind: DeckKind, text: str) -> Roster:
        """That against which one of people's own cards is judged, whoever guesses (L4)."""
        return self.roster

    def text_in(self, kind: DeckKind, language: str, text: str) -> str:
        """What a language calls one of this deck's cards."""
        return text if self.is_own(text) else in_language(Card(text), kind, language).text

    def is_built_in(self, text: str) -> bool:
        place = self.roster.place_of(text)
        return place is not None and place >= self.own

    def expect(self, language: str) -> bool:
        """Note that a language will be needed, and say whether that is news."""
        is_news = language not in self._rosters
        self._rosters.setdefault(language, None)
        return is_news

    def roster_in(self, kind: DeckKind, language: str) -> Roster:
        """The built-in cards as a language has them. Slow the first time."""
        if language == self.language == ENGLISH:
            return self.roster
        if (roster := self._rosters.get(language)) is None:
            places = range(self.own, len(self.cards))
            cards = [in_language(self.cards[place], kind, language) for place in places]
            roster = self._rosters[language] = Roster(cards, language)
        return roster

    def id_of(self, kind: DeckKind, language: str, card: Card) -> str:
        """The English text of a card from `roster_in`."""
        roster = self.roster_in(kind, language)
        place = roster.place_of(card.text)
        assert place is not None
        return str(self.cards[place if roster is self.roster else self.own + place].text)

    @cached_property
    def categories(self) -> NDArray[np.uint32]:
        """A checksum of each card's category, to search a large deck without unpacking it."""
        return _checksums([card.category for card in self.cards])

    def without_hat(self) -> "Deck":
        """For whatever must not depend on the slips that a room may also deal (M8)."""
        return self

    def count(self, categories: Collection[str]) -> int:
        """How many cards are in any of the categories."""
        return int(np.isin(self.categories, _checksums(categories)).sum())

    def draw(self, seen: Pile, rng: Random, without: Collection[str] = ()) -> tuple[Card, Pile]:
        """One card, passing over the categories in `without`."""
        place = self._unseen(seen, rng, without)
        if place is not None:
            return self.cards[place], (*seen, place)
        # The deck starts afresh, if it can with another card than the one just traded or played.
        for avoided in (seen[-1:], ()):
            if (place := self._unseen(avoided, rng, without)) is not None:
                return self.cards[place], (place,)
        raise Refusal("empty_deck.unusable")

    def known_among(self, ids: Container[str]) -> Pile:
        """Where the cards lie that bots can play, in a language in which they know only these."""
        return tuple(
            [at for at, name in zip(self.known_to_bots, self.known_as, strict=True) if name in ids]
        )

    def draw_for_bots(
        self, seen: Pile, rng: Random, without: Collection[str], known: Pile
    ) -> tuple[Card, Pile]:
        """As `draw`, but a stranger is left for a person while there are `known` cards."""
        card, pile = self.draw(seen, rng, without)
        *before, place = pile
        if card.category == REVERSE or place in known:
            return card, pile
        usable = {at for at in known if self.cards[at].category not in without}
        if unseen := sorted(usable.difference(before, seen[-1:])):
            place = rng.choice(unseen)
        elif self._lacks_translation(place, known) and len(usable) >= FEWEST_PEOPLE_TO_REPEAT:
            # In this language a bot's deck is used up, so it gets the card seen longest ago.
            place = next(at for at in before if at in usable)
            before.remove(place)
        return self.cards[place], (*before, place)

    def draw_beside_bots(
        self, seen: Pile, rng: Random, without: Collection[str], known: Pile
    ) -> tuple[Card, Pile]:
        """For a person: while `known` cards last, they replace those known only in English.

        Cards that were chosen though bots know them in no language are dealt as at any table.
        """
        card, pile = self.draw(seen, rng, without)
        *before, place = pile
        if not self._lacks_translation(place, known):
            return card, pile
        unseen = sorted(set(known).difference(before, seen[-1:]))
        if usable := [at for at in unseen if self.cards[at].category not in without]:
            place = rng.choice(usable)
        return self.cards[place], (*before, place)

    def _lacks_translation(self, place: int, known: Pile) -> bool:
        return place >= self.own and place not in known and place in self.known_to_bots

    def draw_known(self, seen: Pile, rng: Random, known: Pile) -> tuple[Card, Pile]:
        """A `known` card. Once all of those are seen, the one that was seen longest ago.

        The rest of the deck does not start afresh, so people still see no repeat (T4).
        """
        if unseen := sorted(set(known).difference(seen)):
            place = rng.choice(unseen)
        elif len(known) >= FEWEST_TO_REPEAT:
            place = next(place for place in seen if place in known)
        else:
            return self.draw(seen, rng)
        return self.cards[place], (*(other for other in seen if other != place), place)

    def draw_face(
        self, seen: Pile, rng: Random, size: int = WORDS_PER_FACE
    ) -> tuple[tuple[Card, ...], Pile]:
        """So many different words, or all of a smaller deck. A face is always drawn whole."""
        hand: Pile = ()
        while len(hand) < min(size, len(self.cards)):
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
            free = ~np.isin(self.categories, _checksums(without))
            free[[place for place in taken if place < len(free)]] = False
            if len(places := np.flatnonzero(free[:size])):
                return int(places[rng.randrange(len(places))])
        return None


@dataclass(frozen=True)
class Decks:
    words: Deck
    people: Deck
    questions: Deck
    tiles: Mapping[str, str]
    """Each tile's name, by its case-folded name."""
