import aiohttp
import pytest

from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
def describing(server):
    """A game of Kind Of in which Ada is describing `room.word`."""
    room = server.room()
    room.act("Ada", "start")
    room.act("Ada", "turn_card")
    room.word = room.view("Ada")["card"][0]
    room.act("Ada", "choose", word=room.word)
    return room
