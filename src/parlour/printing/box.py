"""What goes into each game's box. The templates decide how it looks."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from parlour import languages
from parlour.decks import builtin
from parlour.engine.cards import WORDS_PER_FACE, Card
from parlour.engine.errors import Refusal
from parlour.printing.typesetting import printable, typeset

GAMES = ("kind-of", "if-you-were")
PAPERS = {"a4": "a4", "letter": "us-letter"}
MAX_CARDS = 6000


def make_pdf(
    game: str,
    *,
    paper: str = "a4",
    words: Sequence[Card] | None = None,
    people: Sequence[Card] | None = None,
    questions: Sequence[Card] | None = None,
    tile_labels: Mapping[str, str] | None = None,
) -> bytes:
    """The whole game, ready to print on both sides. A deck left as None is the built-in one."""
    if game not in GAMES:
        raise Refusal("unknown_game", f"Choose a game to print: {' or '.join(GAMES)}.")
    if paper not in PAPERS:
        raise Refusal("unknown_paper", f"Choose a paper size: {' or '.join(PAPERS)}.")
    if game == "kind-of":
        contents = _kind_of(words, tile_labels or {})
    else:
        contents = _if_you_were(people, questions)
    return typeset(game, contents | {"paper": PAPERS[paper]})


def _checked(cards: Sequence[Card], kind: str) -> Sequence[Card]:
    if not cards:
        raise Refusal("empty_deck", f"There are no {kind} to print.")
    if len(cards) > MAX_CARDS:
        raise Refusal(
            "too_large",
            f"A printed deck holds up to {MAX_CARDS:,} {kind}, and this has {len(cards):,}.",
        )
    return cards


def _kind_of(words: Sequence[Card] | None, labels: Mapping[str, str]) -> dict[str, Any]:
    if words is None:
        words = builtin.words()
    else:
        # A sorted list would put six words with the same first letters on each face.
        words = random.Random(0).sample(_checked(words, "words"), len(words))
    texts = [printable(card.text) for card in words]
    return {
        "faces": [texts[at : at + WORDS_PER_FACE] for at in range(0, len(texts), WORDS_PER_FACE)],
        "tiles": [
            {
                "label": printable(labels.get(tile.name, tile.name)),
                "color": tile.color,
                "category": languages.labels("tiles")[tile.color],
            }
            for tile in builtin.tiles()
        ],
    }


def _if_you_were(people: Sequence[Card] | None, questions: Sequence[Card] | None) -> dict[str, Any]:
    people = builtin.people() if people is None else _checked(people, "people")
    questions = builtin.questions() if questions is None else _checked(questions, "questions")
    return {
        "people": [
            {
                "name": printable(card.text),
                "category": card.category,
                "label": printable(
                    languages.labels("categories").get(
                        card.category, card.category or "Personality"
                    )
                ),
                "note": printable(card.note),
            }
            for card in people
        ],
        "questions": [printable(card.text) for card in questions],
    }
