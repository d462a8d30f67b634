"""What goes into the printed box. `box.typ` decides how it looks."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from parlour.decks import packs
from parlour.engine.cards import Card, DeckKind
from parlour.engine.description import Printer, TileLabels
from parlour.printing.texts import printable


def _contents(
    own: Mapping[DeckKind, Sequence[Card]], labels: TileLabels, language: str
) -> dict[str, object]:
    people, questions = (
        own.get("people", packs.deck("people", language=language)),
        own.get("questions", packs.deck("questions", language=language)),
    )
    return {
        "people": [
            {
                "name": printable(card.text),
                "category": card.category,
                "label": printable(card.category),
                "note": printable(card.note),
            }
            for card in people
        ],
        "questions": [printable(card.text) for card in questions],
    }


PRINTER = Printer(Path(__file__).with_suffix(".typ"), _contents)
