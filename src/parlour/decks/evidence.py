"""How much a row is unlike the entries under it, in points.

`SURE` points leave it out, `UNSURE` points ask its owner, and with fewer it is an entry.
"""

import re
from collections.abc import Callable

from parlour.decks.column_names import CARD_ROLES, is_subject, role, roles_within, words_in
from parlour.decks.markers import MARKER, is_marked
from parlour.decks.table import beyond_latin, column_of, filled, is_figure, is_lower, share

SURE, UNSURE = 4, 3
SENTENCE_ENDS = "?？؟.!…"

_MARKED_UP = re.compile(r"(#{1,6}|//) .*|[-=_*]{3,}|\*\*.+\*\*:?")
_GAP_TO_FILL = re.compile(r"\w+:? ?_{3}")
_DIGIT = re.compile(r"\d")
_SMALL_WORD = re.compile(r"(^| )[a-zß-ÿ]{4}")
_SENTENCE = re.compile(r"\w{3}[.!]$")


def is_subheading(text: str, kind: str) -> bool:
    """Marked up as one, or ending in a colon. A longer question may end so too."""
    if text[-1] == ":":
        return kind != "questions" or text.count(" ") < 2
    return bool(_MARKED_UP.fullmatch(text))


def as_header(row: list[str], below: list[list[str]]) -> int:
    """For a row of several cells."""
    cells = list(filter(None, row))
    columns = [(top, column_of(below, index)) for index, top in enumerate(row) if top]
    if any(
        rest and words_in(top) == words_in(rest[0]) for top, rest in columns[1:] if words_in(top)
    ):
        return 0  # "Front, noun" above "Back, noun"
    roles, named = set(map(role, cells)), share(cells, roles_within)
    # Two names for one thing, as in "name, nom", may be a word and its translation.
    if named == 1 and (len(roles) > 1 or roles <= {"language", "other", ""}):
        return SURE
    if not below or any(map(is_figure, cells)):
        return 0
    columns = [(top, rest) for top, rest in columns if len(rest) > 1]
    capitals = [top[0].isupper() and share(rest, is_lower) > 0.9 for top, rest in columns]
    shouted = [top.isupper() and not any(map(str.isupper, rest)) for top, rest in columns]
    if (
        len({cell.rstrip("0123456789") for cell in cells}) == 1 < len(set(cells))  # "Round 1, 2"
        or any(share(rest, is_figure) > 0.9 for _, rest in columns)
        or (len(columns) > 1 and (all(capitals) or all(shouted)))
    ):
        return SURE
    signs = (
        any(capitals) and not any(map(is_lower, cells)),
        any(top.isalpha() and share(rest, _DIGIT.search) == 1 for top, rest in columns),
        any(top.isascii() and share(rest, beyond_latin) == 1 for top, rest in columns),
        named >= 0.5 and roles != {""},
        named >= 0.5 and len(roles) > 1 and role(cells[0]) in CARD_ROLES,
    )
    return min(SURE, UNSURE - 1 + max(sum(signs), _may_name(cells[0], below)))


def as_title(text: str, below: list[list[str]], kind: str, *, apart: bool = False) -> int:
    """For a cell alone in its row. `apart` says that a gap or a rule follows it."""
    entries = [
        next((cell for cell in row if cell and not is_figure(cell)), row[-1]) for row in below
    ]
    entries = [entry for entry in entries if not is_subheading(entry, kind)]

    def only_it(trait: Callable[[str], object]) -> bool:
        return bool(trait(text)) and share(entries, trait) <= 0.1

    if not entries or text.endswith("?") or MARKER.match(text):
        return 0
    unnumbered = is_marked([next(filter(None, row)) + " " for row in below])
    if unnumbered or is_subheading(text, kind) or only_it(_GAP_TO_FILL.match):
        return SURE
    if is_lower(text) or words_in(text) == words_in(entries[-1]):
        return 0
    spaces = sorted(entry.count(" ") for entry in entries)
    more_words = text.count(" ") - spaces[len(spaces) * 2 // 3 if apart else -1]
    more_words = 0 if kind == "questions" else max(0, min(2, more_words))
    signs = (
        (3, apart),
        (3, share(below, lambda row: filled(row) > 1) > 0.9),
        (3, kind == "questions" and only_it(lambda cell: cell[-1] not in SENTENCE_ENDS)),
        (2, only_it(lambda cell: not beyond_latin(cell))),
        (2, only_it(lambda cell: cell.isalpha() and role(cell))),
        (2, more_words > 1 and len(entries) > 2 and only_it(_SENTENCE.search)),
        (2, only_it(_numbers_a_name)),
        (1, only_it(lambda cell: roles_within(cell) & set(CARD_ROLES))),
        (1, only_it(lambda cell: not is_lower(cell)) or only_it(str.isupper)),
        (1, only_it(_DIGIT.search)),
        (1, (apart or _DIGIT.search(text)) and only_it(_SMALL_WORD.search)),
    )
    points = more_words + sum(worth for worth, seen in signs if seen)
    if apart and points == UNSURE and len(entries) < 4:
        points -= 1  # So short a list has no habit of gaps to break.
    subject = _may_name(text, below) or (points > 1 and any(map(is_subject, words_in(text))))
    return min(SURE, max(points, UNSURE * subject))


def is_total(body: list[list[str]]) -> bool:
    """Whether the last row lacks a cell of the others, and adds up a column of theirs."""
    *above, last = body
    if len(above) < 3 or filled(last) >= min(map(filled, above)):
        return False

    def total(cells: list[str]) -> int:
        return sum(int(cell) for cell in cells if cell.isdecimal() and len(cell) < 20)

    return any(0 < total([cell]) == total(column_of(above, at)) for at, cell in enumerate(last))


def _numbers_a_name(text: str) -> bool:
    """A header's name and a number, as in "Week 3"."""
    return any(map(role, re.findall(r"(\w+) \d", text[:60])))


def _may_name(text: str, below: list[list[str]]) -> bool:
    """As "Animal" may above "Lion", unless the list is of such words or in their order."""
    entries = [next(filter(None, row)).casefold() for row in below]
    start = [text.casefold(), *entries[:5]]
    like_them = share(entries, is_subject) > 0.3 or start == sorted(start)
    return is_subject(text) and not is_lower(text) and not like_them
