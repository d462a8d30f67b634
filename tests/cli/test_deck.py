import json

import pytest
from click.testing import CliRunner

from parlour.cli import main
from parlour.decks import builtin
from parlour.decks.reading import read_deck


def deck(*args):
    return CliRunner().invoke(main, ["deck", *map(str, args)], color=True)


@pytest.mark.parametrize("kind", ["words", "people", "questions"])
def test_what_show_prints_reads_back(kind):
    printed = deck("show", kind, "--json").stdout_bytes
    assert read_deck(printed, kind).cards == getattr(builtin, kind)()


def test_show_lists_the_tiles():
    lines = deck("show", "tiles", "--json").stdout.splitlines()
    assert [json.loads(line)["text"] for line in lines] == [tile.name for tile in builtin.tiles()]


def test_terminal_escapes_stay_text(tmp_path):
    (file := tmp_path / "deck.txt").write_bytes("\x1b[2Jcat\n\x9b2Jdog".encode())
    assert deck("show", file).stdout == "\\u001b[2Jcat\n\\u009b2Jdog\n"
    assert "\x1b" not in deck("check", file).stdout + deck("check", file, "--column", 9).stderr
    first = deck("show", file, "--json").stdout.splitlines()[0]
    assert json.loads(first) == {"text": "\x1b[2Jcat", "category": "", "aliases": [], "bots": False}


def test_check_says_what_was_read_and_dropped(tmp_path):
    (file := tmp_path / "deck.csv").write_text("word,meaning\nHund,dog\nhund,hound\nMaus,mouse\n")
    said = deck("check", file).stdout
    assert "Read 2 words: Hund, Maus" in said
    assert "Dropped 1 as repeated: hund" in said
    assert deck("show", file, "--column", "MEANING").stdout == "dog\nhound\nmouse\n"


def test_an_unclear_file_names_the_choices(tmp_path):
    (file := tmp_path / "deck.json").write_text('{"pets": ["cat"], "food": ["pie"]}')
    result = deck("show", file)
    assert (result.exit_code, result.stdout) == (1, "")
    assert all(part in result.stderr for part in ("pets", "food", "--column"))


def test_a_missing_file_is_named(tmp_path):
    assert "Cannot read" in deck("check", tmp_path / "none.txt").stderr


def test_the_previews_choices_are_options(tmp_path):
    (file := tmp_path / "family.csv").write_text("Name,Notes\nBea,owes us\nBob,\nJo,\nAll,\n")
    assert "(--notes puts them on the cards): owes us" in deck("check", file).stdout
    assert "owes" not in deck("show", file, "--json").stdout
    choices = "--notes", "--skip-rows", "3-4", "--mend", "5:1=Al"
    assert deck("show", file, *choices).stdout == "Bea\t\t\towes us\nAl\n"
    assert "3\tBob [removed]\n" in deck("check", file, "--grid", *choices).stdout
    assert "1,5-7" in deck("show", file, "--skip-rows", "x").stderr
