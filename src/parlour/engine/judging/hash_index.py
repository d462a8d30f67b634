"""Looking numbers up by text, in twelve bytes an entry and with no object for each."""

from array import array
from collections.abc import Iterable
from hashlib import blake2b

import numpy as np


def _hash(text: str) -> int:
    """Unlike `hash`, the same in every process."""
    digest = blake2b(text.encode(errors="surrogatepass"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


class HashIndex:
    def __init__(self, entries: Iterable[tuple[str, int]]) -> None:
        hashes, numbers = array("q"), array("I")
        for text, number in entries:
            hashes.append(_hash(text))
            numbers.append(number)
        order = np.argsort(hashes, kind="stable")
        self._hashes = np.asarray(hashes)[order]
        self.numbers = np.asarray(numbers)[order]

    @property
    def nbytes(self) -> int:
        return self._hashes.nbytes + self.numbers.nbytes

    def find(self, text: str) -> list[int]:
        """The numbers entered under this text, in the order of entry."""
        wanted = _hash(text)
        start = self._hashes.searchsorted(wanted)
        if start == len(self._hashes) or self._hashes[start] != wanted:
            return []
        found: list[int] = self.numbers[start : self._hashes.searchsorted(wanted, "right")].tolist()
        return found
