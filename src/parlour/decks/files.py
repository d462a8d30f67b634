"""From a file's bytes to its tables. The content decides the format; a name is only a hint."""

import re
from pathlib import PurePath

import chardet

from parlour.decks import workbooks
from parlour.decks.anki import is_anki, read_anki
from parlour.decks.json_files import looks_like_json, read_json
from parlour.decks.report import MAX_BYTES, MAX_LINES
from parlour.decks.table import Table, check_entry_count
from parlour.decks.text_files import read_as, read_text
from parlour.engine.errors import Refusal

# What Windows, macOS and spreadsheets save text in. Rarer code pages only win wrong guesses.
_ENCODINGS = """ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 mac-roman koi8-r
    iso8859-2 cp874 cp932 cp949 euc-jp gb18030 big5 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256
    cp1257"""
# A terminal's escapes would make a short list count as binary.
_ESCAPES_AS_SPACES = bytes.maketrans(b"\x1b\x07\x08", b"   ")
_DOCUMENT = re.compile(rb"\s*(%PDF-|\{\\rtf|<\?xml |<!doctype html>\s*<|<svg [^>]*xmlns)", re.I)
_FENCED = re.compile(r"\A```\w*\n(.*\n)```\s*\Z", re.DOTALL)
_FILLED_LINE = re.compile(r"^[\t ,;|\"]*+\S", re.MULTILINE)

# What to do instead, by the name of a part of the archive or by the file's own.
_ADVICE = {
    r"word/document\.xml|ppt/presentation\.xml|opendocument\.text": "not_a_list.document",
    r"\.(docx?|pages)$": "not_a_list.document",
    r"collection\.anki2|\.apkg$": "not_a_list.anki",
    r"\.numbers$": "not_a_list.numbers",
}


def empty() -> Refusal:
    return Refusal("empty_deck.file")


def read_tables(data: bytes, filename: str, kind: str = "", layout: str = "") -> list[Table]:
    if len(data) > MAX_BYTES:
        raise Refusal("too_large.file", megabytes=MAX_BYTES >> 20)
    if not data:
        raise empty()
    suffix = PurePath(filename).suffix.casefold()
    if data.startswith(workbooks.SIGNATURES):
        _refuse_other_archives(data, suffix)
        return workbooks.read_workbook(data)
    if suffix in (".xlsx", ".ods"):
        raise workbooks.damaged()
    if _DOCUMENT.match(data[:1000]):
        raise Refusal("not_a_list.drawing")
    text = _decode(data).replace("\r\n", "\n").replace("\r", "\n").replace("\u2028", "\n")
    text = _FENCED.sub(r"\1", text) if text.startswith("```") else text
    if looks_like_json(text) or suffix in (".json", ".jsonl"):
        return read_json(text)
    if text.count("\n") > MAX_LINES:
        raise Refusal("too_large.lines", most=MAX_LINES)
    check_entry_count(sum(1 for _ in _FILLED_LINE.finditer(text)))
    if is_anki(text):
        return [read_anki(text)]
    table = read_as(layout, text) if layout else read_text(text, kind)
    table.start = text[:1000]
    return [table]


def _refuse_other_archives(data: bytes, suffix: str) -> None:
    # An archive has its type at the start, and the names of its parts at the end.
    names = (data[:100] + data[-100_000:]).decode("latin-1") + suffix
    for sign, advice in _ADVICE.items():
        if re.search(sign, names):
            raise Refusal(advice)


def _decode(data: bytes) -> str:
    found = chardet.detect(
        data.translate(_ESCAPES_AS_SPACES),
        max_bytes=len(data),
        include_encodings=_ENCODINGS.split(),
        compat_names=False,
    )
    if not found["encoding"]:
        is_picture = str(found["mime_type"]).startswith("image/")
        raise Refusal("not_a_list.picture" if is_picture else "not_a_list.binary")
    try:
        return data.decode(found["encoding"]).removeprefix("\ufeff")
    except UnicodeDecodeError:
        raise Refusal("bad_encoding") from None
