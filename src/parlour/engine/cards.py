"""Cards and tiles, as both the built-in decks and people's own provide them."""

from typing import Literal

from msgspec import Struct

DeckKind = Literal["words", "people", "questions"]

WORDS_PER_FACE = 6

# Categories of personality card that change how a turn is played.
CHALLENGE = "challenge"
FRIEND = "friend"
REVERSE = "reverse"


class Card(Struct, frozen=True, gc=False, omit_defaults=True):
    """A word, a personality or a question. A question's category is its topic."""

    text: str
    category: str = ""
    aliases: tuple[str, ...] = ()
    note: str = ""


class Tile(Struct, frozen=True, gc=False):
    name: str
    color: str
    category: str
