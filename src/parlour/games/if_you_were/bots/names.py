"""Whom the bots know, and their written answers. This is cheap to load: it builds no index."""

from collections.abc import Collection
from functools import cache

from parlour.decks import packs
from parlour.decks.answers import answered_for
from parlour.engine.cards import UNNAMED, Card
from parlour.engine.errors import Refusal
from parlour.engine.guesses import card_id
from parlour.engine.judging import is_role
from parlour.engine.judging.folding import keys_of
from parlour.engine.judging.given_names import sex_of
from parlour.engine.judging.lexicon import word_set
from parlour.languages import ENGLISH

# One-word aliases that somebody's friend may go by, besides the first names that the judge knows.
NICKNAMES = word_set(
    """amadeus amitabh annie ariana ariel arnie aurora chaves dany dora evita ike indy kendrick
    macca miley mirabel po priyanka remy sly ulysses"""
)


def bots_language(language: str) -> str:
    """That in which they play in a room: English, until the room's has some answers written."""
    return language if answered_for(language) else ENGLISH


def known_people(language: str) -> Collection[str]:
    return answered_for(bots_language(language)).keys()


@cache
def known_cards() -> dict[str, Card]:
    """The built-in cards of every pack that have answers, by name."""
    cards = packs.deck("people", packs.choose([packs.ALL]))
    known = known_people(ENGLISH)
    return {c.text: c for c in cards if c.category not in UNNAMED and c.text in known}


def _is_safe(alias: str) -> bool:
    """In somebody's own deck, "Ellen" may be an aunt, and Mr. Bean is not Rowan Atkinson."""
    return not (is_role(alias) or sex_of(alias.lower()) or alias.lower() in NICKNAMES)


@cache
def _names_by_key(*, safe: bool) -> dict[str, str]:
    cards = known_cards().values()
    aliases = [(a, card.text) for card in cards for a in card.aliases if not safe or _is_safe(a)]
    titles = [(card.text, card.text) for card in cards]
    return {key: name for text, name in (*aliases, *titles) for key in keys_of(text)}


def known_as(text: str, language: str = ENGLISH, *, safe: bool = True) -> str | None:
    """The built-in name of the person on a card in some language, if it is beyond doubt."""
    if language != ENGLISH and (not safe or _is_safe(text)):
        text = card_id(text, "people", language) or text
    return next(filter(None, map(_names_by_key(safe=safe).get, keys_of(text))), None)


def named(text: str, language: str = ENGLISH) -> Card:
    """For a request that can only mean a built-in person, so any alias will do."""
    if (name := known_as(text, language, safe=False)) is None:
        raise Refusal("unknown_personality", name=repr(text))
    if name not in known_people(language):
        raise Refusal("unknown_personality.in_language", name=repr(text), language=language)
    return known_cards()[name]
