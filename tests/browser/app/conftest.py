import sys
from contextlib import ExitStack

import pytest

from tests.support.server import Server

IMPATIENT = """
from parlour.cli import main
from parlour.rooms import play, presence
presence.PRESENT_SECONDS, play.IDLE_MS = 1, {idle_seconds} * 1000
main()
"""


@pytest.fixture
def impatient(tmp_path, client):
    """Starts a server at which one is away after a second, since a minute is too long to wait."""
    with ExitStack() as servers:

        def start(idle_seconds):
            command = [sys.executable, "-c", IMPATIENT.format(idle_seconds=idle_seconds)]
            return servers.enter_context(Server(tmp_path, "--static", str(client), command=command))

        yield start
