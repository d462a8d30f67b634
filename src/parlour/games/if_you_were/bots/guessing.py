"""Who the personality is likely to be, given their answers so far."""

from collections.abc import Collection, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from parlour.engine.cards import UNNAMED, Card, in_language
from parlour.engine.dealing import Deck
from parlour.engine.judging import Roster
from parlour.games.if_you_were.bots import index
from parlour.games.if_you_were.bots.index import Numbers, Scores, index_of
from parlour.games.if_you_were.bots.knowledge import evoked_traits
from parlour.games.if_you_were.bots.names import bots_language
from parlour.games.if_you_were.bots.words import Phrase, words
from parlour.languages import ENGLISH

SHARPNESS = 2.4  # from scores to log odds
STRAY_CLUES = 0.05  # the share of clues whose words point to the wrong cards by chance
LENGTH_DAMPING = 0.4  # a long clue has more chance matches
ECHO_WEIGHT = 0.2  # of a word that the question put in the player's mouth
WRONG_PRONOUN = 2.0
GLOSS_WEIGHT = 0.7  # of a clue that has been put into English word for word
OTHER_READING_WEIGHT = 0.3  # of the reading that speaks less for a card
RARELY_DEALT = 0.15  # the odds on a card that bots know, but not in the room's language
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
    language: str = ENGLISH
    """Its author's."""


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
            Suspect(card.text, card.category, index_of(ENGLISH).rows[name])
            for card, name in zip(cards, deck.known_as, strict=False)
        ]
    return _suspects[deck.roster]


def rank(
    deck: Deck,
    category: str | None,
    clues: Sequence[Clue],
    ruled_out: Collection[str] = (),
    language: str = ENGLISH,
) -> list[tuple[str, float]]:
    """Each known card that is still possible with its probability, the likeliest first.

    With no category, any card is possible. The deck's strangers share what probability is left.
    The `language` is the room's.
    """
    language = bots_language(language)
    known = [each for each in _suspects_in(deck) if category in (None, each.category)]
    possible = [each for each in known if each.text not in ruled_out]
    if not possible:
        return []
    in_all = len(deck.cards) - deck.count(UNNAMED) if category is None else deck.count([category])
    # A bot answers only for somebody it knows.
    strangers = 0 if any(clue.recited for clue in clues) else in_all - len(known)
    rows = np.array([each.row for each in possible])
    # One more column stands for all of the strangers.
    priors = np.append(np.where(index_of(language).answered[rows], 1, RARELY_DEALT), strangers)
    chances = priors = priors / priors.sum()
    for clue in clues:
        odds = _odds(clue, rows, language)
        odds = np.append(odds[rows], odds.mean())
        chances = chances * ((1 - STRAY_CLUES) * odds / (priors @ odds) + STRAY_CLUES)
        chances /= chances.sum()
    order = np.argsort(-chances[:-1], kind="stable")
    return [(possible[at].text, float(chances[at])) for at in order]


def _odds(clue: Clue, candidates: Numbers, room: str) -> Scores:
    """How well the clue suits each person in the index."""
    answer, question = clue.answer[:LONGEST_CLUE], (clue.question or "")[:LONGEST_CLUE]
    language = _written_in(answer, (bots_language(clue.language), room, ENGLISH))
    asked = in_language(Card(question), "questions", language).text
    log_odds = _log_odds(answer, asked, clue.recited, candidates, language)
    if language == ENGLISH:
        log_odds -= WRONG_PRONOUN * _wrong_pronoun(answer)
    else:
        # The bots know far more in English, and names are much the same in it.
        gloss = index_of(language).reader.in_english
        echoed = f"{question} {gloss(asked)}"
        english = _log_odds(gloss(answer), echoed, "", candidates, ENGLISH, respell=False)
        weaker, stronger = np.sort([log_odds, GLOSS_WEIGHT * english], axis=0)
        log_odds = stronger + OTHER_READING_WEIGHT * weaker
    odds: Scores = np.exp(log_odds - log_odds.max())
    return odds


def _written_in(text: str, likeliest_first: Sequence[str]) -> str:
    """At a mixed table people often answer in the language that the others can read."""
    first, *others = dict.fromkeys(likeliest_first)
    return max(first, *others, key=lambda tag: index_of(tag).familiar(text)) if others else first


def _log_odds(
    answer: str,
    question: str,
    recited: str,
    candidates: Numbers,
    language: str,
    *,
    respell: bool = True,
) -> Scores:
    knowledge = index_of(language)

    def features(text_terms: Phrase) -> dict[Phrase, float]:
        traits = evoked_traits(text_terms) if language == ENGLISH else ()
        return knowledge.features(text_terms) | index.trait_features(traits)

    said = knowledge.reader.terms(answer)
    wanted = (knowledge.respelt_features(answer) if respell else {}) | features(said)
    for echo in features(knowledge.reader.terms(question)):
        if echo in wanted:
            wanted[echo] *= ECHO_WEIGHT
    scores = knowledge.scores(wanted, candidates, recited)
    log_odds: Scores = scores * SHARPNESS / max(len(said), 1) ** LENGTH_DAMPING
    return log_odds


def _wrong_pronoun(answer: str) -> NDArray[np.bool_]:
    """Which cards are men where the clue speaks only of a woman, or the reverse."""
    said = set(words(answer))
    unspoken = [pronoun for pronoun, signs in GENDERED.items() if not signs & said]
    return np.isin(index_of(ENGLISH).pronouns, unspoken if len(unspoken) == 1 else [])
