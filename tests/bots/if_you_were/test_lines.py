import json

import pytest
from click.testing import CliRunner

from parlour.cli import main


def run(role, *requests):
    lines = "\n".join(map(json.dumps, requests))
    return CliRunner().invoke(main, ["bot", role, "if-you-were"], input=lines)


def test_guess_gives_ten_names_best_first():
    result = run(
        "guess", {"category": "leaders", "clues": [{"question": None, "answer": "an asp"}]}
    )
    reply = json.loads(result.stdout)
    assert reply["guesses"][0] == "Cleopatra"
    assert len(set(reply["guesses"])) == len(reply["probabilities"]) == 10


def test_clue_gives_the_same_answer_to_the_same_request():
    request = {"secret": "Cleopatra", "question": "If you were a cheese, which would you be?"}
    first, second = map(json.loads, run("clue", request, request).stdout.splitlines())
    assert first["answer"]
    assert first == second


@pytest.mark.parametrize(
    ("role", "line", "cause"),
    [
        ("clue", {"secret": "Aunt Mabel", "question": "Why?"}, "Aunt Mabel"),
        ("clue", {"secret": "Cleopatra"}, "question"),
        ("guess", {"category": "sport", "clues": []}, "sport"),
    ],
)
def test_a_bad_request_names_its_cause(role, line, cause):
    result = run(role, line)
    assert result.exit_code == 1
    assert cause in result.stderr
