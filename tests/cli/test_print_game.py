from pathlib import Path

import pytest
from click.testing import CliRunner

from parlour.cli import main
from tests.printing.pdfs import bundled_fonts_only, missing  # noqa: F401


@pytest.fixture(autouse=True)
def own_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("deck.csv").write_text("German,French\nHund,chien\nKatze,chaton\n")
    Path("tiles.csv").write_text("hot,chaud\n")
    Path("questions.txt").write_text("Si tu étais un fromage, lequel ?\n", encoding="utf-8")


def run(arguments):
    return CliRunner().invoke(main, ["print", *arguments.split()])


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        ("kind-of --tiles tiles.csv --paper Letter", "chaud"),
        ("if-you-were --questions questions.txt", "Si tu étais un fromage, lequel ?"),
    ],
)
def test_own_files_are_printed(arguments, printed):
    assert run(f"{arguments} --deck deck.csv --column french -o box.pdf").exit_code == 0
    assert missing([printed, "chaton", "Katze"], Path("box.pdf").read_bytes()) == ["Katze"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("kind-of -o box.pdf --questions questions.txt", "no questions"),
        ("if-you-were -o box.pdf --tiles tiles.csv", "no tiles"),
        ("kind-of -o box.pdf --skip-rows 2", "--skip-rows needs a file"),
        ("kind-of -o box.pdf --deck none.txt", "Cannot read"),
        ("kind-of -o deck.csv --deck deck.csv", "overwrite"),
        ("kind-of -o nowhere/box.pdf", "Cannot write"),
    ],
)
def test_mistakes_are_named(arguments, cause):
    result = run(arguments)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert not Path("box.pdf").exists()
