import os
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.support.server import Server, wait_until

LINK = "https://some-random-words.trycloudflare.com"


def refusal(folder, *options, env=None):
    command = [sys.executable, "-m", "parlour", "--host", "127.0.0.1", "--port", "0"]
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


def stand_in_cloudflared(folder, script):
    program = folder / "cloudflared"
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    return {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


def test_it_prints_the_address_and_a_qr_code(server):
    assert f"open at {server.url}" in server.log
    assert "█ ▄▄▄▄▄ █" in server.log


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


def test_share_offers_the_tunnels_link_and_stops_it_again(tmp_path):
    script = f'echo "$@" > asked; trap "touch stopped; exit" TERM; echo "INF |  {LINK}  |" >&2'
    env = stand_in_cloudflared(tmp_path, f"{script}\nfor _ in $(seq 600); do sleep 0.1; done")
    with Server(tmp_path, "--share", env=env) as server:
        assert f"open at {LINK}/" in server.log
        assert server.request("GET", "/api/addresses")[1] == {"urls": [f"{LINK}/"], "lan": False}
        assert server.request("GET", "/healthz", headers={"Origin": LINK})[0] == 200
        assert f"--url http://127.0.0.1:{server.port}" in (tmp_path / "asked").read_text()
        server.stop()
    assert wait_until((tmp_path / "stopped").exists)


def test_share_says_how_to_get_cloudflared(tmp_path):
    assert "brew install cloudflared" in refusal(tmp_path, "--share", env={"PATH": str(tmp_path)})


def test_share_repeats_why_cloudflared_failed(tmp_path):
    env = stand_in_cloudflared(tmp_path, "echo 'no route to https://api.trycloudflare.com'; exit 1")
    assert "no route" in refusal(tmp_path, "--share", env=env)


def test_metrics_are_served_on_their_own_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with Server(tmp_path, "--metrics-port", str(port)) as server:
        server.room()
        with urlopen(f"http://127.0.0.1:{port}/metrics") as response:
            assert "parlour_rooms 1.0" in response.read().decode()
