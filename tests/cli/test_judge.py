import json
import subprocess
import sys


def judge(game, *pairs):
    lines = "".join(json.dumps({"secret": s, "guess": g}) + "\n" for s, g in pairs)
    command = [sys.executable, "-m", "parlour", "judge", *game.split()]
    return subprocess.run(command, input=lines, capture_output=True, text=True, check=False)


def verdicts(result):
    return [json.loads(line)["verdict"] for line in result.stdout.splitlines()]


def test_j1_j2_words_are_judged_line_for_line():
    result = judge("kind-of", ("eraser", "erasers"), ("horse", "house"), ("quasar", "cat"))
    assert verdicts(result) == ["right", "close", "wrong"]


def test_j3_a_built_in_secret_has_its_aliases_in_any_letter_case():
    result = judge("if-you-were", ("abraham LINCOLN", "Honest Abe"), ("Pat Quill", "Quill"))
    assert verdicts(result) == ["right", "right"]


def test_j1_a_secret_from_a_pack_has_its_aliases_too():
    assert verdicts(judge("kind-of", ("garbage truck", "bin lorry"))) == ["right"]


def test_an_empty_secret_is_refused_with_its_line():
    result = judge("kind-of", ("cat", "cat"), (" ", "cat"))
    assert result.returncode != 0
    assert "line 2: the secret is empty" in result.stderr


def test_j2_exact_spelling_can_be_asked_for():
    result = judge("kind-of --exact", ("elephant", "elefant"), ("elephant", "Elephants"))
    assert verdicts(result) == ["close", "right"]
