import json

import pytest
from click.testing import CliRunner

from parlour.cli import main


def run(role, *requests):
    lines = "\n".join(map(json.dumps, requests))
    return CliRunner().invoke(main, ["bot", role, "if-you-were"], input=lines)


def test_guess_gives_ten_names_best_first():
    result = run(
        "guess",
        {"category": "leaders", "clues": [{"question": None, "answer": "a pharaoh's tomb"}]},
    )
    reply = json.loads(result.stdout)
    assert reply["guesses"][0] == "King Tut"
    assert len(set(reply["guesses"])) == len(reply["probabilities"]) == 10


def test_clue_gives_the_same_answer_to_the_same_request():
    request = {"secret": "King Tut", "question": "If you were a cheese, which would you be?"}
    first, second = map(json.loads, run("clue", request, request).stdout.splitlines())
    assert first["answer"]
    assert first == second


def test_later_rounds_give_more_away():
    request = {"secret": "Ben Franklin", "question": "if you were a pudding"}
    replies = run("clue", request, request | {"round": 2}).stdout.splitlines()
    first, later = (json.loads(reply)["answer"] for reply in replies)
    assert later.startswith(f"{first}. ")


@pytest.mark.parametrize(
    ("role", "line", "cause"),
    [
        ("clue", {"secret": "Aunt Mabel", "question": "Why?"}, "Aunt Mabel"),
        ("clue", {"secret": "King Tut"}, "question"),
        ("clue", {"secret": "King Tut", "question": "Why?", "round": 4}, "round"),
        ("guess", {"category": "sport", "clues": []}, "sport"),
    ],
)
def test_a_bad_request_names_its_cause(role, line, cause):
    result = run(role, line)
    assert result.exit_code == 1
    assert cause in result.stderr
