import os
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.support.cloudflared import HASTY, LINK, stand_in
from tests.support.server import Server


def refusal(folder, *options, env=None, command=(sys.executable, "-m", "parlour")):
    command = [*command, "--host", "127.0.0.1", "--port", "0"]
    ran = subprocess.run(
        [*command, "--store", folder / "other.sqlite", *options],
        capture_output=True,
        text=True,
        env=os.environ | (env or {}),
        timeout=60,
    )
    assert ran.returncode != 0
    assert "Traceback" not in ran.stderr
    return ran.stderr.splitlines()[-1]


def test_it_prints_the_address_and_a_qr_code(server):
    assert f"open at {server.url}" in server.log
    assert "█ ▄▄▄▄▄ █" in server.log


def test_the_qr_code_survives_a_pipe_with_an_old_encoding(tmp_path):
    with Server(tmp_path, env={"PYTHONIOENCODING": "cp1252"}) as server:
        assert "█ ▄▄▄▄▄ █" in server.log


@pytest.mark.parametrize(
    ("script", "remedy"),
    [
        (None, "brew install cloudflared"),
        ("echo 'no route to https://api.trycloudflare.com'; exit 1", "no route"),
        (
            f"echo 'INF {LINK}'; echo '1Z ERR port 7844 is shut'; echo 'INF Bye'",
            "(port 7844 is shut)",
        ),
    ],
)
def test_share_says_why_there_is_no_link(tmp_path, script, remedy):
    env = stand_in(tmp_path, script) if script else {"PATH": str(tmp_path)}
    assert remedy in refusal(tmp_path, "--share", command=HASTY, env=env)


def test_a_busy_port_gets_a_remedy(server, tmp_path):
    assert f"--port {server.port + 1}" in refusal(tmp_path, "--port", str(server.port))


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        (["--store", "mysql://ada:secret@127.0.0.1/db"], "not mysql://."),
        (["--store", os.curdir], "Choose another --store"),
        (["--public-url", "example.org"], "https://example.org/"),
        (["--trusted-proxy", "nginx"], "--trusted-proxy"),
    ],
)
def test_a_bad_option_gets_a_remedy(tmp_path, options, remedy):
    assert remedy in refusal(tmp_path, *options)


def test_options_come_from_the_environment_too(tmp_path):
    with Server(tmp_path, env={"PARLOUR_PUBLIC_URL": "https://example.org/games"}) as server:
        assert server.request("GET", "/api/addresses")[1]["urls"] == ["https://example.org/games/"]


def test_metrics_are_served_on_their_own_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with Server(tmp_path, "--metrics-port", str(port)) as server:
        server.room()
        with urlopen(f"http://127.0.0.1:{port}/metrics") as response:
            assert "parlour_rooms 1.0" in response.read().decode()
