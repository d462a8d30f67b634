"""The numbers and bullets of a list, as people type them and as word processors paste them."""

import re
from itertools import islice
from string import ascii_uppercase

from parlour.decks.table import share

# Word pastes its symbol fonts as private characters, or as the letters that they replace.
_BULLETS = "•◦▪▫‣●○■□☐☑·・◆◇♦❖➢➤►▶→✓✔★☆\uf000-\uf0ff"
BULLET = re.compile(rf"[-*+–—o§Øüv{_BULLETS}]|\(?(?:[a-zA-Z]|[ivx]+)[.)]")
MARKER = re.compile(
    rf"[-*+–—] +(\[[ xX]?\] +)?|[-*](?=[^\W\d])|[{_BULLETS}] *|[o§Øüv] {{2,}}"
    r"|\(?\d{1,6}(\) *|[.:] +|[.、．](?!\d) *| - )|\(?([a-z]|[ivx]{2,5})[.)] +|[A-Z]\) +"
)
_NUMBER = re.compile(r"(?:^|(?<=\s))(\d{1,3})[.)][ \t]+(?=\S)")


def is_marked(entries: list[str]) -> bool:
    return share(entries, MARKER.match) > 0.6


def without_markers(entries: list[str]) -> list[str]:
    """Take the numbers or bullets off a list, if most of its entries have them."""
    sample = list(islice(filter(None, entries), 200))
    if is_marked(sample):
        return [text[mark.end() :] if (mark := MARKER.match(text)) else text for text in entries]
    if len(sample) <= 2:
        return entries
    # Only counting up tells these from "7 Up" and "J. Smith".
    if all(text.startswith(f"{n} ") for n, text in enumerate(sample, 1)):
        return [re.sub(r"^\d+ +", "", text) for text in entries]
    if all(text.startswith(f"{c}. ") for c, text in zip(ascii_uppercase, sample, strict=False)):
        return [re.sub(r"^[A-Z]+\. +", "", text) for text in entries]
    return entries


def one_number_a_line(text: str) -> str:
    """A worksheet numbers its entries along a line, or down several columns."""
    numbers = [int(found[1]) for found in islice(_NUMBER.finditer(text), 1000)]
    if len(numbers) < 3 or sorted(numbers) != list(range(1, len(numbers) + 1)):
        return text
    return _NUMBER.sub(
        lambda found: found[0] if text[found.start() - 1] == "\n" else f"\n{found[0]}", text
    ).lstrip("\n")
