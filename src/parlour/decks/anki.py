"""Anki's text exports. The card is a note's first field, or what a cloze hides in it."""

import html
import re

from parlour.decks.table import Table, cell_at, check_cell_count, check_entry_count, trimmed
from parlour.decks.text_files import read_delimited
from parlour.engine.errors import Refusal

_SETTING = re.compile(r"#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)\n")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^][]*\]")
_LINE_BREAK = re.compile(r"<(br|/?div|/?p|/?li)\b[^<>]*>")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*)\}\}")


def is_anki(text: str) -> bool:
    return bool(_SETTING.match(text) or _CLOZE.search(text[:1000].partition("\n")[0]))


def read_anki(text: str) -> Table:
    settings, start = {}, 0
    while setting := _SETTING.match(text, start):
        settings[setting[1]] = setting[2].strip("\t,; ") or setting[2][:1]
        start = setting.end()
    name = settings.get("separator", "tab")
    separator = _SEPARATORS.get(name.casefold(), name)
    if len(separator) != 1 or separator in '" ':
        raise Refusal("bad_file.anki", separator=name[:20])
    notes = read_delimited(text[start:], separator).rows
    if settings.get("html", "").casefold() == "true":
        notes = [trimmed(map(_without_markup, note)) for note in notes]
    reserved = {value for key, value in settings.items() if key.endswith(" column")}
    first = next(index for index in range(len(reserved) + 1) if str(index + 1) not in reserved)
    check_entry_count(clozes := text.count("{{c"))
    check_cell_count(clozes * max(map(len, notes), default=0))
    rows = []
    for note in notes:
        # Each gap gets a row, with the sentence in the next column. A hint follows "::".
        gaps = [gap.partition("::")[0].strip() for gap in _CLOZE.findall(cell_at(note, first))]
        rows += [[*note[:first], gap, *note[first:]] for gap in gaps] or [note]
    header = trimmed(settings.get("columns", "").split(separator))
    return Table(rows, header=header, exact=True, card_column=first)


def _without_markup(field: str) -> str:
    return html.unescape(_MARKUP.sub("", _LINE_BREAK.sub(" ", field))).replace("\xa0", " ")
