"""Who the personality is likely to be, given their answers so far."""

from collections.abc import Collection, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from parlour.engine.cards import UNNAMED
from parlour.engine.dealing import Deck
from parlour.engine.judging import Roster
from parlour.games.if_you_were.bots import index
from parlour.games.if_you_were.bots.index import Numbers, Scores, the_index
from parlour.games.if_you_were.bots.knowledge import evoked_traits
from parlour.games.if_you_were.bots.names import known_as
from parlour.games.if_you_were.bots.words import terms, words

SHARPNESS = 2.4  # from scores to log odds
STRAY_CLUES = 0.05  # the share of clues whose words point to the wrong cards by chance
LENGTH_DAMPING = 0.4  # a long clue has more chance matches
ECHO_WEIGHT = 0.2  # of a word that the question put in the player's mouth
WRONG_PRONOUN = 2.0
LONGEST_CLUE = 500  # characters read
MOST_SUSPECTS = 2000  # an own deck could spell the same few names in any number of ways

GENDERED = {
    "she": {"she", "her", "hers", "herself", "actress", "woman", "lady", "female", "heroine"}
    | {"girl", "queen", "princess", "empress", "daughter", "comedienne", "diva"},
    "he": {"he", "him", "his", "himself", "actor", "man", "gentleman", "male", "guy"}
    | {"boy", "king", "prince", "emperor", "son", "statesman"},
}


class Clue(NamedTuple):
    question: str | None
    answer: str
    recited: str = ""
    """What a bot said in full. Looking that line up would be no guess, so it is forgotten."""


class Suspect(NamedTuple):
    """A card of the deck in play that the bots know."""

    text: str
    category: str
    row: int


_suspects = WeakKeyDictionary[Roster, list[Suspect]]()


def _suspects_in(deck: Deck) -> list[Suspect]:
    if deck.roster not in _suspects:
        cards = (deck.cards[place] for place in deck.known_to_bots[:MOST_SUSPECTS])
        _suspects[deck.roster] = [
            Suspect(card.text, card.category, the_index().rows[name])
            for card in cards
            if (name := known_as(card.text))
        ]
    return _suspects[deck.roster]


def rank(
    deck: Deck, category: str | None, clues: Sequence[Clue], ruled_out: Collection[str] = ()
) -> list[tuple[str, float]]:
    """Each known card that is still possible with its probability, the likeliest first.

    With no category, any card is possible. The deck's strangers share what probability is left.
    """
    known = [each for each in _suspects_in(deck) if category in (None, each.category)]
    possible = [each for each in known if each.text not in ruled_out]
    if not possible:
        return []
    in_all = len(deck.cards) - deck.count(UNNAMED) if category is None else deck.count([category])
    # A bot answers only for somebody it knows.
    strangers = 0 if any(clue.recited for clue in clues) else in_all - len(known)
    rows = np.array([each.row for each in possible])
    # One more column stands for all of the strangers.
    priors = np.append(np.ones(len(rows)), strangers) / (len(rows) + strangers)
    chances = priors
    for clue in clues:
        odds = _odds(clue, rows)
        odds = np.append(odds[rows], odds.mean())
        chances = chances * ((1 - STRAY_CLUES) * odds / (priors @ odds) + STRAY_CLUES)
        chances /= chances.sum()
    order = np.argsort(-chances[:-1], kind="stable")
    return [(possible[at].text, float(chances[at])) for at in order]


def _odds(clue: Clue, candidates: Numbers) -> Scores:
    """How well the clue suits each person in the index."""
    answer = clue.answer[:LONGEST_CLUE]
    said, asked = terms(answer), terms((clue.question or "")[:LONGEST_CLUE])
    wanted = the_index().respelt_features(answer) | index.features(said)
    wanted |= index.trait_features(evoked_traits(said))
    for echo in index.features(asked) | index.trait_features(evoked_traits(asked)):
        if echo in wanted:
            wanted[echo] *= ECHO_WEIGHT
    scores = the_index().scores(wanted, candidates, clue.recited)
    log_odds = scores * SHARPNESS / max(len(said), 1) ** LENGTH_DAMPING
    log_odds -= WRONG_PRONOUN * _wrong_pronoun(answer)
    odds: Scores = np.exp(log_odds - log_odds.max())
    return odds


def _wrong_pronoun(answer: str) -> NDArray[np.bool_]:
    """Which cards are men where the clue speaks only of a woman, or the reverse."""
    said = set(words(answer))
    unspoken = [pronoun for pronoun, signs in GENDERED.items() if not signs & said]
    return np.isin(the_index().pronouns, unspoken if len(unspoken) == 1 else [])
