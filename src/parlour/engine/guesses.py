"""L2, L4: judging what somebody typed in their language, against cards that go by English ids."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import compress
from typing import Literal

from parlour import languages
from parlour.engine import judging
from parlour.engine.cards import Card, DeckKind, in_language
from parlour.engine.dealing import Deck
from parlour.engine.judging import Roster, Verdict
from parlour.engine.judging.chatter import readings
from parlour.engine.judging.folding import bare_words, cached_keys_of, keys_of, words_of
from parlour.engine.judging.names import Fit
from parlour.engine.judging.notes import plain_texts
from parlour.languages import ENGLISH
from parlour.languages.cards import wordings

# Paris and Santa Claus are names; a T-shirt is not.
_NAMED = re.compile("[A-Z][a-z]")


@cache
def _famous_names(kind: DeckKind) -> Mapping[str, tuple[str, ...]]:
    """The ids of the named cards, by the key of each name that they bear in any language."""
    bearers: dict[str, dict[str, None]] = {}
    for language in languages.available():
        for card, wording in wordings(language, kind).items():
            if kind == "people" or _NAMED.match(card):
                texts = {p for text in (wording.text, *wording.aliases) for p in plain_texts(text)}
                for key in {key for text in texts for key in keys_of(text, language)}:
                    bearers.setdefault(key, {})[card] = None
    return {key: tuple(cards) for key, cards in bearers.items()}


def _famous(guess: str, kind: DeckKind, language: str) -> tuple[str, ...]:
    """The cards that bear this very name in some language."""
    names = _famous_names(kind)
    texts = readings(guess, language)
    # Read as English, a text may lose any language's article.
    ways = dict.fromkeys((language, ENGLISH))
    keys = (key for text in texts for way in ways for key in cached_keys_of(text, way))
    return next((names[key] for key in keys if key in names), ())


@cache
def _ids(kind: DeckKind, language: str) -> Mapping[str, str]:
    cards = wordings(language, kind).items()
    others = ((card, text) for card, w in cards for text in (*w.aliases, *plain_texts(w.text)))
    aliases = {key: card for card, text in others for key in keys_of(text, language)}
    return aliases | {key: card for card, w in cards for key in keys_of(w.text, language)}


def card_id(text: str, kind: DeckKind, language: str) -> str | None:
    """The built-in card of any pack that a text names exactly, in a language other than English."""
    ids = _ids(kind, language)
    texts = readings(text, language)
    plain = (answer for reading in texts for answer in (reading, *plain_texts(reading)))
    keys = (key for answer in plain for key in keys_of(answer, language))
    return next((ids[key] for key in keys if key in ids), None)


def warm_up() -> None:
    judging.warm_up()
    _famous_names("words")
    _famous_names("people")


def _said_to(guess: str, roster: Roster, language: str) -> str:
    """Without the guesser's words around it, which a deck in another language would not know."""
    if language in (ENGLISH, roster.language):
        return guess
    texts = readings(guess, language)
    is_card = (any(map(roster.keys.find, cached_keys_of(text, roster.language))) for text in texts)
    return next(compress(texts, is_card), texts[-1])


def judge_word(
    guess: str, secret: Card, deck: Deck, language: str, *, exact: bool = False
) -> Verdict:
    """Somebody's own card is judged in its deck's language, and any other in the guesser's."""
    if deck.is_own(secret.text):
        roster = deck.roster_for_own("words", secret.text)
        return judging.judge_word(_said_to(guess, roster, language), secret, roster, exact=exact)
    card, roster = in_language(secret, "words", language), deck.roster_in("words", language)
    verdict = judging.judge_word(guess, card, roster, exact=exact)
    if verdict is Verdict.RIGHT or not _NAMED.match(secret.text):
        return verdict
    if any(map(roster.keys.find, cached_keys_of(guess, language))):
        return verdict  # In the guesser's own language it is another card.
    if secret.text in _famous(guess, "words", language):
        return Verdict.RIGHT
    if card != secret and judging.judge_word(guess, secret, roster, exact=exact) is Verdict.RIGHT:
        return Verdict.RIGHT
    return verdict


