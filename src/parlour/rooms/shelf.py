"""Turning the built-in decks and a room's own into what a game deals from."""

from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from sys import getsizeof

from msgspec import Struct, msgpack
from msgspec.structs import replace

from parlour.decks import builtin, packs
from parlour.decks.packs import KINDS, THE_BOX, Packs
from parlour.engine.cards import UNNAMED, Card, DeckKind, PackedCards, in_language
from parlour.engine.dealing import Deck, Decks, Pile
from parlour.engine.errors import Refusal
from parlour.engine.guesses import card_id
from parlour.engine.judging import Roster
from parlour.games import DECK_USES
from parlour.languages import ENGLISH, available
from parlour.rooms import lobby
from parlour.rooms.state import OwnDeck, Room, Shelf


class Recipe(Struct, frozen=True):
    """What a deck is made of: somebody's own cards by their id, packs, or both mixed."""

    kind: DeckKind
    own: str | None = None
    packs: Packs | None = THE_BOX
    language: str = ENGLISH
    """That of the own cards."""


def recipe_for(kind: DeckKind, shelf: Shelf) -> Recipe:
    if (own := shelf.decks.get(kind)) is None:
        return Recipe(kind, None, shelf.packs)
    return Recipe(kind, own.id, shelf.packs if own.mixed else None, own.language)


class PackedDeck(Struct, frozen=True):
    """Somebody's cards as the store holds them."""

    id: str
    """A hash of the body, so that the same cards are stored once whoever brings them."""
    body: bytes
    cards: int
    known_to_bots: int
    language: str = ENGLISH

    def shelved(self, name: str, payer: str, *, mixed: bool) -> OwnDeck:
        return OwnDeck(name, self.id, self.cards, mixed, self.known_to_bots, payer, self.language)


def id_of(body: bytes) -> str:
    return sha256(body).hexdigest()


def _identified(kind: DeckKind, cards: Sequence[Card], language: str) -> dict[int, str]:
    """The places of the cards that bots know, each with what they call it in English."""
    use = DECK_USES[kind]

    def identify(text: str) -> str | None:
        if use.repertoire:
            return use.repertoire.identify(text, language)
        # A word that looks the same as an English one seldom is.
        english = text if language == ENGLISH else card_id(text, kind, language)
        return english if english and use.bots_know and use.bots_know(english) else None

    return {place: name for place, card in enumerate(cards) if (name := identify(card.text))}


def known_to_bots(
    kind: DeckKind, cards: Sequence[Card], language: str = ENGLISH, played_in: str = ENGLISH
) -> Pile:
    """The places of the cards, written in one language, that bots can play in a room's."""
    known, repertoire = _identified(kind, cards, language), DECK_USES[kind].repertoire
    if repertoire is None:
        return tuple(known)
    return tuple(at for at, name in known.items() if name in repertoire.in_language(played_in))


def pack_deck(kind: DeckKind, cards: Sequence[Card], language: str = ENGLISH) -> PackedDeck:
    named = [card for card in cards if kind != "people" or card.category not in UNNAMED]
    if not named:
        raise Refusal("empty_deck.nobody")
    known = len(known_to_bots(kind, named, language, played_in=language))
    body = msgpack.encode(cards)
    return PackedDeck(id_of(body), body, len(cards), known, language)


def unpack_cards(body: bytes) -> tuple[Card, ...]:
    return msgpack.decode(body, type=tuple[Card, ...])


def cards_of(recipe: Recipe, own: Sequence[Card], language: str = ENGLISH) -> tuple[Card, ...]:
    """`language` is for the built-in ones."""
    built_in = packs.deck(recipe.kind, recipe.packs) if recipe.packs else ()
    brought = {card.text.casefold() for card in own}
    if built_in and recipe.language != ENGLISH:
        ids = (card_id(card.text, recipe.kind, recipe.language) for card in own)
        brought |= {card.casefold() for card in ids if card}
    rest = (card for card in built_in if card.text.casefold() not in brought)
    return (*own, *(in_language(card, recipe.kind, language) for card in rest))


def playable(recipe: Recipe, body: bytes | None = None) -> tuple[Deck, int]:
    """A deck to deal from, and the bytes that it takes. Slow if it is large."""
    kind, chosen, own = recipe.kind, recipe.packs, unpack_cards(body) if body else ()
    dealt = cards_of(recipe, own)
    # Built-in cards are in memory anyway, so a deck of those alone only points at them.
    cards = PackedCards(dealt) if own else dealt
    known = _identified(kind, own, recipe.language)
    if own or kind != "words":
        built_in = _identified(kind, dealt[len(own) :], ENGLISH)
        known |= {len(own) + place: name for place, name in built_in.items()}
    deck = Deck(
        cards,
        Roster(() if kind == "questions" else cards, recipe.language),
        in_faces=bool(chosen and not own and packs.is_in_faces(chosen)),
        favoured=len(own) if chosen else 0,
        known_to_bots=tuple(known),
        known_as=tuple(known.values()) if DECK_USES[kind].repertoire else (),
        own=len(own),
        packs=packs.supplying(kind, chosen.names) if chosen else (),
    )
    # These are built now, so that no player waits for them.
    _ = deck.categories, kind == "people" and deck.roster.bearers
    size = cards.nbytes if isinstance(cards, PackedCards) else getsizeof(cards)
    size += sum(map(getsizeof, deck.known_to_bots), getsizeof(deck.known_to_bots))
    size += getsizeof(deck.known_as)
    # The built-in cards are indexed again for each language in which they are played.
    size += round(deck.roster.nbytes * (1 - len(own) / len(dealt))) * (len(available()) - 1)
    return deck, size + deck.own_texts.nbytes + deck.roster.nbytes + deck.categories.nbytes


@cache
def _built_in(kind: DeckKind) -> Deck:
    return playable(Recipe(kind))[0]


@cache
def _tiles() -> dict[str, str]:
    return {tile.name.casefold(): tile.name for tile in builtin.tiles()}


def decks_of(own: Mapping[DeckKind, Deck]) -> Decks:
    """The box supplies each kind of deck that is not given."""
    words, people, questions = (own.get(kind) or _built_in(kind) for kind in KINDS)
    return Decks(words, people, questions, _tiles())


def restock(room: Room, shelf: Shelf) -> Room:
    if room.status == "playing":
        raise Refusal("not_now.decks")
    room = lobby.put_away(room)
    changed = {k: () for k in KINDS if recipe_for(k, shelf) != recipe_for(k, room.shelf)}
    return replace(room, shelf=shelf, seen=replace(room.seen, **changed))


def carry_on(room: Room, earlier: Room) -> Room:
    """T4: a new room takes an earlier one's packs, and its place in them.

    A game that is still going on is left out, since its cards may be secret.
    """
    seen = (lobby.put_away(earlier) if earlier.status == "over" else earlier).seen
    shelf = replace(room.shelf, packs=earlier.shelf.packs)
    return restock(replace(room, shelf=earlier.shelf, seen=seen), shelf)
