"""From a file's bytes to its tables. The content decides the format; a name is only a hint."""

import re

import chardet

from parlour.decks import workbooks
from parlour.decks.json_files import looks_like_json, read_json
from parlour.decks.report import MAX_BYTES, MAX_LINES, too_large
from parlour.decks.table import Table, check_entry_count
from parlour.decks.text_files import read_lines, read_text
from parlour.engine.errors import Refusal

# What Windows, macOS and spreadsheets save text in. Rarer code pages only win wrong guesses.
_ENCODINGS = """ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 mac-roman koi8-r
    iso8859-2 cp874 cp932 cp949 euc-jp gb18030 big5 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256
    cp1257"""
# A terminal's escapes would make a short list count as binary.
_ESCAPES_AS_SPACES = bytes.maketrans(b"\x1b\x07\x08", b"   ")
_DOCUMENT = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml |<!doctype html>\s*<|<svg [^>]*xmlns)", re.I)
_FENCED = re.compile(r"```\w*\n(.*\n)```\s*", re.DOTALL)
_LINE_END = re.compile("\r\n?|\u2028")
_FILLED_LINE = re.compile(r"^[^\w\n]*+\w", re.MULTILINE)
_WHAT_WORKS = "Use a text list, CSV, TSV, JSON, xlsx or ods."


def empty() -> Refusal:
    return Refusal("empty_deck", "The file is empty: it has no entries.")


def read_tables(
    data: bytes, filename: str, *, sentences: bool = False, whole_lines: bool = False
) -> list[Table]:
    if len(data) > MAX_BYTES:
        raise too_large(f"the limit is {MAX_BYTES >> 20} MB")
    if not data:
        raise empty()
    if data.startswith(workbooks.SIGNATURES):
        return workbooks.read_workbook(data)
    if filename.casefold().endswith((".xlsx", ".ods")):
        raise workbooks.damaged()
    text = _LINE_END.sub("\n", _decode(data))
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    if looks_like_json(text) or filename.casefold().endswith((".json", ".jsonl")):
        return read_json(text)
    if text.count("\n") > MAX_LINES:
        raise too_large(f"it has more than {MAX_LINES:,} lines")
    check_entry_count(_FILLED_LINE.subn("", text)[1])
    return [read_lines(text) if whole_lines else read_text(text, sentences=sentences)]


def _decode(data: bytes) -> str:
    found = chardet.detect(
        data.translate(_ESCAPES_AS_SPACES),
        max_bytes=len(data),
        include_encodings=_ENCODINGS.split(),
        compat_names=False,
    )
    if (found["mime_type"] or "").startswith("image/"):
        raise Refusal("not_a_list", f"The file is a picture, not a list. {_WHAT_WORKS}")
    if not found["encoding"]:
        raise Refusal("not_a_list", f"The file is not text. {_WHAT_WORKS}")
    try:
        text = data.decode(found["encoding"])
    except UnicodeDecodeError:
        raise Refusal("bad_encoding", "The file's text is damaged. Save it as UTF-8.") from None
    if _DOCUMENT.match(text[:1000]):
        raise Refusal("not_a_list", f"The file is a document or a drawing. {_WHAT_WORKS}")
    return text.removeprefix("\ufeff")
