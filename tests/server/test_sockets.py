import asyncio
import json
from contextlib import suppress

import aiohttp
import pytest

from parlour.server import limits
from tests.support.sockets import Socket, frame, handshake


async def test_every_device_is_kept_up_to_date(http, describing):
    seats = ("Ada", "Bo", None)
    ada, bo, _ = sockets = [await Socket.open(http, describing, seat) for seat in seats]
    await ada.act("place", tile="pink", section="definitely")
    await ada.act("place", tile="big", section="not")
    assert (await bo.act("guess", text="qqqq"))["verdict"] == "wrong"
    assert (await bo.act("guess", text=describing.word))["verdict"] == "right"
    for seat, socket in zip(seats, sockets, strict=True):
        await socket.until(lambda view: view["scores"]["Bo"] == 1)
        assert socket.view == describing.view(seat)


async def test_a_tile_is_sent_alone_and_not_with_the_whole_board(http, describing):
    describing.act("Ada", "place", tile="pink", section="not")
    bo = await Socket.open(http, describing, "Bo")
    describing.act("Ada", "place", tile="big", section="not")
    message = await bo.receive()
    assert message.keys() == {"now", "add"}
    assert message["add"] == {"board": [{"tile": "big", "section": "not"}]}


async def test_k6_of_two_right_guesses_at_once_only_the_first_scores(http, describing):
    sockets = [await Socket.open(http, describing, seat) for seat in ("Bo", "Cy")]
    guess = {"text": describing.word, "prompt": sockets[0].view["prompt"]}
    acks = await asyncio.gather(*(socket.act("guess", **guess) for socket in sockets))
    assert sorted(ack.get("verdict") or ack["error"] for ack in acks) == ["right", "too_late"]
    assert sum(describing.view()["scores"].values()) == 2


async def test_a_malformed_message_is_answered_and_the_connection_goes_on(http, describing):
    bo = await Socket.open(http, describing, "Bo")
    await bo.ws.send_str("{nonsense")
    assert (await bo.answer())["error"] == "bad_request"
    ack = await bo.act("guess", id="mine")
    assert (ack["id"], ack["error"]) == ("mine", "bad_request")
    await bo.ws.send_json({"type": "ping"})
    assert (await bo.receive()).keys() == {"now"}


async def test_a_message_in_fragments_is_read_whole(server, describing):
    reader, writer = await _raw_socket(server, describing, "Bo")
    message = json.dumps({"id": "split", "type": "guess", "text": "qqqq"}).encode()
    writer.write(frame(message[:9], first=0x01) + frame(message[9:], first=0x80))
    await asyncio.wait_for(reader.readuntil(b'"verdict":"wrong"'), 20)
    writer.close()
    assert describing.view()["feed"][0]["text"] == "qqqq"


async def test_a_tv_cannot_act(http, describing):
    tv = await Socket.open(http, describing)
    assert (await tv.act("guess", text="qqqq"))["error"] == "bad_token"


async def test_a_bad_token_is_told_so_and_sees_nothing(http, describing):
    describing.tokens["Eve"] = "nonsense"
    eve = await Socket.open(http, describing, "Eve")
    assert await eve.receive() is None
    assert [message["error"] for message in eve.received] == ["bad_token"]


async def test_a_removed_player_is_disconnected(http, describing):
    cy = await Socket.open(http, describing, "Cy")
    describing.act("Ada", "remove", name="Cy")
    assert (await cy.answer())["error"] == "bad_token"


async def test_a_page_from_elsewhere_cannot_connect(http, describing):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        await Socket.open(http, describing, "Bo", origin="http://elsewhere.test")
    assert refusal.value.status == 403


async def test_an_oversized_message_closes_only_that_connection(http, describing):
    bo, cy = [await Socket.open(http, describing, seat) for seat in ("Bo", "Cy")]
    await bo.ws.send_str("x" * (limits.MOST_MESSAGE_BYTES + 1))
    while await bo.receive():
        pass
    assert (await cy.act("guess", text="qqqq"))["verdict"] == "wrong"


async def test_a_flood_hurts_only_its_sender(http, describing):
    bo, cy = [await Socket.open(http, describing, seat) for seat in ("Bo", "Cy")]
    with suppress(ConnectionError):
        for _ in range(20 * limits.MESSAGES.burst):
            await bo.ws.send_json({"type": "ping"})
    while await bo.receive():
        pass
    assert len(bo.received) < 10 * limits.MESSAGES.burst
    assert (await cy.act("guess", text="qqqq"))["verdict"] == "wrong"


async def test_a_seat_has_only_so_many_connections(http, describing):
    sockets = [
        await Socket.open(http, describing, "Bo") for _ in range(limits.MOST_SOCKETS_A_SEAT + 1)
    ]
    assert [socket.view is None for socket in sockets].count(True) == 1


async def test_a_device_that_never_reads_is_dropped_and_the_room_goes_on(server):
    room = server.room(names=[f"{number:02}{'😀' * 30}" for number in range(79)])
    reader, writer = await _raw_socket(server, room, next(iter(room.tokens)))
    writer.transport.pause_reading()
    # Each leaving sends the whole list of players, 13 KB: in all, more than any buffer.
    for _ in range(700):
        room.join("Flo")
        room.act("Flo", "leave")
    writer.transport.resume_reading()
    with suppress(ConnectionResetError):
        assert len(await asyncio.wait_for(reader.read(), 20)) < 700 * 12_000
    writer.close()


async def _raw_socket(server, room, seat):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(handshake(room))
    await reader.readuntil(b"\r\n\r\n")
    writer.write(frame(json.dumps({"type": "hello", "token": room.tokens[seat]}).encode()))
    await reader.readuntil(b'"view"')
    return reader, writer
