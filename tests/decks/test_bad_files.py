import base64
import random

import pytest
import segno
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from parlour.decks.reading import read_deck, read_tile_labels
from parlour.decks.report import MAX_BYTES, MAX_ENTRIES, MAX_UNPACKED_BYTES
from parlour.engine.errors import Refusal
from tests.decks.workbooks import ods, xlsx, zipped


def numbered(count, separator="\n"):
    return separator.join(f"w{number}" for number in range(count)).encode()


def picture():
    return base64.b64decode(segno.make("Parlour").png_data_uri().partition(",")[2])


BAD_FILES = {
    "empty": (lambda: b"", "empty"),
    "blank": (lambda: b"\xef\xbb\xbf \r\n,,\n", "empty"),
    "header only": (lambda: b"word,meaning\n", "empty"),
    "picture": (picture, "picture"),
    "drawing": (lambda: b'<svg xmlns="urn:x"></svg>', "drawing"),
    "noise": (lambda: random.Random(1).randbytes(5000), "not text"),
    "cut workbook": (lambda: xlsx(Deck=[["cat"]])[:900], "damaged workbook"),
    "other archive": (lambda: zipped({"a.txt": "cat"}), "not a workbook"),
    "Word": (lambda: zipped({"word/document.xml": "cat"}), "copy the list and paste"),
    "Anki package": (lambda: zipped({"collection.anki21": ""}), "Notes in Plain Text"),
    "PDF": (lambda: b"%PDF-1.7\n\xe2\xe3\x00\x01", "copy the list and paste"),
    "bomb": (lambda: zipped({"a.xml": bytes(MAX_UNPACKED_BYTES + 1)}), "unpacks to more"),
    "sparse sheet": (lambda: xlsx(Deck=[["cat"], *[[]] * 9000, {"XFD": "dog"}]), "cells"),
    "repeated cells": (lambda: ods([["cat"]], repeat=16_000), "cells|damaged"),
    "bytes": (lambda: b"a" * (MAX_BYTES + 1), "20 MB"),
    "entries": (lambda: numbered(MAX_ENTRIES + 1), "200,000 entries"),
    "entries on a line": (lambda: numbered(MAX_ENTRIES + 99, ","), "200,000 entries"),
    "columns": (lambda: numbered(300, ",") + b"\n" + numbered(300, ","), "200 columns"),
    "one long entry": (lambda: b"a" * 1000, "longer than 300"),
    "deep lists": (lambda: b"[" * 100_000 + b"]" * 100_000, "nested"),
    "deep objects": (lambda: b'{"a":' * 50 + b"[]" + b"}" * 50, "nested"),
    "cut JSON": (lambda: b'["cat", "dog"', "not valid JSON"),
    "open quote": (lambda: b'word,note\ncat,"a pet\ndog,b\n', "Line 2 opens a quote"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_the_cause(name):
    make, cause = BAD_FILES[name]
    with pytest.raises(Refusal, match=cause):
        read_deck(make(), "words")


def test_a_question_cut_at_its_comma_is_refused():
    with pytest.raises(Refusal, match="double quotes"):
        read_deck(b"question,topic\nIf you were a dog, Rex or Fido?,pets", "questions")


def test_a_large_deck_is_allowed():
    assert len(read_deck(numbered(100_000), "words").cards) == 100_000


PIECES = [
    *',;\t|"\n\n\n []{}:#-?\\\0é猫',
    "word",
    "name",
    "1. ",
    "cat",
    "#separator:",
    "sep=",
    "'=",
]


@seed(1)
@settings(max_examples=400, deadline=None, database=None)
@given(
    st.binary(max_size=40) | st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode),
    st.sampled_from(["words", "people", "questions"]),
    st.sampled_from([None, None, "1", "all", "lines", "1:header", "1,2:no-header"]),
)
def test_any_bytes_give_clean_cards_or_a_refusal(data, kind, column):
    with pytest.raises(Refusal):
        read_tile_labels(data)
    try:
        texts = [card.text for card in read_deck(data, kind, column=column).cards]
    except Refusal:
        return
    assert len({text.casefold() for text in texts}) == len(texts) > 0
    assert all(text and text == text.strip() and "\n" not in text for text in texts)
