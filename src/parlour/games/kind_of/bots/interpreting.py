"""Bots know tiles and English ids. This stands between them and a table in other languages."""

from collections.abc import Callable, Mapping
from dataclasses import replace as replace_view
from functools import cache
from operator import eq
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from parlour.engine.dealing import Deck
from parlour.engine.game import Action, Guess, Seat
from parlour.engine.guesses import card_id
from parlour.engine.judging import Roster
from parlour.engine.judging.folding import words_of
from parlour.engine.translating import translated
from parlour.games.kind_of.actions import Choose
from parlour.games.kind_of.view import KindOfView
from parlour.languages import ENGLISH, Sentence
from parlour.languages.cards import wordings

# The catalogue lists each language's words for these. The first in English stands for them all.
TOPICS = (
    "asks_about.color",
    "asks_about.size",
    "asks_about.shape",
    "asks_about.material",
    "asks_about.weight",
    "asks_about.speed",
    "asks_about.temperature",
    "asks_about.texture",
    "asks_about.country",
    "asks_about.place",
    "asks_about.gender",
    "asks_about.age",
    "asks_about.pattern",
    "asks_about.taste",
    "asks_about.kind",
)
# An adjective agrees with its noun: roja, rojos, rotes.
SHORTEST_STEM, LONGEST_ENDING = 3, 2

_OWN_WORDS: WeakKeyDictionary[Roster, Mapping[str, str]] = WeakKeyDictionary()


def own_words(deck: Deck) -> Mapping[str, str]:
    """The cards that bots know in somebody's deck in another language, by the English."""
    if deck.language == ENGLISH:
        return {}
    if deck.roster not in _OWN_WORDS:
        texts = [deck.cards[place].text for place in deck.known_to_bots if place < deck.own]
        _OWN_WORDS[deck.roster] = {card_id(t, "words", deck.language) or t: t for t in texts}
    return _OWN_WORDS[deck.roster]


def _english(text: str, language: str) -> str:
    """A word that bots do not know must not pass for the English one that is spelt the same."""
    return text if language == ENGLISH else card_id(text, "words", language) or f"{text} {language}"


def in_english(view: KindOfView) -> KindOfView:
    deck = view.decks.words
    if not view.languages and deck.language == ENGLISH:
        return view

    def card(text: str) -> str:
        return _english(text, deck.language) if deck.is_own(text) else text

    def guess(text: str, by: Seat) -> str:
        is_own = deck.own == len(deck.cards) or deck.is_own(text)
        return _english(text, deck.language if is_own else view.languages.get(by, ENGLISH))

    surface, hand = translated(view.surface, card), translated(view.hand, card)
    feed = [replace(r, text=guess(r.text, r.by)) if r.kind == "guess" else r for r in surface.feed]
    said = tuple([guess(text, view.you) for text in surface.bot_guesses])
    return replace_view(
        view,
        card=view.card and tuple(map(card, view.card)),
        hand=hand
        and replace(hand, near_misses=tuple(guess(t, view.you) for t in hand.near_misses)),
        stage=translated(view.stage, card),
        surface=replace(surface, feed=tuple(feed), bot_guesses=said),
    )


def as_dealt(move: Action, view: KindOfView) -> Action:
    """A move that was thought of in English, naming people's own cards as their deck does."""
    deck = view.decks.words
    if isinstance(move, Guess):
        return replace(move, text=own_words(deck).get(move.text, move.text))
    if isinstance(move, Choose) and view.card:
        dealt = dict(zip(in_english(view).card or (), view.card, strict=True))
        return replace(move, word=dealt[move.word])
    return move


def _phrases(key: str, language: str) -> list[str]:
    return [phrase.strip() for phrase in Sentence(key).say(language).split(",")]


@cache
def _vocabulary(language: str) -> list[list[tuple[list[str], str]]]:
    """Phrases with their English: the tiles' own names, the topics, and the tiles' other words."""
    tiles = wordings(language, "tiles")
    names = [(wording.text, tile) for tile, wording in tiles.items()]
    topics = [
        (text, _phrases(key, ENGLISH)[0]) for key in TOPICS for text in _phrases(key, language)
    ]
    others = [(also, tile) for tile, wording in tiles.items() for also in wording.aliases]
    return [
        [(words_of(text), english) for text, english in each] for each in (names, topics, others)
    ]


def _is_form(word: str, listed: str) -> bool:
    stem = listed.rstrip("aeo")
    ending = len(word) - len(stem)
    return word == listed or (
        len(stem) >= SHORTEST_STEM and word.startswith(stem) and ending <= LONGEST_ENDING
    )


def question_in_english(question: str, language: str) -> str:
    """Just the tiles and topics that it mentions, which is all that a giver reads in it."""
    if language == ENGLISH:
        return question
    words = words_of(question)

    def said(phrases: list[tuple[list[str], str]], same: Callable[[str, str], bool]) -> list[str]:
        def is_said(phrase: list[str]) -> bool:
            runs = (words[at : at + len(phrase)] for at in range(len(words) - len(phrase) + 1))
            return bool(phrase) and any(all(map(same, run, phrase)) for run in runs)

        return [english for phrase, english in phrases if is_said(phrase)]

    names, topics, others = _vocabulary(language)
    tiles = said(names, _is_form)
    # A tile's name may look like a form of a topic: vivo and vive, groß and Größe.
    found = tiles + said(topics, eq if tiles else _is_form)
    return ", ".join(found or said(others, _is_form))
