"""What libraries know of the words of languages other than English, loaded on first use."""

import gzip
import re
from array import array
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from parlour import languages
from parlour.engine.judging.letters import folded, unaccented
from parlour.engine.judging.usage import usage_of

# Own decks may be in some fifty more languages, whose dictionaries would not all fit in memory.
MOST_GUEST_LANGUAGES = 4
_NO_LANGUAGE = "und"
_LONGEST_WORD = 40
_CHUNK = 16_384  # characters: so little that other threads are not kept waiting
_WORD = re.compile(r"[^\W\d]+")


def _checksum(word: str) -> int:
    return crc32(word.encode(errors="surrogatepass"))


def _spelling_list(code: str) -> NDArray[np.uint32]:
    """Four bytes for each of pyspellchecker's words. Its own loader takes thirty times that."""
    checksums = array("I")
    if (path := files("spellchecker") / "resources" / f"{code}.json.gz").is_file():
        with path.open("rb") as packed, gzip.open(packed, "rt", encoding="utf-8") as file:
            while lines := file.readlines(_CHUNK):
                checksums.extend(map(_checksum, _WORD.findall(unaccented("".join(lines)))))
    return np.sort(np.asarray(checksums))


def _lemma_table(code: str) -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import StreamDictionaryFactory
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    return StreamDictionaryFactory().get_dictionary(code) if code in SUPPORTED_LANGUAGES else {}


class Dictionary:
    """Words are given in lower case, with or without their accents."""

    def __init__(self, language: str) -> None:
        code = language.split("-")[0]
        self._accents = usage_of(language).spelling.accents
        self._listed = _spelling_list(code)
        self._lemmas = _lemma_table(code)
        self.lemmas = lru_cache(maxsize=1024)(self._look_up)

    def _accented(self, word: str) -> Iterator[str]:
        """The word, and the word with any one accent put back."""
        yield word
        for plain, letters in self._accents.items():
            for found in re.finditer(plain, word):
                for letter in letters.split():
                    yield word[: found.start()] + letter + word[found.end() :]

    def respelt(self, word: str) -> str:
        """ "Mäuse" for "Maeuse", but no "Feür" for "Feuer"."""
        accented = word
        for plain, letter in self._accents.items():
            if len(plain) > len(folded(letter)) == 1:
                accented = accented.replace(plain, letter)
        return accented if accented != word and self.lemmas(accented) else word

    def _look_up(self, word: str) -> frozenset[str]:
        """The headwords under which it is found, folded: "haus" for "häuser"."""
        if len(word) > _LONGEST_WORD or not word.isprintable():
            return frozenset()
        written = (cased for one in self._accented(word) for cased in (one, one.capitalize()))
        return frozenset(map(folded, filter(None, map(self._lemmas.get, written))))

    def __contains__(self, word: str) -> bool:
        wanted = np.uint32(_checksum(folded(word)))
        place = self._listed.searchsorted(wanted)
        return wanted in self._listed[place : place + 1] or bool(self.lemmas(word))


_own = cache(Dictionary)
_guests: dict[str, Dictionary] = {}


def load(language: str) -> None:
    """Slow the first time. A guest language takes the place of the one asked for longest ago."""
    if language in languages.available():
        _own(language)
        return
    _guests[language] = _guests.pop(language) if language in _guests else Dictionary(language)
    for oldest in list(_guests)[:-MOST_GUEST_LANGUAGES]:
        del _guests[oldest]


def dictionary(language: str) -> Dictionary:
    """Empty for a guest language that is not loaded: no guess may wait for it to come back."""
    if language in languages.available():
        return _own(language)
    return _guests.get(language) or _own(_NO_LANGUAGE)
