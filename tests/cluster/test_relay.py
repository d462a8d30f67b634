import json

import aiohttp
import pytest

from parlour.server import hops, limits
from tests.support.postgres import free_port
from tests.support.server import Server
from tests.support.sockets import Socket


def test_any_server_gives_the_same_answers(servers, room):
    assert room.join("Di")[0] == 200
    assert room.join("di")[1]["error"] == "name_taken"
    room.act("Ada", "start")
    assert room.attempt("Bo", "end")[0] == 403
    relayed = room.view("Ada")
    assert servers[1].request("GET", f"/api/rooms/{room.code.lower()}/view")[0] == 200
    room.server = servers[0]
    assert room.view("Ada") == relayed


async def test_sockets_on_different_servers_play_together(http, servers, room):
    relayed = await Socket.open(http, room, "Bo", origin=servers[1].url.rstrip("/"))
    room.server = servers[0]
    direct = await Socket.open(http, room, "Ada")
    assert "error" not in await direct.act("start")
    await relayed.until(lambda view: view["room"]["status"] == "playing")
    assert "error" not in await relayed.act("pick_avatar", avatar=7)
    await direct.until(lambda view: view["players"][1]["avatar"] == 7)
    await direct.act("remove", name="Bo")
    assert (await relayed.answer())["error"] == "bad_token"
    assert await relayed.receive() is None


async def test_the_origin_check_holds_for_relayed_rooms(http, room):
    page = {"Host": "party.test", "Origin": "http://party.test"}
    assert room.request("GET", "view", headers=page)[0] == 200
    assert room.request("GET", "view", headers=page | {"Origin": "http://other.test"})[0] == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await Socket.open(http, room, "Bo", origin="http://other.test")


def test_a_large_deck_passes_both_ways(room):
    words = [f"word number {number} of many" for number in range(20_000)]
    status, preview = room.request(
        "PUT", "decks/words?filename=a%20b.txt", "\n".join(words).encode(), "Ada"
    )
    assert (status, preview["cards"]) == (200, len(words))
    assert room.view()["room"]["decks"][0]["name"] == "a b.txt"
    status, exported = room.request("GET", "decks/words", seat="Ada")
    assert (status, exported.count(b"word number")) == (200, len(words))
    assert room.request("PUT", "decks/words", b"x" * 2_000_000, "Bo")[0] == 403
    assert room.request("POST", "actions", b" " * 100_000, "Ada")[0] == 413


def test_an_odd_request_is_answered_as_the_owner_would(servers, room):
    odd = [
        ("GET", "decks/..%2F..%2F..%2Faddresses", {}),
        ("GET", "view?%ff=%00&a=%23%", {"X-Room-Password": "é\t"}),
        ("GET", "socket", {}),
        ("GET", "socket", {"Upgrade": "websocket", "Connection": "Upgrade"}),
        ("HEAD", "decks/tiles", {}),
        ("POST", "actions", {"Expect": "100-continue"}),
    ]
    for method, path, headers in odd:
        where = (method, f"/api/rooms/{room.code}/{path}", None, room.tokens["Ada"], headers)
        statuses = {server.request(*where)[0] for server in servers}
        assert len(statuses) == 1, path
        assert max(statuses) < 500


async def test_a_relayed_flood_or_long_message_hurts_only_its_sender(http, room):
    flooder, talker, bystander = [await Socket.open(http, room, seat) for seat in room.tokens]
    await talker.ws.send_str(" " * (limits.MOST_MESSAGE_BYTES + 1))
    assert (await talker.answer())["error"] == "too_large"
    for _ in range(limits.MESSAGES.burst + 100):
        await flooder.ws.send_json({"type": "ping"})
    # Hanging up on unread messages resets a connection, which can lose the owner's reason.
    assert (await flooder.answer())["error"] in ("too_fast", "reconnect")
    assert "error" not in await bystander.act("pick_avatar", avatar=7)


async def test_a_chunked_action_passes(http, room):
    async def chunks():
        yield json.dumps({"type": "start"}).encode()

    url = f"{room.server.url}api/rooms/{room.code}/actions"
    headers = {"Authorization": f"Bearer {room.tokens['Ada']}"}
    async with http.post(url, data=chunks(), headers=headers) as answer:
        assert await answer.json() == {"ok": True}


@pytest.mark.parametrize(("guesser", "guess"), [("192.0.2.1", "{code}"), ("192.0.2.2", "NONE1")])
def test_limits_fall_on_the_guesser_and_not_on_the_relay(servers, room, guesser, guess):
    """Wrong tokens are counted by the owner, and wrong codes by the relay."""
    client, path = {"X-Forwarded-For": guesser}, f"/api/rooms/{guess.format(code=room.code)}/view"
    for _ in range(limits.MISSES.burst + 20):
        servers[1].request("GET", path, token="wrong", headers=client)
    assert 429 in {room.request("GET", "view", headers=client)[0] for _ in range(2)}
    assert room.request("GET", "view", seat="Ada", headers=client)[0] == 200
    assert room.request("GET", "view")[0] == 200


@pytest.mark.parametrize("claim", ["192.0.2.3 0 " + "0" * 64, "", "é"])
def test_a_client_cannot_pose_as_a_server(servers, room, claim):
    room.server = servers[0]
    assert room.request("GET", "view", headers={hops.HEADER: claim})[0] == 421


def test_a_server_is_sought_where_it_advertises(servers, tmp_path):
    url = f"http://127.0.0.1:{(port := free_port())}"
    with Server(tmp_path, "--advertise", url, store=servers[0].store) as hidden:
        room = hidden.room()
        room.server = servers[0]
        status, answer = room.attempt("Ada", "start")
        assert (status, answer["error"]) == (503, "reconnect")
        assert f"{port} does not answer. Check its --advertise" in servers[0].log
