import pytest

from tests.server.conftest import http  # noqa: F401 - a fixture
from tests.support.postgres import database, postgres  # noqa: F401 - fixtures
from tests.support.server import Server


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):  # noqa: F811
    """Two on one database, behind a proxy on loopback."""
    folder, store = tmp_path_factory.mktemp("cluster"), postgres.new_database()
    proxy = ("--trusted-proxy", "127.0.0.1")
    with Server(folder, *proxy, store=store) as one, Server(folder, *proxy, store=store) as two:
        yield one, two
        assert "Traceback" not in one.log + two.log


@pytest.fixture
def room(servers):
    """Run by the first server, and played through the second."""
    room = servers[0].room()
    room.server = servers[1]
    return room
