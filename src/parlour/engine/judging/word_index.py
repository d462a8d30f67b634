"""Finding the words within a few edits of another, quickly even among hundreds of thousands."""

from array import array
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA


def _packed(word: str) -> bytes:
    """A byte for each letter. Letters that share a byte only let more words through."""
    return word.encode() if word.isascii() else bytes(_byte(ord(letter)) for letter in word)


def _byte(code: int) -> int:
    return code if code < 128 else 128 + code % 128


def _letters(word: bytes) -> int:
    """A bit for each letter in the word."""
    return sum({1 << letter % 32 for letter in word})


def _running_total(sizes: "array[int]") -> "np.ndarray[tuple[int], np.dtype[np.uint32]]":
    return np.cumsum(np.insert(sizes, 0, 0), dtype=np.uint32)


class WordIndex:
    """Words, shortest first, in one buffer; and the numbers entered under each, in another."""

    def __init__(self, entries: Iterable[tuple[str, int]]) -> None:
        by_length: dict[int, tuple[bytearray, array[int]]]
        by_length = defaultdict(lambda: (bytearray(), array("I")))
        for word, number in entries:
            if word:
                by_length[len(word)][0].extend(_packed(word))
                by_length[len(word)][1].append(number)
        buffer = bytearray()
        letters, lengths, counts, numbers = (array("I") for _ in range(4))
        for length, (joined, entered) in sorted(by_length.items()):
            words = np.frombuffer(joined, f"S{length}")
            distinct, repeats = np.unique(words, return_counts=True)
            buffer.extend(distinct.tobytes())
            letters.extend(map(_letters, distinct))
            lengths.extend([length] * len(distinct))
            counts.extend(repeats.tolist())
            numbers.extend(np.asarray(entered)[words.argsort(kind="stable")].tolist())
        self._buffer = bytes(buffer)
        self._letters = np.array(letters)
        self._numbers = np.array(numbers)
        self._word_starts = _running_total(lengths)
        self._number_starts = _running_total(counts)
        self._length_starts = np.searchsorted(lengths, range(max(by_length, default=0) + 2))

    @property
    def nbytes(self) -> int:
        return sum(memoryview(part).nbytes for part in vars(self).values())

    def near(self, word: str, edits: int, limit: int) -> list[int]:
        """The numbers of up to `limit` words within so many edits, the nearest word's first."""
        packed = _packed(word)
        lengths = [max(len(word) - edits, 0), len(word) + edits + 1]
        first, last = self._length_starts.take(lengths, mode="clip").tolist()
        # An edit adds at most one letter and removes at most one, which rules most words out.
        ours, theirs = np.uint32(_letters(packed)), self._letters[first:last]
        possible = np.maximum(np.bitwise_count(theirs & ~ours), np.bitwise_count(~theirs & ours))
        places = (possible <= edits).nonzero()[0] + first
        starts, ends = self._word_starts[places].tolist(), self._word_starts[places + 1].tolist()
        words = [self._buffer[start:end] for start, end in zip(starts, ends, strict=True)]
        found = process.extract(packed, words, scorer=OSA.distance, score_cutoff=edits, limit=limit)
        numbers: list[int] = []
        for _, _, index in found:
            start, end = self._number_starts[places[index] : places[index] + 2]
            numbers += self._numbers[start:end].tolist()
        return numbers
