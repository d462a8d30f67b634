"""The words that a guesser has in mind, and how likely each seems before any tile is played."""

from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from parlour.engine.cards import Card
from parlour.engine.dealing import Deck
from parlour.engine.judging import Roster
from parlour.games.kind_of.bots.everyday import familiarity, is_for_children, unfit_for_children
from parlour.games.kind_of.bots.interpreting import own_words
from parlour.games.kind_of.bots.knowledge import Table, shares
from parlour.games.kind_of.bots.skills import Skill
from parlour.games.kind_of.bots.vocabulary import find, vocabulary
from parlour.games.kind_of.view import KindOfView
from parlour.languages import ENGLISH
from parlour.languages.cards import wordings

# More than there are words. A deck with more known cards repeats itself, so a sample will do.
MOST_CARDS = 8000


@dataclass(frozen=True)
class Choices:
    cards: Sequence[Card]
    """As the deck spells them. Two cards may be the same word to a bot."""
    rows: NDArray[np.intp]
    prior: Table

    def __add__(self, other: "Choices") -> "Choices":
        rows, prior = np.append(self.rows, other.rows), np.append(self.prior, other.prior)
        return Choices([*self.cards, *other.cards], rows, prior)


# A deck cannot be hashed, so its roster stands for it. An entry goes when its deck does.
_OF_DECK: WeakKeyDictionary[Roster, Choices] = WeakKeyDictionary()
_OF_STRANGER: WeakKeyDictionary[Roster, dict[str, Choices]] = WeakKeyDictionary()


def in_mind(view: KindOfView, skill: Skill) -> Choices:
    """A word bank and somebody's own deck are no secret. Only the best bots know the packs."""
    deck = view.decks.words
    if (bank := among([Card(text) for text in view.surface.word_bank])).cards:
        return bank
    if (skill.knows_the_packs or deck.own == len(deck.cards)) and of_deck(deck).cards:
        return of_deck(deck)
    return _of_stranger(deck, view.language)


def among(cards: Sequence[Card], chance: float = 1) -> Choices:
    """Those of the cards that the bots know, each as likely as the next."""
    known = [(card, row) for card in cards if (row := find(card.text)) is not None]
    rows = np.array([row for _, row in known], np.intp)
    return Choices([card for card, _ in known], rows, np.full(len(known), chance, np.float32))


def of_deck(deck: Deck) -> Choices:
    if deck.roster not in _OF_DECK:
        _OF_DECK[deck.roster] = _own(deck) + _built_in(deck)
    return _OF_DECK[deck.roster]


def _own(deck: Deck) -> Choices:
    """Beside built-in cards, people's own are dealt half of the time."""
    places = deck.known_to_bots[:: len(deck.known_to_bots) // MOST_CARDS + 1]
    cards = [Card(deck.cards[place].text) for place in places if place < deck.own]
    if deck.language != ENGLISH:
        cards = list(map(Card, own_words(deck)))
    return among(cards, 1 / len(deck.cards) + 1 / max(deck.own, 1))


def _built_in(deck: Deck) -> Choices:
    cards = [deck.cards[place] for place in range(deck.own, len(deck.cards))]
    return among(cards, 1 / len(deck.cards))


def _of_stranger(deck: Deck, language: str) -> Choices:
    """What somebody would say who has never seen the packs: any everyday word."""
    known = _OF_STRANGER.setdefault(deck.roster, {})
    if language not in known:
        cards = dict(enumerate(vocabulary().cards))
        if language != ENGLISH:
            # It can say only the words that the language has cards for.
            sayable = among(list(map(Card, wordings(language, "words"))))
            cards = dict(zip(sayable.rows.tolist(), sayable.cards, strict=True))
        rows = np.array(sorted(cards), np.intp)
        if all(map(is_for_children, deck.packs)):
            rows = rows[~unfit_for_children()[rows] | np.isin(rows, _built_in(deck).rows)]
        everyday = Choices([cards[row] for row in rows.tolist()], rows, shares(familiarity()[rows]))
        known[language] = _own(deck) + everyday
    return known[language]
