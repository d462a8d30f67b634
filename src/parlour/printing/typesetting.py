"""Running Typst. People's text reaches it as JSON data, so it is never read as markup."""

import re
import time
import unicodedata
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec
import typst

from parlour.engine.errors import Refusal

# A game's template imports the shared ones by their paths from here.
ROOT = Path(__file__).parents[1]

_FONT_PACKAGES = ("fontpkg_fredoka", "fontpkg_nunito")
# Where these are installed they suit the display face better than Typst's own pick.
_SANS_SCRIPTS = "Arabic Hebrew Devanagari Bengali Tamil Telugu Gujarati Thai Armenian Georgian"
_PREFERRED = ("Noto Sans", *(f"Noto Sans {script}" for script in _SANS_SCRIPTS.split()))
_KANA = re.compile("[\u3041-\u30fa]")
_HANGUL = re.compile("[\uac00-\ud7a3]")

_NO_GLYPH = re.compile(r'the text [`"]+(.+?)[`"]+ could not be displayed')


def load_fonts(*, system: bool) -> typst.Fonts:
    folders = [str(files(package) / "files") for package in _FONT_PACKAGES]
    return typst.Fonts(
        include_system_fonts=system, include_embedded_fonts=False, font_paths=folders
    )


@cache
def installed_fonts() -> typst.Fonts:
    return load_fonts(system=True)


def _fallbacks(fonts: typst.Fonts, texts: str) -> list[str]:
    # The three languages share characters but draw them differently.
    region = "JP" if _KANA.search(texts) else "KR" if _HANGUL.search(texts) else "SC"
    families = set(fonts.families())
    return [name for name in (*_PREFERRED, f"Noto Sans CJK {region}") if name in families]


def typeset(template: Path, contents: dict[str, Any]) -> bytes:
    fonts = installed_fonts()
    encoded = msgspec.json.encode(contents).decode()
    inputs = {"box": encoded, "fonts": msgspec.json.encode(_fallbacks(fonts, encoded)).decode()}
    compiler = typst.Compiler(template, root=ROOT, font_paths=fonts, sys_inputs=inputs)
    try:
        # PDF/A forbids the empty box that stands for a missing glyph, so Typst stops at one.
        pdf = compiler.compile(
            format="pdf", pdf_standards=["a-2b"], pdf_tags=False, timestamp=int(time.time())
        )
    except typst.TypstError as error:
        if missing := _NO_GLYPH.search(error.message):
            raise _no_font(missing[1]) from None
        raise Refusal("unprintable", error=error.message) from None
    assert isinstance(pdf, bytes)
    return pdf


def _no_font(quoted: str) -> Refusal:
    escaped = re.match(r"\\u\{(\w+)\}", quoted)
    letter = chr(int(escaped[1], 16)) if escaped else quoted[0]
    name = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
    return Refusal("no_font", letter=letter, name=name)
