"""`parlour deck`: see how a deck is read before the party does."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from parlour.engine.errors import Refusal

if TYPE_CHECKING:
    from parlour.decks.report import Reading
    from parlour.engine.cards import Card, DeckKind

KINDS = ("words", "people", "questions")

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")

kind_option = click.option(
    "--kind", type=click.Choice(KINDS), default="words", show_default=True, help="A file's cards."
)
column_option = click.option(
    "--column", metavar="NAME_OR_NUMBER", help="The column, sheet or list that holds the cards."
)


def visible(text: str) -> str:
    """Spell out what a terminal would obey. The spelling is JSON's, so JSON stays valid."""
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def read_bytes(path: str | Path) -> bytes:
    from parlour.decks.report import MAX_BYTES

    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal("bad_file", visible(f"Cannot read {path}: {error.strerror}.")) from None


def read_file(path: str | Path, kind: "DeckKind", column: str | None = None) -> "Reading":
    """Read a deck for a command, with refusals that name the file and are safe to print."""
    from parlour.decks.reading import UnclearColumn, read_deck

    data = read_bytes(path)
    try:
        return read_deck(data, kind, filename=Path(path).name, column=column)
    except Refusal as refusal:
        hint = " Name it with --column." if isinstance(refusal, UnclearColumn) else ""
        raise Refusal(refusal.code, visible(f"{path}: {refusal.message}{hint}")) from None


def _print(lines: Iterable[str]) -> None:
    sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode())
    sys.stdout.buffer.flush()


def _cards(deck: str, kind: "DeckKind", column: str | None) -> "Iterable[Card]":
    from parlour.decks import builtin
    from parlour.engine.cards import Card

    if deck == "tiles":
        return (Card(tile.name, tile.category) for tile in builtin.tiles())
    decks = {"words": builtin.words, "people": builtin.people, "questions": builtin.questions}
    return decks[deck]() if deck in decks else read_file(deck, kind, column).cards


def _as_json(card: "Card", colors: dict[str, str]) -> str:
    import msgspec

    fields = {"text": card.text, "category": card.category, "aliases": card.aliases}
    if card.note:
        fields["note"] = card.note
    if colors:
        fields["color"] = colors[card.text]
    return visible(msgspec.json.format(msgspec.json.encode(fields), indent=0).decode())


def _as_text(card: "Card") -> str:
    fields = card.text, card.category, " | ".join(card.aliases)
    return "\t".join(map(visible, fields)).rstrip("\t")


@click.group("deck")
def command() -> None:
    """Look at a deck, or check a file of your own."""


@command.command()
@click.argument("deck")
@kind_option
@column_option
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
def show(deck: str, kind: "DeckKind", column: str | None, as_json: bool) -> None:
    """List the cards of DECK: a file, or words, people, questions or tiles."""
    from parlour.decks import builtin

    colors = {tile.name: tile.color for tile in builtin.tiles()} if deck == "tiles" else {}
    cards = _cards(deck, kind, column)
    _print(_as_json(card, colors) if as_json else _as_text(card) for card in cards)


@command.command()
@click.argument("file")
@kind_option
@column_option
def check(file: str, kind: "DeckKind", column: str | None) -> None:
    """Say what was read from FILE, what was dropped and why."""
    from parlour.decks.report import EXAMPLES, shorten

    reading = read_file(file, kind, column)
    texts = [shorten(card.text) for card in reading.cards]
    ends = texts if len(texts) <= EXAMPLES + 1 else [*texts[:EXAMPLES], "…", texts[-1]]
    lines = [f"Read {len(texts)} {kind if len(texts) > 1 else 'card'}: {', '.join(ends)}"]
    for dropped in reading.dropped:
        examples = f": {'; '.join(dropped.examples)}" if dropped.examples else ""
        lines.append(f"Dropped {dropped.count} {dropped.label}{examples}")
    if not reading.dropped:
        lines.append("Dropped nothing.")
    if len(reading.columns) > 1:
        lines.append("Choices for --column (* is in use):")
        lines += (
            f"{'*' if choice.value == reading.column else ' '} {choice.value:>5}  "
            f"{choice.label}: {', '.join(choice.samples)}"
            for choice in reading.columns
        )
    _print(map(visible, lines))
