import io

import pytest
from pypdf import PdfReader

from tests.support.server import Server

WORDS = "Äpfel\nBirne\n<script>\n=1+1\nbirne\n\n猫\nHund\n".encode()
CARDS = {"Äpfel", "Birne", "<script>", "=1+1", "猫", "Hund"}


def first_card(room):
    room.act("Ada", "start")
    room.act("Ada", "turn_card")
    return set(room.view("Ada")["card"])


def test_a_preview_says_what_was_read_and_changes_nothing(server):
    room = server.room()
    _, preview = room.request("POST", "decks/words", WORDS, "Ada")
    assert (preview["cards"], preview["turns"]) == (6, 1)
    assert {dropped["reason"] for dropped in preview["dropped"]} == {"blank", "duplicate"}
    assert room.view()["room"]["decks"] == []


def test_an_uploaded_deck_is_played_even_after_a_restart(server):
    room = server.room()
    room.request("PUT", "decks/words?filename=Obst.txt", WORDS, "Ada")
    server.kill()
    server.start()
    assert first_card(room) == CARDS
    assert room.request("PUT", "decks/words", b"late", "Ada")[1]["error"] == "not_now"


def test_a_deck_downloads_as_it_was_read_and_can_be_put_back(server):
    room = server.room()
    room.request("PUT", "decks/words", WORDS, "Ada")
    _, sheet = room.request("GET", "decks/words", seat="Ada")
    _, again = room.request("POST", "decks/words?filename=words.csv", sheet, "Ada")
    assert {card["text"] for card in again["sample"]} == CARDS
    room.request("DELETE", "decks/words", seat="Ada")
    assert room.request("GET", "decks/words", seat="Ada")[0] == 404
    assert not first_card(room) & CARDS


@pytest.mark.parametrize("data", [b"", b"\x89PNG\r\n\x1a\n" + bytes(99), b"PK\x03\x04broken"])
def test_a_bad_file_leaves_the_deck_as_it_was(server, data):
    room = server.room()
    room.request("PUT", "decks/words", WORDS, "Ada")
    status, refusal = room.request("PUT", "decks/words", data, "Ada")
    assert (status, bool(refusal["message"])) == (400, True)
    assert first_card(room) == CARDS


def test_an_unclear_file_offers_its_columns(server):
    room, lists = server.room(), b'{"a": ["x", "y", "z"], "b": ["p", "q", "r"]}'
    _, refusal = room.request("POST", "decks/words", lists, "Ada")
    choice = refusal["columns"][1]["value"]
    _, preview = room.request("POST", f"decks/words?column={choice}", lists, "Ada")
    assert [card["text"] for card in preview["sample"]] == ["p", "q", "r"]


def test_edits_come_before_the_file_and_the_grid_shows_them(server):
    room, edits = server.room(), '{"skip_rows": [1], "mend": [[2, 1, "Süß"]]}'.encode()
    _, preview = room.request("PUT", f"decks/words?edits={len(edits)}", edits + WORDS, "Ada")
    assert preview["grid"]["rows"][0]["cells"] == [{"text": "Äpfel", "left_out": "removed"}]
    assert first_card(room) == CARDS - {"Äpfel", "Birne"} | {"Süß", "birne"}


@pytest.mark.parametrize("query", ["edits=3", "edits=-1", "start=x", "notes=maybe"])
def test_a_bad_query_is_refused(server, query):
    status, refusal = server.room().request("POST", f"decks/words?{query}", WORDS, "Ada")
    assert (status, "cannot be read" in refusal["message"]) == (400, True)


def test_a_deck_of_special_cards_alone_is_refused(server):
    deck = b"name,category\nFriend,friend\nReverse,reverse\n"
    assert server.room().request("PUT", "decks/people", deck, "Ada")[1]["error"] == "empty_deck"


@pytest.mark.parametrize("method", ["GET", "POST", "PUT", "DELETE"])
def test_decks_are_the_hosts_alone(server, method):
    assert server.room().request(method, "decks/words", b"word", "Bo")[0] == 403


def test_tiles_can_be_relabelled(server):
    room = server.room()
    room.request("PUT", "decks/tiles", b"tile,label\npink,rosa\n", "Ada")
    assert room.view()["tile_labels"] == {"pink": "rosa"}


def test_a_room_prints_its_own_deck(server):
    room = server.room()
    room.request("PUT", "decks/words", b"Quokka\nZeppelin\n", "Ada")
    _, pdf = room.request("GET", "print/kind-of?paper=letter", seat="Ada")
    assert any("Quokka" in page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)
    assert server.request("GET", "/api/print/chess")[1]["error"] == "unknown_game"


def test_serve_gives_its_decks_to_every_new_room(tmp_path):
    (tmp_path / "words.txt").write_bytes(WORDS)
    with Server(tmp_path, "--words", "words.txt") as server:
        assert first_card(server.room()) == CARDS
        assert "words.txt: Dropped 1 as repeated: birne" in server.log
