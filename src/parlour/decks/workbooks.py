"""Spreadsheets as tables.

A few kilobytes of workbook can describe billions of cells, and the library that reads them ends
the process when it runs out of memory. So it runs in a child: this module, as a program.
"""

import io
import re
import subprocess
import sys
import zipfile
from contextlib import suppress
from typing import Any

import msgspec
import python_calamine as calamine

from parlour.decks.report import MAX_CELLS, MAX_UNPACKED_BYTES
from parlour.decks.table import Table, check_cell_count, check_entry_count, trimmed
from parlour.engine.errors import Refusal

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_MAX_MEMORY = 2**30
_MAX_SECONDS = 30


class _Answer(msgspec.Struct):
    sheets: dict[str, list[list[str]] | None] = {}  # None if hidden
    refusal: tuple[str, dict[str, Any]] | None = None


def damaged() -> Refusal:
    return Refusal("bad_workbook.damaged")


def read_workbook(data: bytes) -> list[Table]:
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=data,
            capture_output=True,
            timeout=_MAX_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise Refusal("too_large.slow_workbook", seconds=_MAX_SECONDS) from None
    if child.returncode:
        if re.search(b"memory|cell limit", child.stderr.lower()):
            raise Refusal("too_large.workbook", most=MAX_CELLS)
        raise damaged()
    answer = msgspec.msgpack.decode(child.stdout, type=_Answer)
    if answer.refusal:
        raise Refusal(answer.refusal[0], **answer.refusal[1])
    return [
        Table([[name]], name, left_out="hidden") if rows is None else Table(rows, name)
        for name, rows in answer.sheets.items()
    ]


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).upper() if isinstance(value, bool) else str(value)


def _sheets(data: bytes) -> dict[str, list[list[str]] | None]:
    if data.startswith(b"PK"):
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            raise Refusal("too_large.unpacked", megabytes=MAX_UNPACKED_BYTES >> 20)
    try:
        workbook = calamine.load_workbook(io.BytesIO(data))
    except calamine.PasswordError:
        raise Refusal("bad_workbook.password") from None
    sheets: dict[str, list[list[str]] | None] = dict.fromkeys(workbook.sheet_names)
    cells = 0
    for about in workbook.sheets_metadata:
        if about.visible != calamine.SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
        last_row, last_column = sheet.end or (0, 0)
        cells += (last_row + 1) * (last_column + 1)
        check_cell_count(cells)
        rows = sheet.to_python(skip_empty_area=False)
        sheets[about.name] = tidy_rows = [trimmed(map(_text, row)) for row in rows]
        check_entry_count(sum(map(bool, tidy_rows)))
    return sheets


def _answer_parent() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS refuses this limit
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY, _MAX_MEMORY))
    try:
        answer = _Answer(sheets=_sheets(sys.stdin.buffer.read()))
    except Refusal as refusal:
        answer = _Answer(refusal=(refusal.key, refusal.params))
    sys.stdout.buffer.write(msgspec.msgpack.encode(answer))


if __name__ == "__main__":
    _answer_parent()
