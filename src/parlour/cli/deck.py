"""`parlour deck`: see how a deck is read before the party does."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import click

from parlour.cli.deck_files import choice_options, print_lines, read_file, summary, visible
from parlour.cli.language import lang_option, with_cards
from parlour.cli.packs import pack_option
from parlour.languages import ENGLISH

if TYPE_CHECKING:
    from parlour.decks.packs import Packs
    from parlour.decks.report import Reading
    from parlour.engine.cards import Card, DeckKind

Described = Sequence[tuple["Card", Mapping[str, object]]]

KINDS = ("words", "people", "questions")

kind_option = click.option(
    "--kind", type=click.Choice(KINDS), default="words", show_default=True, help="A file's cards."
)


def _tiles(language: str) -> Described:
    from parlour.decks import builtin
    from parlour.engine.cards import Card
    from parlour.languages.cards import wordings

    labels = {tile: wording.text for tile, wording in wordings(language, "tiles").items()}
    return [
        (Card(labels.get(t.name, t.name), t.category), {"id": t.name, "color": t.color})
        for t in builtin.tiles()
    ]


def _described(
    deck: str, kind: "DeckKind", packs: "Packs", language: str, choices: dict[str, Any]
) -> Described:
    """Each card, and what --json says of it besides."""
    from parlour.decks.packs import KINDS
    from parlour.decks.packs import deck as deck_of
    from parlour.rooms.shelf import known_to_bots

    if deck == "tiles":
        return _tiles(with_cards(language))
    if (built_in := next((name for name in KINDS if name == deck), None)) is None:
        cards = read_file(deck, kind, choices).cards
        known = set(known_to_bots(kind, cards, language, played_in=language))
        return [(card, {"bots": place in known}) for place, card in enumerate(cards)]
    english, cards = deck_of(built_in, packs), deck_of(built_in, packs, with_cards(language))
    known = set(known_to_bots(built_in, english, played_in=language))
    return [
        (card, {"id": english[place].text, "bots": place in known})
        for place, card in enumerate(cards)
    ]


def _as_json(card: "Card", more: Mapping[str, object]) -> str:
    import msgspec

    fields = {"text": card.text, "category": card.category, "aliases": card.aliases}
    if card.note:
        fields["note"] = card.note
    return visible(msgspec.json.format(msgspec.json.encode({**fields, **more}), indent=0).decode())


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
@pack_option
@lang_option
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
def show(
    deck: str, kind: "DeckKind", packs: "Packs", language: str, as_json: bool, **choices: Any
) -> None:
    """List the cards of DECK: a file, or words, people, questions or tiles."""
    cards = _described(deck, kind, packs, language, choices)
    print_lines(_as_json(card, more) if as_json else _as_text(card) for card, more in cards)


@command.command("packs")
@lang_option
def list_packs(language: str) -> None:
    """List the packs of built-in cards, for --pack. A language's own is named by its tag."""
    from parlour.decks.packs import KINDS, cards_in, every_pack

    for pack in sorted(every_pack(), key=lambda pack: pack.name != language):
        ages = f"{pack.youngest} to {pack.oldest}" if pack.oldest else f"{pack.youngest} and up"
        held = (f"{len(cards)} {kind}" for kind in KINDS if (cards := cards_in(pack.name, kind)))
        click.echo(f"{pack.name:<10}ages {ages:<11}{', '.join(held)}")


@command.command()
@click.argument("file")
@kind_option
@choice_options()
@lang_option
@click.option("--grid", "as_grid", is_flag=True, help="Every cell, and what became of it.")
def check(file: str, kind: "DeckKind", language: str, as_grid: bool, **choices: Any) -> None:
    """Say what was read from FILE, what was dropped and why."""
    reading = read_file(file, kind, choices)
    lines = summary(reading, kind)
    if language != ENGLISH:
        lines.append(f"They will be shown and judged in “{language}” for everybody.")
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
