"""Reading PDFs back, and making them without the system's fonts."""

import io

import pytest
from pypdf import PdfReader

from parlour.printing import typesetting


@pytest.fixture(autouse=True)
def bundled_fonts_only(monkeypatch):
    fonts = typesetting.load_fonts(system=False)
    monkeypatch.setattr(typesetting, "installed_fonts", lambda: fonts)


def pages(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def squeezed(text):
    """Lines break where they must, so texts are compared without their spaces."""
    return "".join(text.replace("\u200b", "").split())


def missing(texts, pdf):
    printed = squeezed("".join(page.extract_text() for page in pages(pdf)))
    return [text for text in texts if squeezed(text) not in printed]
