"""Cards and tiles, as both the built-in decks and people's own provide them."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any, Literal

from msgspec import Struct, msgpack

from parlour.languages.cards import wordings

DeckKind = Literal["words", "people", "questions"]

WORDS_PER_FACE = 6

# Categories of personality card that change how a turn is played.
CHALLENGE = "challenge"
FRIEND = "friend"
REVERSE = "reverse"
UNNAMED = frozenset({FRIEND, REVERSE})


class Card(Struct, frozen=True, gc=False, omit_defaults=True):
    """A word, a personality or a question. A question's category is its topic."""

    text: str
    category: str = ""
    aliases: tuple[str, ...] = ()
    note: str = ""


def in_language(card: Card, kind: DeckKind, language: str) -> Card:
    """A built-in card as a language has it. A personality keeps its English names as aliases."""
    if (wording := wordings(language, kind).get(card.text)) is None:
        return card
    english = (card.text, *card.aliases) if kind == "people" else ()
    aliases = dict.fromkeys(name for name in (*wording.aliases, *english) if name != wording.text)
    return Card(wording.text, card.category, tuple(aliases), wording.note or card.note)


_decode_card = msgpack.Decoder(Card).decode


class PackedCards(Sequence[Card]):
    """Cards that stay bytes until one is looked at, so a deck takes only the memory it says."""

    def __init__(self, cards: Iterable[Card]) -> None:
        packed = list(map(msgpack.encode, cards))
        self._bytes = b"".join(packed)
        self._starts = array("I", accumulate(map(len, packed), initial=0))

    @property
    def nbytes(self) -> int:
        return len(self._bytes) + len(self._starts) * self._starts.itemsize

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, place: Any) -> Any:
        place = range(len(self))[place]
        return _decode_card(self._bytes[self._starts[place] : self._starts[place + 1]])


class Tile(Struct, frozen=True, gc=False):
    name: str
    color: str
    category: str
