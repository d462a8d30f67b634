"""The requests and replies of `parlour bot` for If You Were."""

from typing import Annotated

from msgspec import Meta, Struct

from parlour.decks.categories import category_id
from parlour.engine.bots import BotCommand
from parlour.engine.cards import UNNAMED
from parlour.engine.dealing import Deck
from parlour.engine.errors import Refusal
from parlour.games.if_you_were.bots.answering import answer
from parlour.games.if_you_were.bots.guessing import Clue, rank
from parlour.games.if_you_were.bots.names import named
from parlour.games.if_you_were.bots.skills import SKILLS
from parlour.languages import ENGLISH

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
    round: Annotated[int, Meta(ge=1, le=3)] = 1


def guess(request: GuessRequest, deck: Deck, language: str = ENGLISH) -> dict[str, object]:
    clues = [Clue(heard.question, heard.answer, language=language) for heard in request.clues]
    best = rank(deck, _category_in(deck, request.category), clues, (), language)[:GUESSES]
    return {
        "guesses": [deck.text_in("people", language, name) for name, _ in best],
        "probabilities": [round(chance, 4) for _, chance in best],
    }


def _category_in(deck: Deck, typed: str | None) -> str | None:
    if not typed or deck.count([typed]):
        return typed or None
    categories = sorted({card.category for card in deck.cards} - {"", *UNNAMED})
    for category in categories:
        if category.casefold() == category_id(typed.strip()).casefold():
            return category
    raise Refusal("unknown_category", category=repr(typed), categories=categories)


def clue(request: ClueRequest, deck: Deck, language: str = ENGLISH) -> dict[str, object]:
    """The same request always gets the same answer."""
    card, in_full = named(request.secret, language), request.round >= SKILLS["hard"].tells_all_from
    text = answer(
        card.text, card, request.question, in_full=in_full, language=language, asked_in=language
    )
    return {"answer": text}


COMMANDS = {
    "guess": BotCommand(
        GuessRequest,
        guess,
        '{"category": "leaders", "clues": [{"question": null, "answer": "a toga"}]}',
    ),
    "clue": BotCommand(
        ClueRequest,
        clue,
        '{"secret": "Cleopatra", "question": "If you were a dog?", "round": 1}',
    ),
}
