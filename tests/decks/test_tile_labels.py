import pytest

from parlour.decks import builtin
from parlour.decks.reading import read_tile_labels
from parlour.decks.writing import write_tile_labels
from parlour.engine.errors import Refusal


@pytest.mark.parametrize(
    "text",
    [
        "hot,heiß\nAmerican,amerikanisch",
        "English;Deutsch\nHOT;heiß\n\namerican;amerikanisch\ncold;",
        "heiß\thot\namerikanisch\tAmerican",
        '{"hot": "heiß", "American": "amerikanisch"}',
    ],
)
def test_two_columns(text):
    assert read_tile_labels(text.encode()) == {"hot": "heiß", "American": "amerikanisch"}


@pytest.mark.parametrize("title", ["", "Unsere Plättchen\n\n"])
def test_a_line_for_every_tile(title):
    labels = {tile.name: tile.name.upper()[::-1].replace(" ", "") for tile in builtin.tiles()}
    assert read_tile_labels((title + "\n".join(labels.values())).encode()) == labels


def test_written_labels_read_back():
    labels = {"hot": "=1+1", "cold": "kalt, kühl"}
    assert read_tile_labels(write_tile_labels(labels)) == labels


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("heiß\nkalt", "all 120 labels.*has 2"),
        ("hot,heiß\ntepid,lau", "no tile “tepid”"),
        ("hot,heiß\nhot,warm", "two labels"),
        ("Hund,chien\nKatze,chat", "English names"),
        ("hot,heiß,chaud\ncold,kalt,froid", "two columns"),
        ("hot," + "x" * 41, "longer than 40"),
    ],
)
def test_mistakes_are_named(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_tile_labels(text.encode())
