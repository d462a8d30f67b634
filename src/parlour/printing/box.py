"""A game's whole box as a PDF."""

from collections.abc import Mapping, Sequence

from parlour import languages
from parlour.engine.cards import Card, DeckKind
from parlour.engine.description import Printer, TileLabels
from parlour.engine.errors import Refusal
from parlour.languages.cards import wordings
from parlour.printing.typesetting import typeset

PAPERS = {"a4": "a4", "letter": "us-letter"}
MAX_CARDS = 6000
# Only a template knows these parameters, so its `say` fills them in.
_BLANKS = {name: f"‹{name}›" for name in ("title", "number", "sheets")}


def make_pdf(
    printer: Printer | None,
    paper: str,
    own: Mapping[DeckKind, Sequence[Card]],
    labels: TileLabels,
    language: str = languages.ENGLISH,
) -> bytes:
    """Ready to print on both sides. A kind of deck that `own` lacks is the box's.

    The cards in `own` are printed as they are, so built-in ones must be in `language` already.
    """
    if printer is None:
        raise Refusal("unknown_game.print")
    if paper not in PAPERS:
        raise Refusal("unknown_paper", papers=list(PAPERS))
    for kind, cards in own.items():
        if not cards:
            raise Refusal("empty_deck.print", kind=kind)
        if len(cards) > MAX_CARDS:
            raise Refusal("too_large.print", most=MAX_CARDS, kind=kind, count=len(cards))
    tiles = {tile: wording.text for tile, wording in wordings(language, "tiles").items()}
    contents = printer.contents(own, tiles | dict(labels), language)
    # A sentence may count any list in the box.
    params = {
        name: len(part) for name, part in contents.items() if isinstance(part, list)
    } | _BLANKS
    areas = ("print", f"print_{printer.template.parent.name}")
    shared, games = (languages.sentences(area, params, language) for area in areas)
    words = {
        "language": language.partition("-")[0],
        "sentences": shared | games,
        "labels": {group: languages.labels(group, language) for group in ("tiles", "categories")},
    }
    return typeset(printer.template, contents | words | {"paper": PAPERS[paper]})
