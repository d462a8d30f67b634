"""The requests and replies of `parlour bot` for If You Were."""

from random import Random

from msgspec import Struct

from parlour.engine.bots import BotCommand
from parlour.engine.dealing import Deck
from parlour.games.if_you_were.bots.answering import answer
from parlour.games.if_you_were.bots.guessing import rank

GUESSES = 10


class HeardClue(Struct, frozen=True):
    answer: str
    question: str | None = None


class GuessRequest(Struct, frozen=True):
    clues: tuple[HeardClue, ...]
    category: str | None = None


class ClueRequest(Struct, frozen=True):
    secret: str
    question: str


def guess(request: GuessRequest, deck: Deck) -> dict[str, object]:
    best = rank(request.category, [(heard.question, heard.answer) for heard in request.clues])
    return {
        "guesses": [name for name, _ in best[:GUESSES]],
        "probabilities": [round(chance, 4) for _, chance in best[:GUESSES]],
    }


def clue(request: ClueRequest, deck: Deck) -> dict[str, object]:
    """The same request always gets the same answer."""
    rng = Random(ascii(request))
    return {"answer": answer(request.secret, request.question, (), rng)}


COMMANDS = {
    "guess": BotCommand(
        GuessRequest,
        guess,
        '{"category": "leaders", "clues": [{"question": null, "answer": "a toga"}]}',
    ),
    "clue": BotCommand(
        ClueRequest,
        clue,
        '{"secret": "Cleopatra", "question": "If you were a pet, which would you be?"}',
    ),
}
