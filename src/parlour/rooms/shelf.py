"""Turning the built-in decks and a room's own into what a game deals from."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from parlour.bots.if_you_were.questions import knows_question
from parlour.decks import builtin
from parlour.engine.cards import FRIEND, REVERSE, Card, DeckKind
from parlour.engine.dealing import Deck, Decks
from parlour.engine.errors import Refusal
from parlour.engine.judging import Roster
from parlour.rooms import lobby
from parlour.rooms.state import OwnDeck, Room, Shelf

BUILT_IN: dict[DeckKind, Callable[[], tuple[Card, ...]]] = {
    "words": builtin.words,
    "people": builtin.people,
    "questions": builtin.questions,
}


def _deck(kind: DeckKind, cards: tuple[Card, ...], *, in_faces: bool, favoured: int) -> Deck:
    roster = Roster(() if kind == "questions" else cards)
    if kind == "people":
        _ = roster.bearers  # Built now, so that the first guess does not wait for it.
    return Deck(cards, roster, in_faces, favoured)


@cache
def _built_in(kind: DeckKind) -> Deck:
    return _deck(kind, BUILT_IN[kind](), in_faces=True, favoured=0)


@cache
def _tiles() -> dict[str, str]:
    return {tile.name.casefold(): tile.name for tile in builtin.tiles()}


def cards_of(kind: DeckKind, own: OwnDeck) -> tuple[Card, ...]:
    if not own.mixed:
        return own.cards
    brought = {card.text.casefold() for card in own.cards}
    return (*own.cards, *(card for card in BUILT_IN[kind]() if card.text.casefold() not in brought))


def _playable(kind: DeckKind, own: OwnDeck | None) -> Deck:
    if own is None:
        return _built_in(kind)
    return _deck(kind, cards_of(kind, own), in_faces=False, favoured=own.mixed * len(own.cards))


def decks_of(shelf: Shelf) -> Decks:
    """Slow for a large deck: call it off the event loop."""
    words, people, questions = (_playable(kind, shelf.decks.get(kind)) for kind in BUILT_IN)
    return Decks(words, people, questions, _tiles())


def own_deck(kind: DeckKind, name: str, cards: tuple[Card, ...], *, mixed: bool) -> OwnDeck:
    named = [card for card in cards if kind != "people" or card.category not in (FRIEND, REVERSE)]
    if not named:
        raise Refusal("empty_deck", "That deck names nobody: it has only Friend and Reverse cards.")
    if kind == "questions":
        return OwnDeck(name, cards, mixed, sum(knows_question(card.text) for card in cards))
    known = {card.text.casefold() for card in BUILT_IN[kind]()}
    return OwnDeck(name, cards, mixed, sum(card.text.casefold() in known for card in named))


def restock(room: Room, shelf: Shelf) -> Room:
    if room.status == "playing":
        raise Refusal("not_now", "Decks can only be changed between games.")
    room = lobby.put_away(room)
    changed = {k: () for k in BUILT_IN if shelf.decks.get(k) is not room.shelf.decks.get(k)}
    return replace(room, shelf=shelf, seen=replace(room.seen, **changed))
