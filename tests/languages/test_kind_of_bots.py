from random import Random

import pytest

from parlour import languages
from parlour.engine.cards import Card
from parlour.engine.game import Guess
from parlour.games.kind_of.actions import Question
from parlour.games.kind_of.bots.guesser import QUESTIONS
from parlour.games.kind_of.bots.interpreting import question_in_english
from parlour.games.kind_of.bots.questions import read_question
from parlour.languages import Sentence
from parlour.languages.cards import wordings
from parlour.rooms.shelf import Recipe, decks_of, pack_deck, playable
from parlour.rooms.simulation import Simulation, party_of


def moves(language, level, decks=None):
    party = party_of("kind-of", 3, level, {"turns": 1}, language)
    played = Simulation(party, Random(2), decks=decks)
    return [move.action for move in played.moves()], played.game


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_l3_bots_guess_in_the_rooms_language_and_never_repeat_a_guess(level):
    actions, game = moves("es", level)
    guesses = [(action.prompt, action.text) for action in actions if isinstance(action, Guess)]
    assert {text for _, text in guesses} <= {w.text for w in wordings("es", "words").values()}
    assert len(set(guesses)) == len(guesses)
    assert len(game.recap[0].solved) >= 3
    asked = {action.text for action in actions if isinstance(action, Question)}
    assert asked <= {Sentence(key).say("es") for key in QUESTIONS}


def test_l4_bots_play_an_own_deck_in_another_language():
    words = ["el perro", "pan", "sartén", "goma de borrar", "aeropuerto", "la Cenicienta"]
    own = pack_deck("words", [Card(word) for word in words], "es")
    deck = playable(Recipe("words", own.id, None, "es"), own.body)[0]
    _, game = moves("de", "hard", decks_of({"words": deck}))
    assert own.known_to_bots == len(game.recap[0].solved) == 6


@pytest.mark.parametrize(
    ("language", "question", "tile"),
    [
        ("es", "¿Es peligrosa?", "dangerous"),
        ("de", "Ist es aus Holz?", "wood"),
        ("fr", "C'est rouge ?", "red"),
        ("es", "¿Está viva?", "alive"),
        ("de", "Ist es groß?", "big"),
        ("es", "¿Se come?", "food"),
        ("fr", "Ça se mange ?", "food"),
    ],
)
def test_k7_a_bot_giver_reads_a_question_in_its_askers_language(language, question, tile):
    assert read_question(question_in_english(question, language)) == ((tile,), True)


@pytest.mark.parametrize("language", languages.available())
def test_k7_bots_understand_their_own_questions(language):
    def meaning(key, tag):
        return read_question(question_in_english(Sentence(key).say(tag), tag))

    assert [meaning(key, language) for key in QUESTIONS] == [meaning(k, "en") for k in QUESTIONS]
