"""M9."""

import io
import json

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from parlour.cli import main
from parlour.decks import builtin, packs
from parlour.engine.cards import UNNAMED
from parlour.engine.errors import Refusal
from parlour.engine.manners import is_rude
from tests.support.server import Server

EVERYTHING = packs.choose(["all"])


def texts(kind, *names, without=()):
    return {card.text for card in packs.deck(kind, packs.choose(names, without))}


def test_m9_the_box_is_the_default_and_the_packs_add_to_it():
    assert packs.deck("words") == builtin.words()
    words, people = (packs.deck(kind, EVERYTHING) for kind in ("words", "people"))
    named = [card for card in people if card.category not in UNNAMED]
    assert len({card.text.casefold() for card in words}) == len(words) >= 1500
    assert len({card.text.casefold() for card in named}) == len(named) >= 450
    assert not any(is_rude(f"{card.text} {card.note}") for card in (*words, *people))


def test_m9_the_kids_pack_is_a_whole_game_with_nothing_of_the_box_besides():
    assert [len(texts(kind, "kids")) for kind in packs.KINDS] == [300, 72, 72]
    assert "whiskey" in texts("words", "box") - texts("words", "kids")


def test_m9_packs_mix_and_the_box_supplies_what_none_of_them_has():
    assert texts("words", "food", "kids") == texts("words", "food") | texts("words", "kids")
    assert texts("people", "food", "kids") == texts("people", "kids")
    assert texts("people", "food") == texts("people", "box")


def test_m9_only_a_whole_pack_is_dealt_in_its_runs_of_six():
    choices = [(["kids"], []), (["kids"], ["music"]), (["kids"], ["food"]), (["kids", "box"], [])]
    in_faces = [packs.is_in_faces(packs.choose(*choice)) for choice in choices]
    assert in_faces == [True, True, False, False]
    assert all(len(packs.cards_in(pack.name, "words")) % 6 == 0 for pack in packs.every_pack())


@pytest.mark.parametrize(
    ("names", "without", "cause"),
    [
        (["adults"], [], "no pack “adults”"),
        (["box"], ["sports"], "category “sports”"),
        (["kids"], ["fiction", "duos"], "fewer than 12"),
    ],
)
def test_a_choice_that_cannot_be_played_is_refused(names, without, cause):
    with pytest.raises(Refusal, match=cause):
        packs.choose(names, without)


def test_the_command_line_lists_and_shows_packs():
    listed = CliRunner().invoke(main, ["deck", "packs"]).output
    assert "kids      ages 6 to 11    300 words, 72 people, 72 questions" in listed
    shown = CliRunner().invoke(main, ["deck", "show", "people", "--pack", "kids", "--json"]).output
    assert {json.loads(line)["id"] for line in shown.splitlines()} == texts("people", "kids")


def test_m9_a_room_deals_and_prints_its_packs_even_after_a_restart(tmp_path):
    with Server(tmp_path) as server:
        room, wanted = server.room(), {"packs": ["animals"], "without": ["thing"]}
        assert room.request("PUT", "packs", wanted, "Bo")[0] == 403
        assert room.request("PUT", "packs", wanted, "Ada")[0] == 200
        server.kill()
        server.start()
        assert room.view()["room"]["packs"]["words"] == ["animals"]
        room.act("Ada", "start")
        room.act("Ada", "turn_card")
        assert set(room.view("Ada")["card"]) <= texts("words", "animals", without=["thing"])
        assert room.request("PUT", "packs", {"packs": ["box"]}, "Ada")[0] == 409
        pdf = PdfReader(io.BytesIO(room.request("GET", "print/kind-of", seat="Ada")[1]))
        printed = "".join(page.extract_text() for page in pdf.pages)
        assert ("meerkat" in printed, "whiskey" in printed) == (True, False)
