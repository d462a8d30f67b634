"""`parlour judge daily`, whose lines do not say whether a secret is a word or a personality."""

from functools import cache

from parlour.decks import packs
from parlour.engine.cards import Card, in_language
from parlour.engine.dealing import Deck
from parlour.engine.guesses import judge_person, judge_word
from parlour.engine.judging import Roster, Verdict
from parlour.games.daily import calendar
from parlour.games.daily.state import Kind


@cache
def _box(kind: Kind) -> Deck:
    cards = packs.deck(kind)
    return Deck(cards, Roster(cards))


@cache
def _secrets(language: str) -> dict[str, tuple[Kind, Card]]:
    """By their ids, and by their texts in the language."""
    found: list[tuple[Kind, Card]] = [
        *(("people", calendar.personality(name)) for name in calendar.personalities()),
        *(("words", calendar.cards("words")[word]) for word in calendar.tiles_by_word()),
    ]
    by_id = {card.text: (kind, card) for kind, card in found}
    return by_id | {in_language(card, kind, language).text: (kind, card) for kind, card in found}


def judge(guess: str, secret: Card, deck: Deck, language: str, *, exact: bool) -> Verdict:
    """Any secret that is not the Daily's own is taken for a word."""
    if secret.text not in _secrets(language):
        return judge_word(guess, secret, deck, language, exact=exact)
    kind, card = _secrets(language)[secret.text]
    judge_kind = judge_word if kind == "words" else judge_person
    return judge_kind(guess, card, _box(kind), language, exact=exact)
