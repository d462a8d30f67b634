"""What `deck`, `print` and `serve` share: the options for a file of cards, and reading it."""

import re
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from parlour.engine.errors import Refusal

if TYPE_CHECKING:
    from parlour.decks.report import Reading
    from parlour.engine.cards import Card, DeckKind

Command = Callable[..., None]

# These name places in one file.
EDITS = ("skip_columns", "skip_rows", "keep_rows", "mend")

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def _numbers(text: str) -> frozenset[int]:
    numbers: set[int] = set()
    for part in text.split(","):
        span = re.fullmatch(r" *(\d{1,7})(?:-(\d{1,7}))? *", part)
        if not span or int(span[2] or span[1]) < int(span[1]):
            raise ValueError("it must look like 3 or 1,5-7")
        numbers.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return frozenset(numbers)


def _mend(text: str) -> tuple[int, int, str]:
    if not (found := re.fullmatch(r"(\d{1,7}):(\d{1,7})=(.*)", text)):
        raise ValueError("it must look like 5:1=Paris, for row 5 and column 1")
    return int(found[1]), int(found[2]), found[3].encode(errors="replace").decode()


def choice_options(option: Callable[..., Any] = click.option) -> Callable[[Command], Command]:
    """The choices of the lobby's preview."""
    numbers = {"type": _numbers, "metavar": "NUMBERS"}
    options = (
        option("--column", metavar="NAME_OR_NUMBER", help="The columns or sheet with the cards."),
        option("--notes/--no-notes", default=None, help="Put a column of notes on the cards."),
        option("--skip-columns", **numbers, help="Leave out categories or aliases."),
        option("--skip-rows", **numbers, help="Leave out these rows, such as 1,5-7."),
        option("--keep-rows", **numbers, help="Keep rows that were taken for headings."),
        option(
            "--mend",
            type=_mend,
            multiple=True,
            metavar="ROW:COLUMN=TEXT",
            help="Change a cell. No text removes it.",
        ),
    )

    def decorate(command: Command) -> Command:
        for each in reversed(options):
            command = each(command)
        return command

    return decorate


def visible(text: str) -> str:
    """Spell out what a terminal would obey. The spelling is JSON's, so JSON stays valid."""
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def print_lines(lines: Iterable[str]) -> None:
    sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode(errors="replace"))
    sys.stdout.buffer.flush()


def read_bytes(path: str | Path) -> bytes:
    from parlour.decks.report import MAX_BYTES

    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise click.ClickException(visible(f"Cannot read {path}: {error.strerror}.")) from None


def read_file(path: str | Path, kind: "DeckKind", choices: Mapping[str, Any]) -> "Reading":
    """Read a deck by `choice_options`, with refusals that name the file and are safe to print."""
    from parlour.decks.reading import UnclearColumn, read_deck
    from parlour.decks.report import Edits

    data, column = read_bytes(path), choices.get("column")
    edits = Edits(choices["notes"], **{name: choices[name] for name in EDITS if choices.get(name)})
    try:
        return read_deck(data, kind, filename=Path(path).name, column=column, edits=edits)
    except Refusal as refusal:
        hint = " Name it with --column." if isinstance(refusal, UnclearColumn) else ""
        raise click.ClickException(visible(f"{path}: {refusal.message}{hint}")) from None


def summary(reading: "Reading", kind: "DeckKind") -> list[str]:
    from parlour.decks.report import EXAMPLES, shorten

    texts = [card.text for card in reading.cards]
    ends = texts if len(texts) <= EXAMPLES + 1 else [*texts[:EXAMPLES], "…", texts[-1]]
    noun = kind if len(texts) > 1 else "card"
    lines = [f"Read {len(texts)} {noun}: {', '.join(map(shorten, ends))}"]
    for dropped in reading.dropped:
        examples = f": {'; '.join(dropped.examples)}" if dropped.examples else ""
        hint = " (--notes puts them on the cards)" if dropped.reason == "note" else ""
        lines.append(f"Dropped {dropped.count} {dropped.label}{hint}{examples}")
    return lines if reading.dropped else [*lines, "Dropped nothing."]


def read_aloud(
    path: str | Path, kind: "DeckKind", choices: Mapping[str, Any]
) -> "tuple[Card, ...]":
    """A file's cards, after saying what was read and what was dropped."""
    reading = read_file(path, kind, choices)
    print_lines(visible(f"{path}: {line}") for line in summary(reading, kind))
    return reading.cards
