"""Kept decks over HTTP, and who may reach them."""

import json
from http.client import HTTPConnection
from secrets import token_hex
from urllib.parse import urlsplit

import pytest
from aiohttp.test_utils import make_mocked_request

from parlour.server import limits
from parlour.server.own_machine import own_host
from tests.support.kept import Keeper
from tests.support.server import Server, wait_until


def test_two_weeks_of_one_file_are_two_decks_and_the_same_cards_are_one(server):
    ada, room = Keeper(server), server.room()
    first = ada.bring(room, b"cat\ndog")
    second = ada.bring(room, b"fig\npear")
    assert room.request("GET", "kept", seat="Ada")[1] == {"ids": [second["id"]]}
    assert ada.bring(room, b"cat\ndog")["link"] == first["link"]
    assert ada.names() == ["spelling.txt", "spelling.txt (2)"]
    assert second["id"].partition("-")[2] not in str(room.view("Bo"))


def test_a_link_gives_a_copy_and_no_power_over_the_original(server):
    ada, colleague, room = Keeper(server), Keeper(server), server.room()
    deck = ada.bring(room, b"cat\ndog")
    seen = server.request("POST", "/api/kept/link", {"link": deck["link"]})
    assert seen == (200, {"kind": "words", "name": "spelling.txt", "cards": 2})
    for key in (deck["link"], colleague.key):
        assert Keeper(server, key).change(deck, deleted=True)[0] == 404

    copy = colleague.copy(deck)[1]
    assert copy["link"] != deck["link"]
    assert colleague.change(copy, name="Mine")[0] == 200
    assert ada.names() == ["spelling.txt"]
    ada.change(deck, deleted=True)
    assert colleague.use(later := server.room(), copy)[0] == 200
    assert later.view()["room"]["decks"][0]["name"] == "Mine"
    assert b'"dog"' in later.request("GET", "decks/words", seat="Ada")[1]


def test_deleting_closes_the_link_until_it_is_undone(server):
    ada, room = Keeper(server), server.room()
    deck = ada.bring(room, b"cat\ndog")
    assert ada.change(deck, deleted=True)[1]["deleted"] is True
    assert (ada.use(room, deck)[0], Keeper(server).copy(deck)[0]) == (404, 404)
    assert ada.change(deck, deleted=False)[1]["deleted"] is False
    assert (ada.use(room, deck)[0], Keeper(server).copy(deck)[0]) == (200, 200)

    ada.change(deck, deleted=True)
    ada.bring(room, b"cat\ndog")
    assert Keeper(server).copy(deck)[0] == 404


def test_t9_only_the_owner_keeps_or_changes_a_rooms_decks(server):
    ada, room = Keeper(server), server.room()
    deck = ada.bring(room, b"cat\ndog")
    asked = {"key": ada.key, "id": deck["id"], "kind": "words", "name": "x"}
    for method, body in (("GET", None), ("POST", asked), ("PUT", asked)):
        assert room.request(method, "kept", body, "Bo")[0] == 403
        assert room.request(method, "kept", body)[0] == 401


def test_bad_requests_are_refused_and_change_nothing(server):
    ada, room = Keeper(server), server.room()
    deck = ada.bring(room, b"cat\ndog")
    keep = {"key": ada.key, "kind": "people", "name": "x"}
    assert room.request("POST", "kept", keep, "Ada")[0] == 404
    assert room.request("POST", "kept", keep | {"key": "short"}, "Ada")[0] == 401
    assert server.request("GET", "/api/kept")[0] == 401
    assert server.request("POST", "/api/kept/words", b"", ada.key)[0] == 400
    assert [ada.change(deck, name=name)[0] for name in (" \0", "x" * 101, 7)] == [400] * 3
    assert ada.change({"id": "%00"}, name="x")[0] == 404
    room.act("Ada", "start")
    assert ada.use(room, deck)[1]["error"] == "not_now"
    assert ada.names() == ["spelling.txt"]


@pytest.mark.parametrize("kind", ["people", "tiles"])
def test_a_download_is_kept_as_the_very_deck_that_it_came_from(server, kind):
    files = {"people": "name,category,aliases,note\nBea,Family,B,Trifle", "tiles": "hot,heiß"}
    ada, room = Keeper(server), server.room()
    room.request("PUT", f"decks/{kind}?notes=true", files[kind].encode(), "Ada")
    download = room.request("GET", f"decks/{kind}", seat="Ada")[1]
    deck = server.request("POST", f"/api/kept/{kind}?name=Old", download, ada.key)[1]
    assert room.request("GET", "kept", seat="Ada")[1] == {"ids": [deck["id"]]}
    ada.use(later := server.room(), deck)
    assert later.request("GET", f"decks/{kind}", seat="Ada")[1] == download


def test_secrets_are_not_stored_and_wrong_ones_are_misses(tmp_path):
    with Server(tmp_path) as server:
        ada = Keeper(server)
        deck = ada.bring(server.room(), b"cat\ndog")

        def look(link):
            return server.request("POST", "/api/kept/link", {"link": link})[0]

        wrong = range(limits.MISSES.burst // 2 + 20)
        assert {look(token_hex()) for _ in wrong} == {404}
        assert 429 in {server.request("GET", "/api/kept", token=token_hex())[0] for _ in wrong}
        wait_until(lambda: look(token_hex()) == look(deck["link"]) == 429)
    written = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert b"spelling.txt" in written
    assert ada.key.encode() not in written
    assert deck["link"].encode() not in written


@pytest.mark.parametrize(
    ("peer", "local", "host", "is_own"),
    [
        ("127.0.0.1", "127.0.0.1", "127.0.0.1", True),
        ("::1", "::1", "localhost", True),
        ("192.168.1.5", "192.168.1.5", "192.168.1.5", True),
        ("192.168.1.9", "192.168.1.5", "192.168.1.5", False),
        ("192.168.1.9", "192.168.1.5", "localhost", False),
        ("192.168.1.9", "192.168.1.5", "192.168.1.9", False),
        ("127.0.0.1", "127.0.0.1", "rebound.example", False),
        ("192.168.1.5", "192.168.1.5", "rebound.example", False),
        ("127.0.0.1", "127.0.0.1", "localhost.example", False),
    ],
)
def test_what_seems_to_come_from_this_machine(peer, local, host, is_own):
    request = make_mocked_request("GET", "/", {"Host": f"{host}:8000"})
    request.transport.get_extra_info = {"sockname": (local, 8000)}.get
    assert own_host(request.clone(remote=peer)) == (host if is_own else None)


def test_the_machines_key_is_only_on_a_port_that_no_proxy_forwards(server):
    for elsewhere in ({}, {"Host": "party.example", "Origin": "http://party.example"}):
        assert server.request("POST", "/api/own-machine", headers=elsewhere)[1] == {"url": None}
    # A guest whom a bare proxy brings in can look just like this, and learns only a port.
    page = {"Origin": server.url.rstrip("/")}
    answer = server.request("POST", "/api/own-machine", headers=page)[1]
    port = urlsplit(answer.pop("url")).port
    assert answer == {}
    assert port != server.port

    def ask(**headers):
        connection = HTTPConnection("127.0.0.1", port)
        connection.request("GET", "/", headers=headers)
        with connection.getresponse() as response:
            return response.read().decode()

    key = json.loads(ask(**page))["key"]
    assert server.request("GET", "/api/kept", None, key)[0] == 200
    assert key not in ask()
    assert key not in ask(Origin="http://127.0.0.1:3")
    assert key not in ask(
        Origin=f"http://rebound.example:{server.port}", Host=f"rebound.example:{port}"
    )
