from pathlib import Path

from tools.client_types import protocol


def test_the_clients_types_are_the_servers():
    written = (Path(__file__).parents[1] / "web/src/protocol.ts").read_text()
    assert written == protocol() + "\n", "run `make protocol`"
