"""JSON Lines in, JSON Lines out, for `parlour judge` and `parlour bot`."""

import sys
from collections.abc import Callable
from typing import TypeVar

import msgspec

from parlour.engine.errors import Refusal

Request = TypeVar("Request")


def answer_lines(request_type: type[Request], answer: Callable[[Request], object]) -> None:
    """Answer each line as it arrives, so that another program can hold a conversation."""
    sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")  # type: ignore[union-attr]
    for number, line in enumerate(sys.stdin, start=1):
        if not line.strip():
            continue
        try:
            result = answer(msgspec.json.decode(line, type=request_type))
        except (msgspec.DecodeError, RecursionError, Refusal) as error:
            raise Refusal("bad_line", line=str(number), error=str(error)) from None
        sys.stdout.buffer.write(msgspec.json.encode(result) + b"\n")
        sys.stdout.buffer.flush()
