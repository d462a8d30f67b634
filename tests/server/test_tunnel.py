import os

import pytest

from tests.support.cloudflared import HASTY, LINK, stand_in
from tests.support.server import Server, wait_until

# Only ever a header's value, as cloudflared would send it.
DISTANT = {"X-Forwarded-For": "93.184.216.34"}


def tunnel(server, method="GET"):
    path = "/api/hosting" if method == "GET" else "/api/hosting/tunnel"
    status, answer = server.request(method, path, token=server.machine_key())
    assert status == 200, answer
    return answer["tunnel"]


def connect(server):
    tunnel(server, "PUT")
    (server.folder / "connect").touch()
    wait_until(lambda: tunnel(server)["state"] == "open")


def is_alive(folder):
    try:
        os.kill(int((folder / "pid").read_text()), 0)
    except ProcessLookupError:
        return False
    return True


@pytest.fixture
def server(tmp_path):
    env = stand_in(tmp_path) | {"TUNNEL_NAME": "the-hosts-own"}
    with Server(tmp_path, command=HASTY, env=env) as server:
        yield server
        server.stop()
        assert "Traceback" not in server.log


def test_share_offers_the_link_to_everyone_and_ends_it_with_the_server(tmp_path):
    (tmp_path / "connect").touch()
    with Server(tmp_path, "--share", command=HASTY, env=stand_in(tmp_path)) as server:
        assert f"open at {LINK}/" in server.log
        assert server.request("GET", "/api/addresses")[1] == {"urls": [f"{LINK}/"], "lan": False}
        assert server.request("GET", "/healthz", headers={"Origin": LINK})[0] == 200
        assert server.stop() == 0
    assert not is_alive(tmp_path)


def test_the_link_is_held_back_until_it_works_and_two_taps_make_one_tunnel(server, tmp_path):
    for _ in range(2):
        assert tunnel(server, "PUT")["state"] == "opening"
    wait_until((tmp_path / "variables").exists)
    assert len(server.room().code) == 8
    assert tunnel(server)["link"] is None
    connect(server)
    assert tunnel(server)["link"] == f"{LINK}/"
    (asked,) = (tmp_path / "asked").read_text().splitlines()
    assert f"--protocol http2 --url http://127.0.0.1:{server.port}" in asked
    assert asked.startswith("tunnel --config ")
    assert (tmp_path / "settings").read_text() == ""
    assert "TUNNEL_NAME" not in (tmp_path / "variables").read_text()

    assert tunnel(server, "DELETE")["state"] == "closed"
    assert not is_alive(tmp_path)
    assert len(server.room().code) == 4


def test_a_short_code_opens_from_the_internet_only_with_its_invitation(server):
    room = server.room()
    connect(server)
    assert room.join("Di", DISTANT)[0] == 404
    assert room.request("GET", "view", headers=DISTANT)[0] == 404
    assert room.join("Di", DISTANT | {"X-Room-Invitation": room.invitation})[0] == 200
    assert room.request("GET", "view", seat="Di", headers=DISTANT)[0] == 200
    assert room.join("Nearby")[0] == 200
    assert server.room().join("Di", DISTANT)[0] == 200
    assert server.request("GET", "/api/addresses")[1] == {"urls": [server.url], "lan": True}
    assert server.request("GET", "/api/addresses", headers=DISTANT)[1]["urls"] == [f"{LINK}/"]


def test_its_death_is_noticed_and_it_can_be_opened_again(server, tmp_path):
    connect(server)
    (tmp_path / "die").touch()
    wait_until(lambda: tunnel(server)["state"] == "closed")
    assert "has stopped (the edge hung up)" in tunnel(server)["problem"]["message"]
    assert "the edge hung up" in server.log
    connect(server)
    assert tunnel(server)["problem"] is None


def test_no_guest_can_open_it_and_nobody_can_stop_a_plain_server(server, tmp_path):
    page = {"Origin": server.url.rstrip("/")}
    for token in (None, "", server.room().tokens["Ada"]):
        for method, path in (
            ("GET", ""),
            ("DELETE", ""),
            ("PUT", "/tunnel"),
            ("DELETE", "/tunnel"),
        ):
            assert server.request(method, f"/api/hosting{path}", None, token, page)[0] == 401
    assert not (tmp_path / "asked").exists()
    assert server.request("DELETE", "/api/hosting", token=server.machine_key())[0] == 409
