"""Getting people's text ready for a template."""

import re
import unicodedata
from typing import Any

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
# Scripts from Thai onwards break between letters by themselves.
_UNBROKEN = "[!-\u0dff\u10a0-\u10ff\u1e00-\u1fff]"
_ENDLESS = re.compile(rf"{_UNBROKEN}{{45}}(?={_UNBROKEN})")


def printable(text: str) -> dict[str, Any]:
    """A text with what the template needs to fit it: its direction and its longest word."""
    text = _ENDLESS.sub("\\g<0>\u200b", _UNPRINTABLE.sub(" ", text))
    directions = (unicodedata.bidirectional(letter) for letter in text)
    first = next((direction for direction in directions if direction in ("L", "R", "AL")), "L")
    longest = max(re.findall(f"{_UNBROKEN}+", text), key=len, default="")
    return {"text": text, "rtl": first != "L", "longest": longest}
