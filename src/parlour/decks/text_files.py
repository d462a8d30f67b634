"""Lists, pairs and delimited text as tables."""

import csv
import re
from collections import Counter
from dataclasses import replace
from itertools import islice

from parlour.decks.cells import is_own_header
from parlour.decks.column_names import role
from parlour.decks.markers import one_number_a_line
from parlour.decks.report import MAX_BYTES, MAX_COLUMNS, MAX_ENTRIES
from parlour.decks.table import (
    Table,
    check_cell_count,
    check_entry_count,
    check_width,
    share,
    tidy,
    trimmed,
)
from parlour.engine.errors import Refusal

csv.field_size_limit(MAX_BYTES)

LAYOUTS = {"lines": "column.lines", "groups": "column.groups", "spaces": "column.spaces"}

_PROBE = 10_000
_SEPARATORS = "\t;|,，；、،"
_DASH = re.compile(r"\s(--?|[–—])\s|(?<=\w)[-–]\s|=>|->|→|::|=")
_COLON = re.compile(r":\s|：")
# Every entry may just happen to have one of these.
_DOUBTFUL = [re.compile(mark) for mark in ("  +", "[-–—]", ":", "/")]
_GROUP = re.compile(r"^([^:,\n]{1,40}?)(?::| [-–—=]) (.+)$", re.MULTILINE)
_DOUBLED_MARK = re.compile(r"([#@|~*$%&;:=/\\^+])\1+")
# A comma within a sentence or a name, which is escaped so that it divides nothing.
_ESCAPE = "\uffff"
_IN_SENTENCE = re.compile(
    r"((?: [^\s,\uffff]{1,40}+){2}(?<![?\"])|, [^\s,\uffff]{1,40}+)"
    r"(?=, (?![A-ZÀ-Þ¿\"])|,[a-z][^,?\n]{0,300}+\?)"
)
_IN_NAME = re.compile(r"(?<!\uffff)(?=, [JS]r\b)")
# Up to three lines of prose, a gap, and the rest
_OPENING = re.compile(r"(\n*+(?:(?:[^\n\t;|,]|, )++\n){1,3})\n++(?=\S)([\s\S]*)")
_LETTER = re.compile(r"[^\W\d]")
_LINE = re.compile(r'^[ ]*"((?:[^"]|""){0,2000}+)"[ ]*$|^(.*)$', re.MULTILINE)
_TABLE_RULE = re.compile(r"^\|?(?: *:?-{3,}:? *\|)+[ :-]*\n", re.MULTILINE)
_EXCEL_SEPARATOR = re.compile(r'"?sep=([^"\n])"?\n', re.IGNORECASE)


def read_as(layout: str, text: str) -> Table:
    """One entry a line, without the quotes that a spreadsheet puts around some."""
    if layout != "lines":
        check_entry_count(sum(map(text.count, ",;" if layout == "groups" else " \t")))
    if layout == "groups":
        text = _GROUP.sub(lambda group: f"{group[1]}:\n" + re.sub("[,;]", "\n", group[2]), text)
    elif layout == "spaces":
        text = "\n".join(text.split())
    lines = _LINE.findall(text.removesuffix("\n"))
    cells = (tidy(quoted.replace('""', '"') or plain) for quoted, plain in lines)
    return Table([[cell] if cell.strip(",;") else [] for cell in cells])


def read_text(text: str, kind: str) -> Table:
    if stated := _EXCEL_SEPARATOR.match(text):
        return read_delimited(text[stated.end() :], stated[1])
    first, _, second = text[:100].partition("\n")
    if is_own_header(first.split(",")) and second.startswith('"'):  # A download
        return read_delimited(text, ",")
    text = one_number_a_line(text)
    if "\n" not in text.strip():
        text = _one_card_a_line(text.strip(), kind)
    lines = _sample(text)
    separator = _separator(lines, kind)
    if kind != "questions" and separator not in ("\t", ";", "|"):
        for mark in (_DASH, _COLON):
            pairs = [pair for line in lines if (pair := _pair(line, mark))[1:]]
            pairs = [pair for pair in pairs if not (separator and separator in pair[0])]
            if len(pairs) > 0.6 * len(lines) and (len(lines) > 1 or mark is _COLON):
                everywhere = share(lines[1:], lambda line: ":" in line) > 0.9
                return _read_pairs(text, mark, pairs, everywhere=everywhere)
    if separator:
        text = _escaped(text, kind) if separator == "," else text
        return replace(read_delimited(text, separator), layouts=("lines",))
    return _read_list(text, lines, kind)


def _opening(text: str) -> str:
    """A few lines before a gap, unless what follows is too little or too like them to tell."""
    found = _OPENING.match(text[:5000])
    if not found or not re.search(r"\n\S|[,;].*[,;]", found[2]):
        return ""
    return "" if ", " in found[1] and ", " in found[2] else found[1]


def _sample(text: str) -> list[str]:
    """The first lines, less any that are plainly headings."""
    top = text[len(_opening(text)) : 200_000]
    lines = (line.strip(" ") for line in top.split("\n") if line.strip())
    return list(islice((line for line in lines if not re.match(r"#+ |.*:$", line)), 500))


