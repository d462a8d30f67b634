"""Telling titles and header rows from entries."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import islice, takewhile

from parlour.decks.column_names import (
    CARD_ROLES,
    is_label,
    is_subject,
    names_columns,
    names_one_subject,
    names_subjects,
    role,
    words_in,
)
from parlour.decks.markers import MARKER, is_marked
from parlour.decks.report import MAX_COLUMNS
from parlour.decks.table import Table, cell_at, filled, share
from parlour.engine.cards import DeckKind

_PLAIN_HEADERS = {"text", "name", "names", "word", "words", "entries", "items", "cards"}
_LIKELY_ENTRIES = {"front", "phrase"}

_SEARCHED_ROWS = 12
_PREAMBLE_ROWS = 6
_INSTRUCTION = re.compile(r"^(\S+ ){3}.*[^\W\d]{3}[.!]$|: ?_{3}")
_HEADING = re.compile(r"(#{1,6}|//) .*|[-=_*]{3,}")
_TITLE_WORDS = re.compile(
    r"\b(words|word ?list|^list of|(?-i:people|names|questions|deck)$|"
    r"vocab|vocabulary|vokabeln|vocabulaire|vocabulario|wortliste|"
    r"spellings|spelling list|lernwörter|wortschatz|^(mots|palabras|liste|lista) (de|du|à|para)|"
    r"(my|our) .*(deck|list|questions|people|names)|(week|unit|lesson|chapter|woche|lektion|"
    r"kapitel|semaine|leçon|unité|semana|lección|unidad) \d+)\b",
    re.IGNORECASE,
)


def is_figure(cell: str) -> bool:
    return not any(map(str.isalpha, cell)) and any(map(str.isdigit, cell))


def beyond_latin(cell: str) -> bool:
    return cell[0] > "\u036f"


def _stands_out(row: list[str], below: list[list[str]]) -> bool:
    """Whether a row in unknown words is unlike the rows under it, as a header is."""
    if len(below) < 3 or any(map(is_figure, row)):
        return False
    columns = [
        (top, [cell for under in below if (cell := cell_at(under, index))])
        for index, top in enumerate(row)
        if top
    ]
    if any(top in cells for top, cells in columns):
        return False
    capitals = all(top[0].isupper() for top, _ in columns)
    shouted = all(top.isupper() and len(top) > 3 for top, _ in columns)
    return any(
        share(cells, is_figure) > 0.9
        or (shouted and share(cells, str.isupper) == 0)
        or (top.isascii() and share(cells, beyond_latin) == 1)
        or (capitals and len(cells) >= 5 and share(cells, lambda cell: cell[0].islower()) > 0.9)
        for top, cells in columns
    )


def _names_list(label: str, below: list[list[str]], kind: DeckKind) -> bool:
    """A lone "person" or "English" may well be an entry, so it takes more to be a header."""
    if not label.rstrip(":").replace("_", "").replace(" ", "").isalpha():
        return False
    if role(label) == kind or label.casefold() in _PLAIN_HEADERS:
        return label.casefold() not in _LIKELY_ENTRIES
    entries = [row[-1] for row in below]
    if share(entries, role) > 0.3 or share(entries, is_subject) > 0.3:
        return False
    if is_subject(label) and label[0].isupper() and label.casefold().endswith("s"):
        return share(entries, lambda entry: entry.casefold().endswith("s")) < 0.3
    return bool(role(label) or is_subject(label)) and _stands_out([label], below)


def _is_header(rows: list[list[str]], at: int, kind: DeckKind) -> bool:
    row, above = rows[at], [row for row in rows[:at] if row]
    below = list(islice(filter(None, rows[at + 1 : at + 400]), 100))
    wide = sum(filled(under) > 1 for under in below) > len(below) / 2
    if below and below[0] != row and list(map(words_in, below[0])) == list(map(words_in, row)):
        return False  # "word 1" above "word 2"
    if filled(row) == 1 and wide:
        return len(row) > 1 and not above and role(row[-1]) in CARD_ROLES  # beside row numbers
    if filled(row) == 1:
        titled = not above or (len(above) <= 2 and not rows[at - 1] and " " in "".join(above[0]))
        titled = titled or all(is_title("".join(over)) for over in above)
        return titled and _names_list(row[-1], [under[-1:] for under in below], kind)
    if all(filled(over) == 1 for over in above):
        if not below:
            return all(map(is_label, filter(None, row)))
        repeated = sum(under[-1] == row[-1] and under != row for under in below) > 1
        subjects = names_subjects(row) and share([under[0] for under in below], is_subject) < 0.3
        return ((names_columns(row) or subjects) and not repeated) or _stands_out(row, below)
    set_apart = not rows[at - 1] or all(filled(over) < filled(row) for over in above)
    return bool(below) and set_apart and sum(map(is_label, row)) > 1 and names_columns(row)


def is_title(text: str) -> bool:
    worded = (
        " " in text
        and "?" not in text
        and not text[0].islower()
        and _TITLE_WORDS.search(text[:200])
    )
    return bool(worded or _HEADING.fullmatch(text)) or text.endswith(":")


def _differs(first: str, rest: list[str], apart: bool) -> bool:
    """Whether a first line lacks a trait that all the others share."""
    if not apart and (len(rest) < 10 or " " not in first):
        return False
    traits: list[Callable[[str], bool]] = [
        lambda text: not text[0].isupper(),
        lambda text: text.endswith("?"),
        beyond_latin,
        lambda text: not text.rpartition(" ")[2].islower() and apart,
    ]
    return any(not has(first) and share(rest, has) >= (0.9 if apart else 0.97) for has in traits)


def _count_titles(rows: list[list[str]]) -> int:
    """How many rows at the top are titles, in a table that has no header."""
    body = list(islice(filter(None, rows), 1, 200))
    if not body:
        return 0
    wide = sum(filled(row) > 1 for row in body) >= 0.75 * len(body)
    texts = ["".join(row) for row in body]
    marked = is_marked(texts)
    usual_spaces = sorted(text.count(" ") for text in texts)[len(texts) * 3 // 4]
    spaced_out = rows[:20].count([]) > len(rows[:20]) / 3 + 1
    count = 0
    for at, row in enumerate(rows[:_SEARCHED_ROWS]):
        if not row:
            continue
        if filled(row) > 1 or not any(rows[at + 1 : at + 50]):
            break
        text = row[-1]
        apart = [] in rows[at + 1 : at + (3 if wide else 2)] and not spaced_out
        if wide:
            alone = " " in text and len(body) >= 10 and all(filled(row) > 1 for row in body)
            unlike = apart or alone or text.count(" ") > usual_spaces
        else:
            longer = text.count(" ") > usual_spaces + text[0].islower()
            odd = (apart and longer) or _differs(text, texts, apart)
            unlike = (marked and not MARKER.match(text)) or (odd and not count)
        if not (unlike or is_title(text)) or words_in(text) == words_in(texts[-1]):
            break
        count = at + 1
    return count


def _count_preamble(rows: list[list[str]]) -> int:
    """How many rows a worksheet spends on its title, a line for a name and what to do."""
    lines = [(at, " ".join(row)) for at, row in enumerate(rows[:200]) if row]
    top = list(takewhile(lambda line: " " in line[1] or line[0] == 0, lines[:_PREAMBLE_ROWS]))
    last = max((n for n, (_, text) in enumerate(top) if _INSTRUCTION.search(text)), default=None)
    if last is None or len(rest := [text for _, text in lines[last + 1 :]]) < 3:
        return 0
    wordy = share(rest, lambda text: text.count(" ") > 3 and not text.endswith("?")) > 0.3
    unlike = not (wordy or share(rest, _INSTRUCTION.search) > 0.1)
    alone = all(filled(rows[at]) == 1 and not MARKER.match(text) for at, text in top[: last + 1])
    return top[last][0] + 1 if unlike and alone else 0


def _header_at(rows: list[list[str]], kind: DeckKind) -> int | None:
    tops = islice((at for at, row in enumerate(rows) if row), _SEARCHED_ROWS)
    found = [at for at in tops if filled(rows[at]) <= MAX_COLUMNS and _is_header(rows, at, kind)]
    # Export details or group names above the real header name fewer columns than it does.
    return max(found, key=lambda at: sum(map(is_label, rows[at])), default=None)


def _continues_header(header: list[str], row: list[str]) -> bool:
    """A second header row gives the names again in another language, or remarks in brackets."""
    cells = list(filter(None, row))
    remarks = share(cells, lambda cell: cell[0] + cell[-1] == "()") == 1
    again = all(map(role, cells)) and list(map(role, row)) == list(map(role, header))
    return len(cells) > 1 and (remarks or (again and row != header))


def _subheadings(rows: list[list[str]], start: int, kind: DeckKind) -> list[int]:
    """The rows from `start` on that divide a list, or remark on it."""
    marked = is_marked([row[0] for row in rows[start : start + 200] if row])
    titles = [words_in(row[0]) for row in rows[:start] if row and is_title(row[0])]

    def divides(at: int, text: str) -> bool:
        if _HEADING.fullmatch(text) or (kind != "questions" and text.endswith(":")):
            return True
        if at == 0 or rows[at - 1] or text.endswith("?"):
            return False
        return not MARKER.match(text) if marked else bool(titles) and words_in(text) in titles

    return [at for at in range(start, len(rows)) if len(rows[at]) == 1 and divides(at, rows[at][0])]


def _sections(rows: list[list[str]], start: int, dividers: list[int]) -> list[str]:
    """The subheading that each entry stands under."""
    above = [row[-1] for row in rows[:start] if row]
    section, sections, dividing = above[-1] if above else "", [], set(dividers)
    for at in range(start, len(rows)):
        if at in dividing:
            section = rows[at][0]
        else:
            sections.append(section.strip("#/:=*_- "))
    return sections if len(set(filter(None, sections))) > 1 else []


def may_be_header(table: Table) -> bool:
    """Whether the first entry could just as well name the list, as "Animal" above "Lion" does."""
    if table.exact or table.header or table.size < 4:
        return False
    first, *below = islice(filter(None, table.rows), 100)
    column = [row[0].casefold() for row in (first, *below)]
    in_order = column[:6] == sorted(column[:6])
    named = is_subject(first[0]) and first[0][0].isupper() and not names_one_subject(first)
    return named and not in_order and share(column[1:], is_subject) < 0.3


def split_headings(table: Table, kind: DeckKind, has_header: bool | None = None) -> Table:
    """Move the titles and the header out of a table's rows. `has_header` is its owner's word."""
    if table.exact or has_header is False:
        return table
    rows = table.rows
    if (at := _header_at(rows, kind)) is None:
        start = _count_preamble(rows)
        start += _count_titles(rows[start:])
        if has_header and (not start or may_be_header(replace(table, rows=rows[start:]))):
            at = next((at for at in range(start, len(rows)) if rows[at]), None)
    header = []
    if at is not None:
        header, start = rows[at], at + 1
        start += any(_continues_header(header, row) for row in rows[start : start + 1])
    if filled(header) > 1:
        dividers = [at for at in range(start, len(rows)) if rows[at] == header and not rows[at - 1]]
    else:
        dividers = _subheadings(rows, start, kind)
    dividing = set(dividers)
    headings = [row for row in (*rows[:start], *(rows[at] for at in dividers)) if row]
    return replace(
        table,
        rows=[row for at, row in enumerate(rows[start:], start) if at not in dividing],
        header=header,
        headings=[*table.headings, *(", ".join(filter(None, row)) for row in headings)],
        sections=_sections(rows, start, dividers) if dividers and filled(header) <= 1 else [],
    )
