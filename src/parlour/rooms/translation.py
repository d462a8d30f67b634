"""L1: a room's views in each device's language, and the cards that its actions name."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

from parlour.decks import packs
from parlour.engine import judging
from parlour.engine.cards import DeckKind, in_language
from parlour.engine.dealing import Deck, Decks
from parlour.engine.game import Action, Seat
from parlour.engine.translating import Say, card_fields, is_typed, translated, translated_fields
from parlour.engine.views import PrivateView
from parlour.games import DECK_USES, game_for
from parlour.languages import ENGLISH, Sentence
from parlour.rooms import hat
from parlour.rooms.state import Room
from parlour.rooms.updates import Update
from parlour.rooms.views import PublicView, Views

_LOADER = ThreadPoolExecutor(1, thread_name_prefix="languages")


@cache
def _texts(kind: DeckKind, language: str) -> Mapping[str, str]:
    """Every built-in card's text and note, by the English."""
    cards = [card for pack in packs.every_pack() for card in packs.cards_in(pack.name, kind)]
    pairs = [(card, in_language(card, kind, language)) for card in cards]
    return {a.note: b.note for a, b in pairs if a.note} | {a.text: b.text for a, b in pairs}


def glossary(decks: Mapping[DeckKind, Deck], language: str) -> Say:
    """What a language calls the cards of these decks. People's own stay as they are (L4)."""
    tables = [_texts(kind, language) for kind in decks]

    def say(text: str) -> str:
        for texts in tables:
            if text in texts:
                return text if any(deck.is_own(text) for deck in decks.values()) else texts[text]
        return text

    return say


def in_play(room: Room, decks: Decks) -> dict[DeckKind, Deck]:
    decks = hat.mixed_into(decks, room)
    return {kind: getattr(decks, kind) for kind in game_for(room.party.settings).decks}


def shown(view: dict[str, Any], room: Room, say: Say) -> dict[str, Any]:
    """A view, or the part of one that has changed."""
    if room.game is None:
        return view
    worded = translated_fields(view, say, PublicView, PrivateView, type(room.game.surface))
    # A seat's `card` repeats the one in its hand, so an update with a new card has both.
    if "card" in view and is_typed(view.get("hand")):
        worded["card"] = view["card"]
    return worded


def view_in(language: str, view: dict[str, Any], room: Room, decks: Decks) -> dict[str, Any]:
    if language == ENGLISH:
        return view
    return shown(view, room, glossary(in_play(room, decks), language))


def for_updates(language: str, room: Room, decks: Decks) -> Callable[[Update], Update]:
    say = glossary(in_play(room, decks), language)

    def word(update: Update) -> Update:
        parts = (part and shown(part, room, say) for part in (update.view, update.set, update.add))
        return Update(update.now, next(parts), next(parts), next(parts))

    return word


def with_ids(action: Action, room: Room, seat: Seat, decks: Decks) -> Action:
    """An action names a card as its sender's view shows it, or else by its id."""
    language = room.party.language_of(seat)
    if language == ENGLISH or not card_fields(type(action)) or room.party.company.is_bot(seat):
        return action
    say, ids = glossary(in_play(room, decks), language), dict[str, str]()

    def note(card: str) -> str:
        ids[say(card).casefold()] = card
        return card

    shown(Views(room).whole(seat), room, note)
    return translated(action, lambda text: ids.get(text.casefold(), text))


def _load(language: str, decks: Decks) -> None:
    for kind in packs.KINDS:
        _texts(kind, language)
        if repertoire := DECK_USES[kind].repertoire:
            repertoire.in_language(language)
    decks.words.roster_in("words", language)
    _ = decks.people.roster_in("people", language).bearers
    judging.warm_up(language)
    Sentence("too_late").say(language)


def get_ready(room: Room, decks: Decks) -> None:
    """Begin to load the room's languages on another thread, so that no guess waits for them."""
    spoken = {member.language for member in room.party.members.values()}
    spoken |= {decks.words.language, decks.people.language}
    if spoken == {ENGLISH}:
        return
    for language in spoken:
        if any([deck.expect(language) for deck in (decks.words, decks.people)]):  # noqa: C419
            _LOADER.submit(_load, language, decks)
