"""J3, P10: judging a guess at a person."""

from functools import lru_cache

from parlour.engine.cards import Card
from parlour.engine.judging.bearers import Bearers
from parlour.engine.judging.chatter import readings
from parlour.engine.judging.folding import literal, words_of
from parlour.engine.judging.names import Fit
from parlour.engine.judging.notes import plain_texts
from parlour.engine.judging.roster import Roster
from parlour.engine.judging.verdicts import Verdict
from parlour.languages import ENGLISH


@lru_cache(maxsize=128)
def _alone(card: Card, language: str) -> Bearers:
    return Roster([card], language).bearers


def judge_person(guess: str, secret: Card, roster: Roster, *, exact: bool = False) -> Verdict:
    """Judge a guess in If You Were (J1 to J3). With `exact`, a misspelling names nobody."""
    found = roster.bearers.find(guess, exact=exact)
    card = roster.card_named(secret.text)
    own = _alone(secret, roster.language).find(guess, exact=exact) if card != secret else None
    # A secret from outside the deck must stay guessable, as it would be in the deck.
    if own and card is None and (not found or own.fit < found.fit or own.fit <= Fit.EXACT):
        return Verdict.RIGHT
    if found and len(found.cards) > 1:
        return Verdict.AMBIGUOUS
    # "Prince" is right for "Prince (musician)" even where the deck has both.
    names = {literal(text) for text in (secret.text, *plain_texts(secret.text))}
    if found and any(literal(named.text) in names for named in found.cards):
        return Verdict.RIGHT
    return Verdict.RIGHT if own and (not found or own.fit <= found.fit) else Verdict.WRONG


def same_guess(a: str, b: str, roster: Roster, *, exact: bool = False) -> bool:
    """Whether two guesses name the same personality, whoever the secret is."""
    first, second = roster.bearers.find(a, exact=exact), roster.bearers.find(b, exact=exact)
    if first or second:
        # A guess that names a card is never a repeat of one that did not: it might be right.
        return bool(first and second and first.cards == second.cards)
    # On a Friend card, "Jackson" may be right although "Janet Jackson" was not.
    pairs, language = ((a, b), (b, a)), roster.language
    if not roster:
        return any(is_very_name(*pair, language) for pair in pairs)
    return any(
        _alone(Card(readings(one, language)[-1]), language).find(other, exact=exact)
        for one, other in pairs
    )


def is_very_name(guess: str, name: str, language: str = ENGLISH) -> bool:
    """P10: the same name, but for case, accents, spacing, punctuation and the words around it."""

    def letters(text: str) -> str:
        return "".join(words_of(text)) or literal(text)

    return letters(name) in map(letters, readings(guess, language))