def _is_no_slip(guess: str, language: str) -> bool:
    """J2: a word of the guesser's language is no misspelt name. `names` sees to English's."""
    if language == ENGLISH:
        return False
    words = bare_words(readings(guess, language)[-1], language)
    return len(words) == 1 and judging.is_real(words[0], language)


def person_meant(guess: str, deck: Deck, language: str, *, exact: bool = False) -> str | None:
    """The guess as the deck's own roster can read it, or None if several cards share the name.

    A built-in card that it names in another language becomes that card's id. The secret plays no
    part, or the answer would leak it (J3).
    """
    deck = deck.without_hat()
    name = _said_to(guess, deck.roster, language)
    if deck.own == len(deck.cards):
        return name
    exact = exact or _is_no_slip(guess, language)
    plain = deck.roster.bearers.find(name, exact=exact)
    fit, cards = None, list[str]()
    if (roster := deck.roster_in("people", language)) is not deck.roster:
        found = roster.bearers.find(guess, exact=exact)
        if found and (plain is None or found.fit <= plain.fit):
            fit, cards = found.fit, [deck.id_of("people", language, card) for card in found.cards]
            if plain and Fit.EXACT < plain.fit == fit:
                cards += [card.text for card in plain.cards if deck.is_own(card.text)]
    best = plain.fit if plain and fit is None else fit
    if best is None or best > Fit.WHOLE:
        famous = [card for card in _famous(guess, "people", language) if deck.is_built_in(card)]
        # A surname that several share at this table stays unclear.
        cards = famous if famous and best is not Fit.PART else cards
    return name if not cards else cards[0] if len(cards) == 1 else None


def judge_person(
    guess: str, secret: Card, deck: Deck, language: str, *, exact: bool = False
) -> Verdict:
    exact = exact or _is_no_slip(guess, language)
    if deck.is_own(secret.text):
        roster = deck.roster_for_own("people", secret.text)
        name = _said_to(guess, roster, language)
        verdict = judging.judge_person(name, secret, roster, exact=exact)
        if verdict is Verdict.RIGHT:
            return verdict
    meant = person_meant(guess, deck, language, exact=exact)
    if meant is None:
        return Verdict.AMBIGUOUS
    return judging.judge_person(meant, secret, deck.roster, exact=exact)


def name_in(answer: str, secret: Card, deck: Deck, language: str) -> Literal["full", "part"] | None:
    """P13: the whole name counts in any language, and part of it in the answerer's or English."""
    if deck.is_own(secret.text):
        return judging.name_in(answer, secret, deck.roster_for_own("people", secret.text).language)
    if not deck.is_built_in(secret.text):
        return judging.name_in(answer, secret, language)
    return built_in_name_in(answer, secret, language)


def built_in_name_in(answer: str, secret: Card, language: str) -> Literal["full", "part"] | None:
    cards = {secret, in_language(secret, "people", language)}
    slips = {judging.name_in(answer, card, language) for card in cards}
    letters = "".join(words_of(answer))
    if "full" in slips or any(
        key in letters and judging.name_in(answer, card, other) == "full"
        for key, card, other in _names_elsewhere(secret.text)
    ):
        return "full"
    return "part" if "part" in slips else None


@cache
def _names_elsewhere(card: str) -> tuple[tuple[str, Card, str], ...]:
    """A built-in card in each other language, under each key that an answer would have to hold."""
    found: dict[str, tuple[str, Card, str]] = {}
    for language in set(languages.available()) - {ENGLISH}:
        if wording := wordings(language, "people").get(card):
            named = Card(wording.text, aliases=wording.aliases)
            for text in (wording.text, *wording.aliases):
                for key in {key for plain in plain_texts(text) for key in keys_of(plain, language)}:
                    found[f"{language} {key}"] = key, named, language
    return tuple(found.values())
