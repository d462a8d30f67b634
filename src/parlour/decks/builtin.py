"""The decks that come with Parlour, read from the text files in `data/`."""

from functools import cache
from pathlib import Path

from parlour.engine.cards import Card, Tile
from parlour.languages.cards import rows, split

DATA = Path(__file__).with_name("data")


def read_cards(*paths: Path) -> tuple[Card, ...]:
    return tuple(
        Card(
            text=row["text"],
            category=row["category"],
            aliases=split(row.get("aliases", "")),
            note=row.get("note", ""),
        )
        for path in paths
        for row in rows(path)
    )


@cache
def words() -> tuple[Card, ...]:
    """Each run of six is one face of a card."""
    return read_cards(DATA / "words.tsv")


@cache
def people() -> tuple[Card, ...]:
    return read_cards(*sorted((DATA / "people").glob("*.tsv")))


@cache
def questions() -> tuple[Card, ...]:
    return read_cards(DATA / "questions.tsv")


@cache
def tiles() -> tuple[Tile, ...]:
    table = rows(DATA / "tiles.tsv")
    return tuple(Tile(row["tile"], row["color"], row["category"]) for row in table)
