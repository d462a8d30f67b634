"""The lines that `parlour bot guess kind-of` and `parlour bot clue kind-of` read and write."""

from itertools import islice

from msgspec import Struct, field

from parlour.engine.bots import BotCommand
from parlour.engine.dealing import Deck
from parlour.engine.errors import Refusal
from parlour.engine.guesses import card_id
from parlour.games.kind_of.bots.choices import of_deck
from parlour.games.kind_of.bots.giving import next_tile
from parlour.games.kind_of.bots.guessing import rank
from parlour.games.kind_of.bots.interpreting import own_words
from parlour.games.kind_of.bots.knowledge import SECTIONS, Placement
from parlour.languages import ENGLISH

GUESSES = 10


class GuessRequest(Struct):
    definitely: list[str] = []
    kind_of: list[str] = []
    not_: list[str] = field(default_factory=list, name="not")


class ClueRequest(Struct):
    secret: str


def guess(request: GuessRequest, deck: Deck, language: str = ENGLISH) -> dict[str, list[str]]:
    sections = zip(SECTIONS, (request.definitely, request.kind_of, request.not_), strict=True)
    board = [(tile, section) for section, tiles in sections for tile in tiles]
    if not board:
        raise Refusal("empty_board")
    choices = of_deck(deck)
    best = (choices.cards[place].text for place, _ in rank(board, choices, GUESSES))
    guesses = [own_words(deck).get(word, word) for word in best]
    # In a deck with few known words, any of the others may be the one.
    others = (card.text for card in deck.cards if card.text not in guesses)
    words = [*guesses, *islice(others, GUESSES - len(guesses))]
    return {"guesses": [deck.text_in("words", language, word) for word in words]}


def clue(
    request: ClueRequest, deck: Deck, language: str = ENGLISH
) -> dict[str, list[dict[str, str]]]:
    secret = request.secret if language == ENGLISH else card_id(request.secret, "words", language)
    if secret is None:
        raise Refusal("unknown_word", word=repr(request.secret))
    board: list[Placement] = []
    while placement := next_tile(secret, board, of_deck(deck)):
        board.append(placement)
    return {"tiles": [{"tile": tile, "section": section} for tile, section in board]}


COMMANDS = {
    "guess": BotCommand(
        GuessRequest,
        guess,
        '{"definitely": ["rubber", "pink"], "kind_of": ["flexible"], "not": ["written"]}',
    ),
    "clue": BotCommand(ClueRequest, clue, '{"secret": "eraser"}'),
}
