import asyncio
import signal

from tests.support.postgres import PASSWORD
from tests.support.server import wait_until
from tests.support.sockets import Socket


def score(room):
    return room.view()["scores"]["Bo"]


def award(room, **fields):
    return room.attempt("Ada", "adjust", name="Bo", amount=1, **fields)


async def test_a_frozen_server_loses_its_rooms_and_wakes_to_relay_them(http, servers, room):
    owner, _ = servers
    room.act("Ada", "start")
    relayed = await Socket.open(http, room, "Bo")
    room.server = owner
    direct = await Socket.open(http, room, "Ada")
    room.server = servers[1]
    owner.process.send_signal(signal.SIGSTOP)
    try:
        # One request each: the relay waits, and repeats only what is safe to repeat.
        answers = await asyncio.gather(
            asyncio.to_thread(room.join, "Di"),
            asyncio.to_thread(room.request, "POST", "actions", {"type": "pause"}, "Ada"),
            asyncio.to_thread(room.join, "Eli", id="once"),
            asyncio.to_thread(award, room),
        )
        assert [status for status, _ in answers] == [504, 504, 200, 200]
        assert (await relayed.answer())["error"] == "reconnect"
        await direct.ws.send_json({"type": "end"})
        path = f"/api/rooms/{room.code}/view"
        asked_while_frozen = asyncio.create_task(asyncio.to_thread(owner.request, "GET", path))
        await asyncio.sleep(0.2)
    finally:
        owner.process.send_signal(signal.SIGCONT)
    assert (await asked_while_frozen)[1]["scores"]["Bo"] == 1
    assert (await direct.answer())["error"] in ("reconnect", "not_stored")
    room.server = owner
    view = room.view()
    assert (view["room"]["status"], len(view["players"]), score(room)) == ("playing", 4, 1)


async def test_a_graceful_stop_hands_rooms_over_at_once(http, postgres, servers, room):
    owner, _ = servers
    room.act("Ada", "start")
    relayed = await Socket.open(http, room, "Bo")
    assert owner.stop() == 0
    assert (await relayed.answer())["error"] == "reconnect"
    assert postgres.sql(owner.store, "SELECT count(*) FROM parlour_servers") == "1"
    assert award(room)[0] == 200
    room.server = owner.start()
    relayed = await Socket.open(http, room, "Bo")
    assert await asyncio.to_thread(owner.stop) == 0
    assert (await relayed.answer())["error"] == "reconnect"
    owner.start()


def test_without_the_database_actions_are_refused_until_it_returns(postgres, servers, room):
    room.act("Ada", "start")
    postgres.stop(crash=True)
    try:
        for room.server in servers:
            status, answer = award(room, id="once")
            assert (status, answer["error"]) == (503, "not_stored")
            assert room.server.request("GET", "/healthz")[0] == 503
    finally:
        postgres.start()
    for room.server in servers:
        wait_until(lambda: room.server.request("GET", "/healthz")[0] == 200)
    assert score(room) == 0
    for room.server in servers:
        assert award(room, id="once")[0] == 200
        assert PASSWORD not in room.server.log
    assert score(room) == 1
