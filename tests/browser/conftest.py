"""Real Chromium and a real server, at a made-up host: `localhost` hides what a LAN breaks."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.devices import Devices, build_client, launch_chromium
from tests.support.server import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """The client, built from the source as it stands."""
    return build_client(tmp_path_factory.mktemp("client"))


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture
def serve(tmp_path: Path, client):
    """Starts a server with further options."""
    servers = []

    def start(*options):
        servers.append(Server(tmp_path, "--static", str(client), *options).start())
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
        assert "Traceback" not in server.log


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def devices(browser):
    devices = Devices(browser)
    yield devices
    devices.close()
    assert devices.faults == []
