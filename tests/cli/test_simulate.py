import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from parlour.cli import main


def simulate(arguments):
    return CliRunner().invoke(main, ["simulate", *arguments.split()])


def test_json_has_one_line_for_each_game():
    result = simulate("if-you-were --players 6 --variant teams --games 2 --seed 1 --json")
    first, second = map(json.loads, result.stdout.splitlines())
    assert first != second
    assert (first["game"], first["variant"]) == ("if-you-were", "teams")
    assert set(first["winners"]) <= set(first["scores"]) == {"Team Coral", "Team Teal"}
    assert first["pot"] + sum(first["scores"].values()) == 150
    assert set(first["ledger"][0]) == {"turn", "round", "to", "amount", "reason"}
    assert result.stderr == ""


def test_kind_of_has_no_pot():
    assert json.loads(simulate("kind-of --players 3 --seed 1 --json").stdout)["pot"] is None


def test_the_summary_names_the_seed_and_the_players():
    summary = simulate("if-you-were --players 3 --seed 7 --level hard").stdout
    assert "3 hard bots, seed 7" in summary
    assert all(name in summary for name in ("Ada", "Bo", "Cy"))


@pytest.mark.parametrize("game", ["kind-of", "if-you-were"])
def test_the_same_seed_gives_the_same_output_whatever_the_hash_seed(game):
    arguments = f"-m parlour simulate {game} --players 4 --games 2 --seed 3 --json".split()
    first, second = (
        subprocess.check_output(
            [sys.executable, *arguments], env=os.environ | {"PYTHONHASHSEED": h}
        )
        for h in "12"
    )
    assert first == second


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess --players 3", "kind-of"),
        ("kind-of --players 2", "3 to 40 players, not 2"),
        ("kind-of --players 3 --variant teams", "no variant 'teams'"),
        ("if-you-were --players 3 --variant blitz", "lightning"),
        ("if-you-were --players 5 --variant teams", "6 to 40 players"),
        ("if-you-were --players 21", "3 to 20 players"),
        ("if-you-were --players 3 --games 0", "--games"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    result = simulate(arguments)
    assert result.exit_code != 0
    assert cause in result.stderr