def _one_card_a_line(line: str, kind: str) -> str:
    """Break up a deck that is all on one line. Quizlet exports "term,meaning;term,meaning"."""
    start = line[:_PROBE]
    if kind == "questions":
        check_entry_count(line.count("?"))
        return re.sub(r'(?<=\?)("?)(?: *[,;] *| +(?=[^a-z]))', "\\1\n", line)
    marks = list(dict.fromkeys(found[0] for found in _DOUBLED_MARK.finditer(start)))[:2]
    for between in (*reversed(marks), ";", "|"):
        cards = start.split(between)
        cards = cards[:-1] if len(line) > _PROBE or not cards[-1] else cards
        for within in (*marks, "\t", ",", " - ", " – ", "=", "->", ": "):
            if len(cards) > 1 and all(within in card for card in cards):
                check_entry_count(line.count(between))
                lines = line.replace(between, "\n")
                return lines.replace(within, "\t") if within in marks else lines
    spaced = kind == "words" and set(line).isdisjoint(_SEPARATORS)
    return re.sub("  +", "\n", line, count=MAX_ENTRIES + 1) if spaced else line


def _escaped(text: str, kind: str) -> str:
    check_cell_count(text.count(","))
    text = text.replace(",", f"{_ESCAPE},", _opening(text).count(","))
    return (_IN_SENTENCE if kind == "questions" else _IN_NAME).sub(rf"\g<0>{_ESCAPE}", text)


def _separator(lines: list[str], kind: str) -> str:
    """The mark that divides these lines into cells, or nothing if it is only their punctuation."""
    lines = [re.sub(r'"[^"]*"', '"_"', line) for line in lines]
    strengths = {}
    for mark in _SEPARATORS:
        if lines and mark in lines[0] and all(map(role, lines[0].split(mark, 200))):
            return mark
        dividing = r"\S *\t+ *\S" if mark == "\t" else re.escape(mark) + r"(?! [JS]r\b)"
        if kind == "questions" and mark in ",，、،":
            dividing = rf'[?？"]{mark}|{mark} ?"' + (r"|,(?! )" if mark == "," else "")
        counts = [len(re.findall(dividing, line)) for line in lines]
        divided = len(counts) - counts.count(0)
        if mark == "\t" and divided > len(lines) / 4:
            return mark
        if divided > 0.6 * len(lines) or sum(counts) >= max(2, 1.5 * len(lines) - 1):
            regular = Counter(filter(None, counts)).most_common(1)[0][1]
            # Punctuation is followed by a space; a separator seldom is.
            tight = sum(mark in line.replace(f"{mark} ", "") for line in lines)
            strengths[mark] = regular + tight / 2 + divided
    return max(strengths, key=strengths.__getitem__, default="")


def _pair(line: str, mark: re.Pattern[str]) -> list[str]:
    """Divided at the first mark after a letter, since one before it is a bullet."""
    letter = _LETTER.search(line)
    found = letter and mark.search(line, letter.end())
    return trimmed((line[: found.start()], line[found.end() :]) if found else (line,))


def _divided(text: str, mark: re.Pattern[str]) -> Table:
    rows = [_pair(line, mark) for line in text.removesuffix("\n").split("\n")]
    return Table(rows, layouts=("lines",))


def _read_pairs(
    text: str, mark: re.Pattern[str], pairs: list[list[str]], *, everywhere: bool
) -> Table:
    """The mark may also follow a list's name, and a colon may stand within a title."""
    rights = [right for _, right in pairs]
    commas = 1 if mark is _COLON else 2
    if share(rights, lambda right: right.count(",") >= max(commas, right.count(" ") / 3)) > 0.6:
        if len(pairs) == 1:
            return read_as("groups", text)
        return replace(_divided(text, mark), layouts=("groups", "lines"), doubtful=True)
    titled = share(pairs, lambda pair: _is_title(*pair)) > 0.6
    if mark is _COLON and titled and any(" " in "".join(pair) for pair in pairs):
        return (
            replace(_divided(text, mark), doubtful=True) if everywhere else read_as("lines", text)
        )
    return _divided(text, mark) if len(pairs) > 1 else read_as("lines", text)


def _is_title(left: str, right: str) -> bool:
    return not any(part[0].islower() for part in (left, right, right.split()[-1]))


def _read_list(text: str, lines: list[str], kind: str) -> Table:
    """Lines with no separator. Words may still have only spaces between them."""
    for mark in _DOUBTFUL if kind != "questions" and len(lines) > 2 else ():
        if all(_pair(line, mark)[1:] and not re.match(r"\w  ", line) for line in lines):
            return replace(_divided(text, mark), doubtful=True)
    fewest = min((len(line.split()) for line in lines), default=0) if kind == "words" else 0
    if fewest > 3 and len(lines) == 1 and "\n" not in text.strip():
        return replace(read_as("spaces", text), layouts=("lines",))
    run_on = fewest > 4 and all(line.replace(" ", "").isalpha() for line in lines)
    layouts = ("spaces",) if fewest > 1 else ()
    return replace(read_as("lines", text), layouts=layouts, doubtful=run_on)


def read_delimited(text: str, separator: str) -> Table:
    check_cell_count(text.count(separator))
    if separator == "|":
        text = _TABLE_RULE.sub("", text)
    lines = re.findall(r".*\n|.+", text)
    for line in lines:
        if len(line) > MAX_ENTRIES and '"' not in line:
            check_entry_count(line.count(separator))
    form = {"delimiter": separator, "escapechar": _ESCAPE, "skipinitialspace": True}
    reader = csv.reader(lines, strict=True, **form)  # type: ignore[arg-type]
    rows, wide = [], 0
    while (start := reader.line_num) < len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            if separator == "\t":  # Quizlet and many others write tabs and never quote.
                return Table([trimmed(line.split("\t")) for line in lines], separator=separator)
            if reader.line_num > start + 1:
                raise Refusal("bad_quotes", line=str(start + 1)) from None
            cells = next(csv.reader([lines[start]], **form))  # type: ignore[arg-type]
        rows.append(trimmed(cells))
        if len(rows[-1]) > MAX_COLUMNS:  # One such row may be a list along a line.
            check_width(wide)
            wide = len(rows[-1])
    return Table(rows, separator=separator)
