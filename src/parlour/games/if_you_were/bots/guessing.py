"""Who the personality is likely to be, given their answers so far."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from parlour.engine.errors import Refusal
from parlour.games.if_you_were.bots import index
from parlour.games.if_you_were.bots.knowledge import (
    Traits,
    evoked_traits,
    find,
    kinds,
    personalities,
)
from parlour.games.if_you_were.bots.words import Phrase, phrases, terms, words

Clue = tuple[str | None, str]
"""A question, if there was one, and its answer."""

SHARPNESS = 1.35  # from scores to log odds
STRAY_CLUES = 0.05  # the share of clues whose words point to the wrong cards by chance
LENGTH_DAMPING = 0.25  # a long clue has more chance matches
ECHO_WEIGHT = 0.2  # of a word that the question put in the player's mouth
WRONG_PRONOUN = 2.0
LONGEST_CLUE = 500  # characters read

GENDERED = {
    "she": {"she", "her", "hers", "herself", "actress", "woman", "lady", "female", "heroine"}
    | {"girl", "queen", "princess", "empress", "daughter", "comedienne", "diva"},
    "he": {"he", "him", "his", "himself", "actor", "man", "gentleman", "male", "guy"}
    | {"boy", "king", "prince", "emperor", "son", "statesman"},
}


def rank(
    category: str | None, clues: Sequence[Clue], ruled_out: Iterable[str] = ()
) -> list[tuple[str, float]]:
    """Every card still possible with its probability, the likeliest first.

    With no category, any card is possible. A category that the bots do not know is refused.
    """
    excluded = {who.card.text for name in ruled_out if (who := find(name))}
    names = [who.card.text for who in personalities()]
    possible = _in_category(category) & np.array([name not in excluded for name in names])
    if not possible.any():
        return []
    evidence = np.zeros(possible.sum())
    for question, answer in clues:
        evidence += _log_likelihood(question or "", answer[:LONGEST_CLUE], possible)
    rows = np.flatnonzero(possible)
    chances = _softmax(evidence)
    return [(names[rows[at]], float(chances[at])) for at in np.argsort(-chances, kind="stable")]


def warm_up() -> None:
    """Load everything now, so that no decision waits for it."""
    rank(None, [(None, "a mispelt clue")])


@cache
def categories() -> tuple[str, ...]:
    return tuple(sorted({who.card.category for who in personalities()}))


def _in_category(category: str | None) -> NDArray[np.bool_]:
    wanted = category.strip().casefold() if category else None
    if wanted not in (None, *categories()):
        raise Refusal("unknown_category", category=repr(category), categories=list(categories()))
    return np.array([wanted in (None, who.card.category) for who in personalities()])


def _softmax(log_odds: index.Scores) -> index.Scores:
    odds: index.Scores = np.exp(log_odds - log_odds.max())
    return odds / float(odds.sum())


def _log_likelihood(question: str, answer: str, possible: NDArray[np.bool_]) -> index.Scores:
    said, asked = terms(answer), terms(question[:LONGEST_CLUE])
    traits = evoked_traits(said) | _thing_traits(said)
    wanted = index.respelt_features(answer) | index.features(said) | index.trait_features(traits)
    for echo in index.features(asked) | index.trait_features(evoked_traits(asked)):
        if echo in wanted:
            wanted[echo] *= ECHO_WEIGHT
    log_odds = index.scores(wanted, possible) * SHARPNESS / max(len(said), 1) ** LENGTH_DAMPING
    log_odds -= WRONG_PRONOUN * _wrong_pronoun(answer)[possible]
    return np.log((1 - STRAY_CLUES) * _softmax(log_odds) + STRAY_CLUES / len(log_odds))


def _wrong_pronoun(answer: str) -> NDArray[np.bool_]:
    """Which cards are men where the clue speaks only of a woman, or the reverse."""
    said = set(words(answer))
    unspoken = [pronoun for pronoun, signs in GENDERED.items() if not signs & said]
    return np.array([[who.pronoun] == unspoken for who in personalities()])


@cache
def _things() -> dict[Phrase, Traits]:
    table: dict[Phrase, Traits] = {}
    for kind in kinds():
        for thing in kind.things:
            name = terms(thing.text)
            name = name[1:] if name[0] in ("a", "an", "the") else name
            table[name] = {**table.get(name, {}), **thing.traits}
    return table


def _thing_traits(said: Phrase) -> set[str]:
    """The traits of the longest known thing that makes up much of an answer."""
    known = (phrase for phrase in phrases(said) if phrase in _things())
    thing = next(known, None)
    return set(_things()[thing]) if thing and len(said) <= len(thing) + 4 else set()
