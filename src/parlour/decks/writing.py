"""Decks and tile labels as CSV that opens in a spreadsheet and reads back unchanged."""

import csv
import io
from collections.abc import Iterable, Mapping

from parlour.decks import builtin
from parlour.decks.cells import HEADERS, guard, join_aliases
from parlour.engine.cards import Card, DeckKind


def write_deck(cards: Iterable[Card], kind: DeckKind) -> bytes:
    rows = ((card.text, card.category, join_aliases(card.aliases), card.note) for card in cards)
    return _sheet(HEADERS[kind], rows)


def write_tile_labels(labels: Mapping[str, str]) -> bytes:
    """A row for every tile, so that with no labels this is a sheet to fill in."""
    rows = ((tile.name, labels.get(tile.name, "")) for tile in builtin.tiles())
    return _sheet(("tile", "label"), rows)


def _sheet(header: Iterable[str], rows: Iterable[Iterable[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(header)
    # Quoting keeps "a;=1+1" in one cell where a spreadsheet splits at semicolons too.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(guard, row) for row in rows)
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    return text.getvalue().encode("utf-8-sig")
