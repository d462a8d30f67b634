"""How a person would pick among everyday words: the familiar first, and with care for children."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from spellchecker import SpellChecker

from parlour.decks import packs
from parlour.engine.cards import Card
from parlour.engine.judging.folding import words_of
from parlour.games.kind_of.bots.knowledge import Table
from parlour.games.kind_of.bots.vocabulary import FOLDER, vocabulary

# A word's count in the spelling dictionary, which is from film subtitles, is held within these.
RARE, COMMON = 100, 20_000
# A phrase is rarer than any of its words.
COMMON_PHRASE = 1000
FREQUENCY_POWER = 0.4
# People say "going" and "good" all day, and seldom as a guess.
BY_CATEGORY = {"activity": 0.4, "idea": 0.2, "quality": 0.2}
# The pull of a word that is the stuff of party games: one that any pack has, in play or not.
PARTY_WORD = 4.0
# A pack that a child under this age may play is for children.
CHILDHOOD_ENDS = 12


@cache
def familiarity() -> Table:
    """By word, how readily it comes to mind."""
    counts = SpellChecker("en").word_frequency.dictionary
    packed = {c.text for pack in packs.every_pack() for c in packs.cards_in(pack.name, "words")}

    def weight(card: Card) -> float:
        words = words_of(card.text)
        most = COMMON if len(words) == 1 else COMMON_PHRASE
        count = max(min(most, *(counts.get(word, 0) for word in words)), RARE)
        kind = PARTY_WORD if card.text in packed else BY_CATEGORY.get(card.category, 1)
        return float(kind * count**FREQUENCY_POWER)

    return np.array([weight(card) for card in vocabulary().cards], np.float32)


def is_for_children(pack: str) -> bool:
    return any(each.name == pack and each.youngest < CHILDHOOD_ENDS for each in packs.every_pack())


def adult_words() -> set[str]:
    lines = (FOLDER / "adult-words.txt").read_text("utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split(", ")}


@cache
def unfit_for_children() -> NDArray[np.bool_]:
    adult = adult_words()
    return np.array([card.text in adult for card in vocabulary().cards])
