"""Turning the built-in decks and a room's own into what a game deals from."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from hashlib import sha256

from msgspec import Struct, msgpack
from msgspec.structs import replace

from parlour.decks import builtin
from parlour.engine.cards import UNNAMED, Card, DeckKind, PackedCards
from parlour.engine.dealing import Deck, Decks, Pile
from parlour.engine.errors import Refusal
from parlour.engine.judging import Roster
from parlour.games import DECK_USES
from parlour.rooms import lobby
from parlour.rooms.state import OwnDeck, Room, Shelf

BUILT_IN: dict[DeckKind, Callable[[], tuple[Card, ...]]] = {
    "words": builtin.words,
    "people": builtin.people,
    "questions": builtin.questions,
}


class PackedDeck(Struct, frozen=True):
    """Somebody's cards as the store holds them."""

    id: str
    """A hash of the body, so that the same cards are stored once whoever brings them."""
    body: bytes
    cards: int
    known_to_bots: int

    def shelved(self, name: str, payer: str, *, mixed: bool) -> OwnDeck:
        return OwnDeck(name, self.id, self.cards, mixed, self.known_to_bots, payer)


def id_of(body: bytes) -> str:
    return sha256(body).hexdigest()


def _built_in_among(kind: DeckKind, cards: Sequence[Card]) -> Pile:
    """The places of the cards that are also built in, and so known to bots."""
    texts = {card.text.casefold() for card in BUILT_IN[kind]() if card.category not in UNNAMED}
    return tuple(place for place, card in enumerate(cards) if card.text.casefold() in texts)


def pack_deck(kind: DeckKind, cards: Sequence[Card]) -> PackedDeck:
    named = [card for card in cards if kind != "people" or card.category not in UNNAMED]
    if not named:
        raise Refusal("empty_deck.nobody")
    if knows := DECK_USES[kind].bots_know:
        known = sum(knows(card.text) for card in cards)
    else:
        known = len(_built_in_among(kind, named))
    body = msgpack.encode(cards)
    return PackedDeck(id_of(body), body, len(cards), known)


def unpack_cards(body: bytes) -> tuple[Card, ...]:
    return msgpack.decode(body, type=tuple[Card, ...])


def with_built_in(kind: DeckKind, own: Sequence[Card]) -> tuple[Card, ...]:
    brought = {card.text.casefold() for card in own}
    return (*own, *(card for card in BUILT_IN[kind]() if card.text.casefold() not in brought))


def _deck(
    kind: DeckKind, cards: Sequence[Card], *, in_faces: bool, favoured: int, known: Pile = ()
) -> Deck:
    deck = Deck(cards, Roster(() if kind == "questions" else cards), in_faces, favoured, known)
    # These are built now, so that no player waits for them.
    _ = deck.categories, kind == "people" and deck.roster.bearers
    return deck


def playable(kind: DeckKind, body: bytes, *, mixed: bool) -> tuple[Deck, int]:
    """A deck to deal from, and the bytes that it takes. Slow if it is large."""
    own = unpack_cards(body)
    dealt = with_built_in(kind, own) if mixed else own
    cards, known = PackedCards(dealt), _built_in_among(kind, dealt) if kind == "people" else ()
    deck = _deck(kind, cards, in_faces=False, favoured=mixed * len(own), known=known)
    return deck, cards.nbytes + deck.roster.nbytes + deck.categories.nbytes


@cache
def _built_in(kind: DeckKind) -> Deck:
    return _deck(kind, BUILT_IN[kind](), in_faces=True, favoured=0)


@cache
def _tiles() -> dict[str, str]:
    return {tile.name.casefold(): tile.name for tile in builtin.tiles()}


def decks_of(own: Mapping[DeckKind, Deck]) -> Decks:
    """The built-in deck of each kind that nobody has brought."""
    words, people, questions = (own.get(kind) or _built_in(kind) for kind in BUILT_IN)
    return Decks(words, people, questions, _tiles())


def restock(room: Room, shelf: Shelf) -> Room:
    if room.status == "playing":
        raise Refusal("not_now.decks")
    room = lobby.put_away(room)
    changed = {k: () for k in BUILT_IN if shelf.decks.get(k) is not room.shelf.decks.get(k)}
    return replace(room, shelf=shelf, seen=replace(room.seen, **changed))
