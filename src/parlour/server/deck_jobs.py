"""What runs in a worker. Cards cross as MessagePack, which is far quicker to read than pickle."""

from typing import Annotated, Any

from msgspec import DecodeError, Meta, Struct, json, to_builtins
from msgspec.structs import replace

from parlour import languages
from parlour.decks.report import Edits
from parlour.engine.cards import DeckKind
from parlour.engine.errors import Refusal
from parlour.engine.spoken import deck_language_named
from parlour.games import DECK_USES, game_named
from parlour.rooms.kept import Kind, pack_labels
from parlour.rooms.shelf import PackedDeck, Recipe, cards_of, pack_deck, recipe_for, unpack_cards
from parlour.rooms.state import Shelf

SAMPLE = 60


class Asked(Struct, frozen=True):
    """How an upload's query wants it read, and which page of its grid to show.

    Edits could outgrow a URL, so they come first in the body, and `edits` is their length in bytes.
    """

    column: str = ""
    notes: bool | None = None
    edits: Annotated[int, Meta(ge=0)] = 0
    sheet: int | None = None
    find: str = ""
    start: int = 0
    lang: str = languages.ENGLISH


def _turns(kind: DeckKind, cards: int, players: int) -> int:
    """How many turns go by before a card is seen again, if each uses all that it can."""
    turns = cards // DECK_USES[kind].cards_a_turn(players)
    # A deck that is guessed is always good for a turn, whereas questions can run out within one.
    return turns if kind == "questions" else max(1, turns)


def read(
    data: bytes, kind: DeckKind, filename: str, asked: Asked, players: int, reader: str
) -> tuple[PackedDeck, dict[str, Any]]:
    """The deck, and its preview in the `reader`'s language."""
    from parlour.decks import grid
    from parlour.decks.reading import read_deck

    try:
        edits = json.decode(data[: asked.edits] or b"{}", type=Edits)
    except (DecodeError, UnicodeDecodeError) as error:
        raise Refusal("bad_edit.unreadable", error=str(error)) from None
    edits = edits if asked.notes is None else replace(edits, notes=asked.notes)
    data = data[asked.edits :]
    reading = read_deck(data, kind, filename=filename, column=asked.column, edits=edits)
    deck = pack_deck(kind, reading.cards, deck_language_named(asked.lang))
    labels = languages.labels("categories", reader) if kind == "people" else {}
    preview = {
        "cards": deck.cards,
        "turns": _turns(kind, deck.cards, players),
        "known_to_bots": deck.known_to_bots,
        "sample": [
            replace(card, category=labels.get(card.category, card.category))
            for card in reading.cards[:SAMPLE]
        ],
        "dropped": reading.dropped,
        "column": reading.column,
        "columns": reading.columns,
        "has_header": reading.has_header,
        "grid": grid.page(
            reading.tables,
            kind,
            sheet=asked.sheet,
            find=asked.find,
            also={row for row, _, _ in edits.mend},
            start=asked.start,
            language=reader,
        ),
    }
    return deck, to_builtins(preview)


def read_labels(data: bytes, name: str) -> tuple[dict[str, str], dict[str, Any]]:
    from parlour.decks.reading import read_tile_labels

    labels = read_tile_labels(data, name)
    sample = [{"text": label, "category": tile} for tile, label in labels.items()]
    return labels, {"labels": labels, "cards": len(labels), "sample": sample}


def read_download(data: bytes, kind: Kind) -> PackedDeck:
    """What `write` or `write_labels` wrote."""
    from parlour.decks.reading import read_deck

    if kind == "tiles":
        return pack_labels(read_labels(data, "tiles.csv")[0])
    return pack_deck(kind, read_deck(data, kind, filename=f"{kind}.csv").cards)


def write(deck: bytes, kind: DeckKind) -> bytes:
    from parlour.decks.writing import write_deck

    return write_deck(unpack_cards(deck), kind)


def write_labels(labels: dict[str, str]) -> bytes:
    from parlour.decks.writing import write_tile_labels

    return write_tile_labels(labels)


def print_game(
    game: str, paper: str, language: str, shelf: Shelf, own: dict[DeckKind, bytes]
) -> bytes:
    """`own` has the packed cards of the shelf's decks."""
    from parlour.printing.box import make_pdf

    described = game_named(game)
    cards = {
        kind: cards_of(recipe, unpack_cards(own[kind]) if kind in own else (), language)
        for kind in described.decks
        if (recipe := recipe_for(kind, shelf)) != Recipe(kind)
    }
    return make_pdf(described.printer, paper, cards, shelf.tile_labels, language)
