"""What runs in a worker. Cards cross as MessagePack, which is far quicker to read than pickle."""

from typing import Any

from msgspec import msgpack, to_builtins

from parlour.engine.cards import WORDS_PER_FACE, DeckKind
from parlour.rooms.shelf import own_deck
from parlour.rooms.state import OwnDeck, Shelf

SAMPLE = 60


def read(
    data: bytes, kind: DeckKind, name: str, column: str | None
) -> tuple[bytes, dict[str, Any]]:
    """The deck, and its preview."""
    from parlour.decks.reading import read_deck

    reading = read_deck(data, kind, filename=name, column=column)
    deck = own_deck(kind, name, reading.cards, mixed=False)
    turns = {"words": max(1, len(deck.cards) // WORDS_PER_FACE), "people": len(deck.cards)}
    preview = {
        "cards": len(deck.cards),
        "turns": turns.get(kind),
        "known_to_bots": deck.known_to_bots,
        "sample": deck.cards[:SAMPLE],
        "dropped": reading.dropped,
        "column": reading.column,
        "columns": reading.columns,
    }
    return msgpack.encode(deck), to_builtins(preview)


def read_labels(data: bytes, name: str) -> dict[str, str]:
    from parlour.decks.reading import read_tile_labels

    return read_tile_labels(data, name)


def write(deck: bytes, kind: DeckKind) -> bytes:
    from parlour.decks.writing import write_deck

    return write_deck(msgpack.decode(deck, type=OwnDeck).cards, kind)


def write_labels(labels: dict[str, str]) -> bytes:
    from parlour.decks.writing import write_tile_labels

    return write_tile_labels(labels)


def print_game(game: str, paper: str, packed_shelf: bytes) -> bytes:
    from parlour.printing import make_pdf
    from parlour.rooms.shelf import cards_of

    shelf = msgpack.decode(packed_shelf, type=Shelf)
    cards = {kind: cards_of(kind, deck) for kind, deck in shelf.decks.items()}
    return make_pdf(
        game,
        paper=paper,
        words=cards.get("words"),
        people=cards.get("people"),
        questions=cards.get("questions"),
        tile_labels=shelf.tile_labels or None,
    )
