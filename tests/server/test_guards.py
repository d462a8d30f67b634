import socket
from ipaddress import ip_network
from pathlib import Path
from urllib.request import urlopen

import pytest

from parlour.rooms import rates
from parlour.server import limits
from parlour.server.addresses import client_address, rank_addresses
from tests.support.server import Server


def test_tokens_and_passwords_are_neither_stored_nor_logged(server):
    room = server.room()
    room.request("PUT", "password", {"password": "correct horse"}, "Ada")
    with socket.create_connection(("127.0.0.1", server.port)) as raw:
        raw.sendall(f"GET / HTTP/1.1\r\nAuthorization Bearer {room.tokens['Bo']}\r\n\r\n".encode())
        assert b" 400 " in raw.recv(100)
    kept = b"".join(file.read_bytes() for file in Path(server.store).parent.iterdir())
    assert b"Ada" in kept
    for secret in (*room.tokens.values(), "correct horse"):
        assert secret.encode() not in kept


def test_every_answer_has_a_strict_policy(server):
    with urlopen(f"{server.url}healthz") as response:
        policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
def test_other_origins_are_refused(server, origin):
    body, headers = {"game": "kind-of"}, {"Origin": origin}
    assert server.request("POST", "/api/rooms", body, headers=headers)[1]["error"] == "bad_origin"


@pytest.mark.parametrize("path", ["/assets/..%2F..%2Fapp.py", "/assets/../app.py", "/metrics"])
def test_only_the_client_is_served(server, path):
    assert server.request("GET", path)[0] == 404


def guess_codes(server, headers=lambda number: None):
    path = "/api/rooms/AAAA/view"
    tries = range(limits.MISSES.burst + 30)
    return [server.request("GET", path, headers=headers(number))[0] for number in tries]


def test_guessing_codes_is_limited_but_seated_players_play_on(tmp_path):
    with Server(tmp_path) as server:
        room = server.room()
        forged = guess_codes(server, lambda n: {"X-Forwarded-For": f"198.51.100.{n % 250}"})
        assert (forged[0], 429 in forged) == (404, True)
        assert [room.request("GET", "view")[0] for _ in range(3)].count(429) >= 1
        room.act("Ada", "start")


def test_behind_a_trusted_proxy_each_client_has_its_own_limits(tmp_path):
    with Server(tmp_path, "--trusted-proxy", "127.0.0.1") as server:
        assert 429 in guess_codes(server, lambda _: {"X-Forwarded-For": "198.51.100.1"})
        other = {"X-Forwarded-For": "198.51.100.2"}
        assert server.request("GET", "/api/rooms/AAAA/view", headers=other)[0] == 404


def test_a_server_holds_only_so_many_rooms(tmp_path):
    with Server(tmp_path, "--most-rooms", "1") as server:
        server.room()
        assert (
            server.request("POST", "/api/rooms", {"game": "kind-of"})[1]["error"] == "server_full"
        )


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("203.0.113.9", ["198.51.100.1"], "203.0.113.9"),
        ("10.0.0.1", ["192.0.2.66, 198.51.100.1"], "198.51.100.1"),
        ("::ffff:10.0.0.1", ["198.51.100.1", "10.0.0.2"], "198.51.100.1"),
        ("10.0.0.1", ["nonsense"], "10.0.0.1"),
        ("2001:db8::1:2:3:4", [], "2001:db8::/64"),
    ],
)
def test_a_forwarded_address_is_believed_only_from_a_proxy(peer, forwarded, client):
    assert client_address(peer, forwarded, [ip_network("10.0.0.0/8")]) == client


def test_the_wifi_address_is_offered_before_a_vpn_or_docker():
    found = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("utun3", "10.8.0.2")]
    found += [("eth1", "169.254.3.3"), ("wlan0", "10.0.0.7")]
    assert rank_addresses(found, routed="10.8.0.2") == ["10.0.0.7", "10.8.0.2", "172.17.0.1"]


def test_a_bucket_refills_with_time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(rates, "monotonic", lambda: now[0])
    bucket = rates.Bucket(rates.Rate(2, 1, "things"))
    assert [bucket.take() for _ in range(3)] == [True, True, False]
    now[0] = 100
    assert [bucket.take() for _ in range(3)] == [True, True, False]
