import json

import pytest
from click.testing import CliRunner

from parlour.cli import main


def run(role, *lines):
    text = "".join(json.dumps(line) + "\n" for line in lines)
    return CliRunner().invoke(main, ["bot", role, "kind-of"], input=text)


def test_guess_answers_each_line_with_ten_words():
    eraser = {"definitely": ["Rubber", "PINK"], "kind_of": ["flexible"], "not": ["written"]}
    result = run("guess", eraser, {"definitely": ["movies & tv"]})
    first, second = (json.loads(line)["guesses"] for line in result.stdout.splitlines())
    assert first[0] == "eraser"
    assert len(set(first)) == len(set(second)) == 10


def test_clue_lists_tiles_in_the_order_of_play():
    tiles = json.loads(run("clue", {"secret": "Eraser"}).stdout)["tiles"]
    assert tiles[0] == {"tile": "rubber", "section": "definitely"}


@pytest.mark.parametrize(
    ("role", "line", "cause"),
    [
        ("guess", {"definitely": ["mauve"]}, "'mauve' is not a tile"),
        ("guess", {"definately": ["red"]}, "no tiles"),
        ("guess", {"definitely": "red"}, "Expected `array`"),
        ("clue", {"secret": "xyzzy"}, "do not know 'xyzzy'"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(role, line, cause):
    result = run(role, line)
    assert result.exit_code == 1
    assert "line 1" in result.stderr
    assert cause in result.stderr
