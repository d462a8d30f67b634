"""`parlour deck`: see how a deck is read before the party does."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import click

from parlour.cli.deck_files import choice_options, print_lines, read_file, summary, visible

if TYPE_CHECKING:
    from parlour.decks.report import Reading
    from parlour.engine.cards import Card, DeckKind

KINDS = ("words", "people", "questions")

kind_option = click.option(
    "--kind", type=click.Choice(KINDS), default="words", show_default=True, help="A file's cards."
)


def _cards(deck: str, kind: "DeckKind", choices: dict[str, Any]) -> "Iterable[Card]":
    from parlour.decks import builtin
    from parlour.engine.cards import Card

    if deck == "tiles":
        return (Card(tile.name, tile.category) for tile in builtin.tiles())
    decks = {"words": builtin.words, "people": builtin.people, "questions": builtin.questions}
    return decks[deck]() if deck in decks else read_file(deck, kind, choices).cards


def _as_json(card: "Card", colors: dict[str, str]) -> str:
    import msgspec

    fields = {"text": card.text, "category": card.category, "aliases": card.aliases}
    if card.note:
        fields["note"] = card.note
    if colors:
        fields["color"] = colors[card.text]
    return visible(msgspec.json.format(msgspec.json.encode(fields), indent=0).decode())


def _as_text(card: "Card") -> str:
    fields = card.text, card.category, " | ".join(card.aliases), card.note
    return "\t".join(map(visible, fields)).rstrip("\t")


@click.group("deck")
def command() -> None:
    """Look at a deck, or check a file of your own."""


@command.command()
@click.argument("deck")
@kind_option
@choice_options()
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
def show(deck: str, kind: "DeckKind", as_json: bool, **choices: Any) -> None:
    """List the cards of DECK: a file, or words, people, questions or tiles."""
    from parlour.decks import builtin

    colors = {tile.name: tile.color for tile in builtin.tiles()} if deck == "tiles" else {}
    cards = _cards(deck, kind, choices)
    print_lines(_as_json(card, colors) if as_json else _as_text(card) for card in cards)


@command.command()
@click.argument("file")
@kind_option
@choice_options()
@click.option("--grid", "as_grid", is_flag=True, help="Every cell, and what became of it.")
def check(file: str, kind: "DeckKind", as_grid: bool, **choices: Any) -> None:
    """Say what was read from FILE, what was dropped and why."""
    reading = read_file(file, kind, choices)
    lines = summary(reading, kind)
    if len(reading.columns) > 1:
        lines.append("Choices for --column (* is in use):")
        lines += (
            f"{'*' if choice.value in reading.column.split(',') else ' '} {choice.value:>6}  "
            f"{choice.label}: {' | '.join(choice.samples)}"
            for choice in reading.columns
        )
    print_lines(map(visible, lines))
    if as_grid:
        print_lines("\t".join(map(visible, cells)).rstrip() for cells in _grid(reading, kind))


def _grid(reading: "Reading", kind: "DeckKind") -> Iterator[list[str]]:
    from parlour.decks.grid import page
    from parlour.decks.report import MAX_LINES

    for at, sheet in enumerate(page(reading.tables, kind).sheets):
        grid = page(reading.tables, kind, sheet=at, page_rows=MAX_LINES)
        yield [sheet.name]
        yield ["Row", *(f"{c.number}: {c.holds if c.used else 'unused'}" for c in grid.columns)]
        for row in grid.rows:
            cells = (f"{c.text} [{c.left_out}]" if c.left_out else c.text for c in row.cells)
            yield [str(row.number), *cells]
