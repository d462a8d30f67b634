"""Which words the bots know, and which of them a card or a guess means. This loads no tables."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.engine.judging import Roster, Verdict, judge_word
from parlour.engine.judging.folding import keys_of, literal, phrasings
from parlour.engine.judging.forms import singulars
from parlour.engine.judging.notes import plain_texts
from parlour.games.kind_of.bots.labels import name_of

FOLDER = builtin.DATA / "knowledge"
NO_DECK = Roster(())

_AS_VERB = re.compile(r"^to\s|ed$|\((?:verb|v\.?)\)")
_IN_ING = re.compile(r"[a-z]{2,}ing\b")
_SINGULARS = {
    "men": "man",
    "mice": "mouse",
    "feet": "foot",
    "teeth": "tooth",
    "geese": "goose",
    "children": "child",
}
_ODD_PLURAL = re.compile(f"(?:{'|'.join(_SINGULARS)})$")

Names = list[tuple[str, int]]
"""Texts and aliases, each with its word's row."""


class Vocabulary:
    """Words by row. An exact text comes before a form, since glasses are not made of glass."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = cards
        names = [(card.text, row) for row, card in enumerate(cards)]
        names += [(alias, row) for row, card in enumerate(cards) for alias in card.aliases]
        self._literals = {literal(name): row for name, row in reversed(names)}
        self._keys = {key: row for name, row in reversed(names) for key in keys_of(name)}
        self._by_root: dict[str, Names] = defaultdict(list)
        for name, row in names:
            for root in set(_roots(name)):
                self._by_root[root].append((name, row))

    def find(self, text: str) -> int | None:
        plain = literal(text)
        if (row := self._literals.get(plain)) is not None:
            return row
        for answer in plain_texts(text):
            alike = [each for root in _roots(answer) for each in self._by_root.get(root, ())]
            if alike and (row := next(self._meanings(answer, alike, plain), None)) is not None:
                return row
        return None

    def _meanings(self, text: str, alike: Names, whole: str) -> Iterator[int]:
        """Likeliest first. "To fish" is fishing, and "fishes" are fish."""
        verbs = [(name, row) for name, row in alike if _IN_ING.match(name)]
        others = [each for each in alike if each not in verbs]
        if _AS_VERB.search(whole):
            yield from _forms(text, verbs)
        keys = keys_of(text)
        yield from (self._keys[key] for key in keys if key in self._keys)
        # A regular plural is the commonest form, and quicker to undo than to have judged.
        yield from (self._keys[key] for key in sorted(singulars(keys[-1])) if key in self._keys)
        if not whole.endswith("ed"):
            yield from _forms(text, others + verbs)


def _roots(text: str) -> list[str]:
    """What all the forms of a text share, so that the judge is asked about few words."""
    words = phrasings(text)[-1]
    joined = _root("".join(words))
    return [joined, "".join(map(_root, words))] if len(words) > 1 else [joined]


def _root(word: str) -> str:
    """The word without every letter that an ending may add or change."""
    word = _ODD_PLURAL.sub(lambda plural: _SINGULARS[plural[0]], word)
    while True:
        undoubled = word.rstrip(word[-1:]) + word[-1:]
        shorter = undoubled.rstrip("eiyvfs").removesuffix("ing").removesuffix("ed")
        if shorter == word:
            return word
        word = shorter


def _forms(text: str, names: Names) -> Iterator[int]:
    for name, row in names:
        if judge_word(text, Card(name), NO_DECK, exact=True) is Verdict.RIGHT:
            yield row


def label_lines() -> list[str]:
    """The box's come first, because the everyday words inherit from its classes."""
    folders = (FOLDER / "words", FOLDER / "everyday")
    paths = [path for folder in folders for path in sorted(folder.glob("*.txt"))]
    return [line for path in paths for line in path.read_text("utf-8").splitlines()]


def everyday_words() -> tuple[Card, ...]:
    return builtin.read_cards(FOLDER / "everyday" / "words.tsv")


@cache
def vocabulary() -> Vocabulary:
    """The box's words, and after them the everyday words that have a line."""
    labelled = set(map(name_of, label_lines()))
    return Vocabulary([*builtin.words(), *(w for w in everyday_words() if w.text in labelled)])


@lru_cache(maxsize=1024)
def find(text: str) -> int | None:
    """The row of the word that a card or a guess means."""
    return vocabulary().find(text)


def knows(text: str) -> bool:
    """Whether a bot can describe and guess this card."""
    return find(text) is not None
