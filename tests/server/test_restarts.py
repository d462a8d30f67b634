import pytest

from tests.support.server import Server, wait_until
from tests.support.sockets import Socket


def clock(room):
    return room.request("GET", "view", seat="Ada")[1]["now"]


@pytest.mark.parametrize("stop", [Server.kill, Server.stop])
def test_t3_a_room_resumes_whole_with_its_clock_where_it_stood(server, describing, stop):
    first = describing.attempt("Bo", "guess", text=describing.word, id="before")
    stood = wait_until(lambda: (now := clock(describing)) > 3000 and now)
    views = [describing.view(seat) for seat in describing.tokens]
    stop(server)
    server.start()
    # A running clock is stored once a second, and did not run while the server started.
    assert stood - 2500 < clock(describing) < stood + 2500
    assert describing.attempt("Bo", "guess", text=describing.word, id="before") == first
    assert [describing.view(seat) for seat in describing.tokens] == views


async def test_a_graceful_stop_tells_devices_to_reconnect(http, server, describing):
    bo = await Socket.open(http, describing, "Bo")
    assert server.stop() == 0
    assert (await bo.answer())["error"] == "reconnect"
    server.start()


def test_bots_go_on_playing_after_a_restart(server):
    room = server.room(names=["Ada"], bots=2, start=True)
    server.kill()
    server.start()
    assert wait_until(lambda: room.view("Ada")["board"], 40)


def test_a_deadline_ends_the_turn_by_itself(server):
    room = server.room(settings={"seconds": 5})
    room.act("Ada", "start")
    room.act("Ada", "turn_card")
    assert wait_until(lambda: room.view()["recap"])[0]["ending"] == "time_up"
