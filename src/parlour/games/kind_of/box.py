"""What goes into the printed box. `box.typ` decides how it looks."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path

from parlour.decks import builtin, packs
from parlour.engine.cards import WORDS_PER_FACE, Card, DeckKind
from parlour.engine.description import Printer, TileLabels
from parlour.printing.texts import printable


def _contents(
    own: Mapping[DeckKind, Sequence[Card]], labels: TileLabels, language: str
) -> dict[str, object]:
    # A sorted list would put six words with the same first letters on each face.
    words = own.get("words", ())
    words = random.Random(0).sample(words, len(words)) or packs.deck("words", language=language)
    texts = [printable(card.text) for card in words]
    faces = [texts[at : at + WORDS_PER_FACE] for at in range(0, len(texts), WORDS_PER_FACE)]
    return {
        "cards": [faces[at : at + 2] for at in range(0, len(faces), 2)],
        "tiles": [
            {
                "label": printable(labels.get(tile.name, tile.name)),
                "color": tile.color,
            }
            for tile in builtin.tiles()
        ],
    }


PRINTER = Printer(Path(__file__).with_suffix(".typ"), _contents)
