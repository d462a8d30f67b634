import json

import pytest
from click.testing import CliRunner

from parlour.cli import main


def run(command, *lines):
    given = "".join(json.dumps(line) + "\n" for line in lines)
    result = CliRunner().invoke(main, command.split(), input=given)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("deck", ["words", "people", "questions", "tiles"])
def test_a_card_has_the_same_id_in_every_language(deck):
    english, french = (run(f"deck show {deck} --json --lang {tag}") for tag in ("en", "fr"))
    assert [card["id"] for card in french] == [card["text"] for card in english]
    assert sum(card["id"] != card["text"] for card in french) > 50


def test_l2_the_judge_takes_secrets_and_guesses_in_the_language():
    def verdicts(command, *pairs):
        lines = ({"secret": secret, "guess": guess} for secret, guess in pairs)
        return [line["verdict"] for line in run(f"judge {command}", *lines)]

    words = ("goma de borrar", "borrador"), ("perro", "dog"), ("zurcido", "el zurcido")
    assert verdicts("kind-of --lang es", *words) == ["right", "wrong", "right"]
    names = ("Cenicienta", "Cinderella"), ("Cinderella", "Cenicienta"), ("Ana Ruiz", "Ruiz")
    assert verdicts("if-you-were --lang es", *names) == ["right"] * 3
    assert verdicts("kind-of --lang nl", ("fiets", "de fiets")) == ["right"]


def test_kind_ofs_bots_read_and_write_words_in_the_language_and_tiles_in_english():
    [clue] = run("bot clue kind-of --lang de", {"secret": "Radiergummi"})
    assert [clue] == run("bot clue kind-of", {"secret": "eraser"})
    board = {"definitely": ["rubber", "pink"], "kind_of": ["flexible"]}
    assert "Radiergummi" in run("bot guess kind-of --lang de", board)[0]["guesses"][:3]


@pytest.mark.parametrize("command", ["deck show words --lang nl", "judge kind-of --lang xx"])
def test_an_unknown_language_is_refused_with_those_that_there_are(command):
    result = CliRunner().invoke(main, command.split())
    assert result.exit_code != 0
    assert "There is no language" in result.stderr
