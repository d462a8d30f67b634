"""Lists, delimited text and flash-card exports as tables."""

import csv
import html
import io
import re
from collections import Counter
from dataclasses import replace
from itertools import islice

from parlour.decks.column_names import is_subject, names_columns
from parlour.decks.headings import is_title
from parlour.decks.markers import MARKER, one_number_a_line
from parlour.decks.report import MAX_BYTES
from parlour.decks.table import Table, check_cell_count, check_entry_count, share, tidy, trimmed
from parlour.engine.errors import Refusal

csv.field_size_limit(MAX_BYTES)

_SEPARATORS = "\t;|,，；、،"
_PAIR_SEPARATORS = (" - ", " – ", " — ", " -- ", " = ", "::", ": ", "=>", "->", "→", "=", " / ")
# Every entry may just happen to have one of these, so the file's owner is asked.
_DOUBTFUL_SEPARATORS = ("   ", "-", ":", "/")
_SYMBOLS = re.compile(r"([#@|~*$%&;:=/\\^+])\1+")
_LABELLED_LIST = re.compile(r"^([^:,\n]{1,40}): +(.+,.+)$", re.MULTILINE)
_QUESTION_WITH_COMMA = re.compile(
    r"(^|,)( ?(?:[^\s,?]{1,40}+ ){2}[^?,\n]{0,300}+, *+(?![A-ZÀ-Þ¿])[^?\n]{0,300}+\?)(?=,|$)",
    re.MULTILINE,
)
_UNDIVIDED = re.compile(r'"[^"]*"|, [JS]r\b')
_LINE = re.compile(r'^[ ]*"((?:[^"]|""){0,2000}+)"[ ]*$|^(.*)$', re.MULTILINE)
_TABLE_RULE = re.compile(r"^\|?(?: *:?-{3,}:? *\|)+[ :-]*\n", re.MULTILINE)
_EXCEL_SEPARATOR = re.compile(r'"?sep=([^"\n])"?\n', re.IGNORECASE)
_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)\n")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^][]*\]")
_LINE_BREAK = re.compile(r"<(br|/?div|/?p|/?li)\b[^<>]*>")


def read_lines(text: str) -> Table:
    """One entry a line, without the quotes that a spreadsheet puts around some."""
    lines = _LINE.findall(text.removesuffix("\n"))
    cells = (tidy(quoted.replace('""', '"') or plain) for quoted, plain in lines)
    return Table([[cell] if cell.strip(",;") else [] for cell in cells])


def read_text(text: str, *, sentences: bool) -> Table:
    """`sentences` says that a comma and a space are part of an entry, as in a question."""
    if _ANKI_SETTING.match(text):
        return _read_anki(text)
    if stated := _EXCEL_SEPARATOR.match(text):
        return _read_delimited(text[stated.end() :], stated[1])
    text = one_number_a_line(text) if sentences else _unfolded(one_number_a_line(text))
    lines = list(islice(filter(str.strip, _UNDIVIDED.sub("_", text[:200_000]).split("\n")), 500))
    if len(lines) == 1 and (cards := _run_of_cards(text.strip(), lines[0])):
        return read_text(cards, sentences=sentences)
    if sentences and len(lines) == 1 and re.search(r"\? *[,;]", lines[0]):
        return read_lines(re.sub(r'(?<=\?)("?) *[,;] *', "\\1\n", text))
    if lines and is_title(lines[0].strip()) and set(lines[0]).isdisjoint(_SEPARATORS):
        del lines[0]
    separator = _separator(lines, sentences)
    if not sentences and (pairs := _as_pairs(text, lines, separator)):
        return pairs
    if sentences and separator == "," and '"' not in text:
        text = _QUESTION_WITH_COMMA.sub(r'\1"\2"', text)
    return _read_delimited(text, separator) if separator else read_lines(text)


def _as_pairs(text: str, lines: list[str], separator: str) -> Table | None:
    for dash in () if separator in ("\t", ";", "|") else _PAIR_SEPARATORS:
        if _are_pairs(lines, dash, separator):
            return _read_pairs(text, dash)
    for mark in () if separator or len(lines) < 3 else _DOUBTFUL_SEPARATORS:
        if all(_is_pair(line, mark) and not MARKER.match(line.strip()) for line in lines):
            return replace(_read_pairs(text, mark), doubtful=True)
    return None


def _read_pairs(text: str, mark: str) -> Table:
    lines = text.removesuffix("\n").split("\n")
    return Table([trimmed(line.strip().split(mark, 1)) for line in lines], separator=mark)


def _unfolded(text: str) -> str:
    """Lines such as "Animals: cat, dog" as subheadings with their entries below."""
    labels = [found[1] for found in _LABELLED_LIST.finditer(text[:20_000])]
    if share(labels, lambda label: is_subject(label) or is_title(label)) < 0.5:
        return text
    check_entry_count(text.count(","))
    return _LABELLED_LIST.sub(lambda found: f"{found[1]}:\n" + found[2].replace(",", "\n"), text)


