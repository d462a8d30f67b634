"""A game's whole box as a PDF."""

from collections.abc import Mapping, Sequence

from parlour.engine.cards import Card, DeckKind
from parlour.engine.description import Printer, TileLabels
from parlour.engine.errors import Refusal
from parlour.printing.typesetting import typeset

PAPERS = {"a4": "a4", "letter": "us-letter"}
MAX_CARDS = 6000


def make_pdf(
    printer: Printer | None, paper: str, own: Mapping[DeckKind, Sequence[Card]], labels: TileLabels
) -> bytes:
    """Ready to print on both sides. A kind of deck that `own` lacks is the built-in one."""
    if printer is None:
        raise Refusal("unknown_game", "That game has no printed box.")
    if paper not in PAPERS:
        raise Refusal("unknown_paper", f"Choose a paper size: {' or '.join(PAPERS)}.")
    for kind, cards in own.items():
        if not cards:
            raise Refusal("empty_deck", f"There are no {kind} to print.")
        if len(cards) > MAX_CARDS:
            most = f"A printed deck holds up to {MAX_CARDS:,} {kind}"
            raise Refusal("too_large", f"{most}, and this has {len(cards):,}.")
    return typeset(printer.template, printer.contents(own, labels) | {"paper": PAPERS[paper]})
