"""Finding the words within a few edits of another, quickly even among hundreds of thousands."""

from collections.abc import Collection

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA


def _letters(word: str) -> int:
    """A bit for each letter in the word. Letters that share a bit only let more words through."""
    return sum({1 << ord(letter) % 64 for letter in word})


class WordIndex:
    def __init__(self, words: Collection[str]) -> None:
        self._words = np.fromiter(words, object, len(words))
        self._lengths = np.fromiter(map(len, words), np.int32, len(words))
        self._letters = np.fromiter(map(_letters, words), np.uint64, len(words))

    def nearest(self, word: str, edits: int, limit: int) -> list[str]:
        # An edit adds at most one letter and removes at most one, which rules most words out.
        letters = np.uint64(_letters(word))
        possible = (
            (np.abs(self._lengths - len(word)) <= edits)
            & (np.bitwise_count(self._letters & ~letters) <= edits)
            & (np.bitwise_count(~self._letters & letters) <= edits)
        )
        words: list[str] = self._words[possible].tolist()
        found = process.extract(word, words, scorer=OSA.distance, score_cutoff=edits, limit=limit)
        return [other for other, _, _ in found]