def _run_of_cards(text: str, start: str) -> str:
    """Quizlet can export "term,meaning;term,meaning", with any marks. Put each on a line."""
    marks = list(dict.fromkeys(found[0] for found in _SYMBOLS.finditer(start)))[:2]
    for between in (*reversed(marks), ";", "|"):
        cards = start.strip().removesuffix(between).split(between)
        for within in (*marks, "\t", ",", *_PAIR_SEPARATORS):
            if len(cards) > 1 and all(within in card for card in cards):
                check_entry_count(text.count(between))
                lines = text.replace(between, "\n")
                return lines.replace(within, "\t") if within in marks else lines
    return ""


def _is_pair(line: str, mark: str, separator: str = "") -> bool:
    term, found, _ = line.strip().partition(mark)
    return bool(found and re.search(r"[^\W\d]", term)) and not (separator and separator in term)


def _are_pairs(lines: list[str], dash: str, separator: str) -> bool:
    """Whether the lines read "term - meaning", with any commas in the meaning."""
    return len(lines) > 1 and share(lines, lambda line: _is_pair(line, dash, separator)) >= 0.75


def _separator(lines: list[str], sentences: bool) -> str:
    """The mark that divides these lines into cells, or nothing if it is only their punctuation."""
    for mark in _SEPARATORS:
        if lines and _is_header_line(lines[0], mark):
            return mark
    strengths = {}
    for mark in _SEPARATORS:
        if sentences and mark in ",，、،":
            if any(_is_header_line(line, mark) for line in lines[:5]):
                return mark
            dividing = re.compile(rf"[?？_]{mark}|{mark}_" + (r"|,(?! )" if mark == "," else ""))
        else:
            dividing = re.compile(r"\S *\t+ *\S" if mark == "\t" else re.escape(mark))
        counts = [len(dividing.findall(line)) for line in lines]
        divided = len(counts) - counts.count(0)
        if mark == "\t" and divided > len(lines) / 4:
            return mark
        if divided > 0.6 * len(lines) or sum(counts) >= max(3, 1.5 * len(lines)):
            regular = Counter(filter(None, counts)).most_common(1)[0][1]
            # Punctuation is followed by a space; a separator seldom is.
            tight = sum(mark in line.replace(f"{mark} ", "") for line in lines)
            strengths[mark] = regular + tight / 2 + divided
    return max(strengths, key=strengths.__getitem__, default="")


def _is_header_line(line: str, mark: str) -> bool:
    cells = trimmed(line.split(mark)[:200])
    others = set(_SEPARATORS) - {mark}
    return len(cells) > 1 and others.isdisjoint(line) and names_columns(cells)


def _read_delimited(text: str, separator: str) -> Table:
    check_cell_count(text.count(separator))
    if separator == "|":
        text = _TABLE_RULE.sub("", text)
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows = []
    while (start := reader.line_num) < len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            if separator == "\t":  # Quizlet and many others write tabs and never quote.
                return Table([trimmed(line.split("\t")) for line in lines], separator=separator)
            if reader.line_num > start + 1:
                raise Refusal(
                    "bad_quotes", f'Line {start + 1} opens a quote (") that is not closed.'
                ) from None
            cells = next(csv.reader([lines[start]], delimiter=separator, skipinitialspace=True))
        rows.append(trimmed(cells))
    return Table(rows, separator=separator)


def _read_anki(text: str) -> Table:
    """Anki's settings name the columns that are not fields. The card is the first field."""
    settings, start = {}, 0
    while setting := _ANKI_SETTING.match(text, start):
        settings[setting[1]] = setting[2].strip("\t,; ") or setting[2][:1]
        start = setting.end()
    name = settings.get("separator", "tab")
    separator = _ANKI_SEPARATORS.get(name.casefold(), name)
    if len(separator) != 1 or separator in '" ':
        raise Refusal("bad_file", f"This Anki export's separator ({name[:20]}) is not supported.")
    rows = _read_delimited(text[start:], separator).rows
    check_entry_count(len(rows))
    if settings.get("html", "").casefold() == "true":
        rows = [trimmed(map(_without_markup, row)) for row in rows]
    reserved = {value for key, value in settings.items() if key.endswith(" column")}
    first_field = next(
        index for index in range(len(reserved) + 1) if str(index + 1) not in reserved
    )
    header = trimmed(settings.get("columns", "").split(separator))
    return Table(rows, header=header, exact=True, card_column=first_field)


def _without_markup(field: str) -> str:
    return html.unescape(_MARKUP.sub("", _LINE_BREAK.sub(" ", field))).replace("\xa0", " ")
