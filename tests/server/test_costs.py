"""What one guest can cost: each address has its share, and the others do not notice."""

import json
import re
import resource
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from select import select
from types import SimpleNamespace
from urllib.request import urlopen

import pytest

from parlour.engine.bank import MOST_CORRECTIONS
from parlour.rooms import costs, keys
from parlour.rooms.receipts import Receipts
from parlour.rooms.snapshots import Snapshot, pack
from parlour.rooms.space import KB, MB
from parlour.server import limits
from parlour.server.workers import Workers
from parlour.store.sqlite import SqliteStore
from tests.support.postgres import free_port
from tests.support.server import HURRIED, Server, wait_until
from tests.support.sockets import Socket, frame, handshake
from tests.support.table import Table

# Shares that a test can fill in a moment.
SMALL_SHARES = """
from parlour.rooms import space
space.MEMORY_SHARE_MB, space.DISK_SHARE_MB = 8, 4
from parlour.cli import main
main()
"""


def guest(number):
    return {"X-Forwarded-For": f"198.51.100.{number}"}


def start(folder, *options, **more):
    port = free_port()
    server = Server(
        folder, "--trusted-proxy", "127.0.0.1", "--metrics-port", str(port), *options, **more
    )

    def held(what):
        with urlopen(f"http://127.0.0.1:{port}/metrics") as answer:
            return float(re.search(rf"^parlour_{what} (\S+)", answer.read().decode(), re.M)[1])

    server.held = held
    return server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = [sys.executable, "-c", SMALL_SHARES]
    with start(tmp_path_factory.mktemp("costs"), command=command) as server:
        yield server
        assert "Traceback" not in server.log


def words(count, length, seed):
    rng = Random(seed)
    return "\n".join(rng.randbytes(length // 2).hex() for _ in range(count)).encode()


def people(count, seed):
    rng = Random(seed)

    def name():
        return "".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=9))

    return json.dumps(
        [{"text": name(), "aliases": [name() for _ in range(50)]} for _ in range(count)]
    ).encode()


def upload(server, address, kind, data):
    room = server.room(names=["Ada"], headers=guest(address))
    status, answer = room.request("PUT", f"decks/{kind}", data, "Ada")
    return status, answer.get("error"), answer.get("message", "")


def test_decks_are_counted_by_their_bytes_in_memory_and_not_by_their_cards(server):
    before, answers = server.held("memory_bytes"), []
    while not answers or answers[-1][0] == 200:
        answers.append(upload(server, 1, "people", people(700, len(answers))))
        assert len(answers) < 5
    assert answers[-1][:2] == (429, "over_share")
    assert "memory (8 MB)" in answers[-1][2]
    assert 2 * MB < server.held("memory_bytes") - before < 8 * MB
    assert upload(server, 1, "words", b"one\ntwo\nthree")[0] == 200
    assert upload(server, 2, "people", people(700, 99))[0] == 200


def test_an_address_has_a_share_of_the_disk_and_a_deck_put_back_frees_its_memory(server):
    room, before = server.room(headers=guest(3)), server.held("disk_bytes")
    memory = server.held("memory_bytes")
    answers = [room.request("PUT", "decks/words", words(4500, 200, n), "Ada") for n in range(5)]
    assert [status for status, _ in answers] == [200, 200, 200, 429, 429]
    assert "disk (4 MB)" in answers[-1][1]["message"]
    assert server.held("disk_bytes") - before < 3 * MB
    room.request("DELETE", "decks/words", seat="Ada")
    wait_until(lambda: server.held("memory_bytes") < memory + 100 * KB)
    room.act("Ada", "start")


def test_an_address_has_a_share_for_its_rooms_too(server):
    def create(address):
        return server.request("POST", "/api/rooms", {"game": "kind-of"}, headers=guest(address))[0]

    playing = server.room(headers=guest(4))
    answers = [create(4) for _ in range(8 * MB // (costs.BLOCK * costs.UNPACKED))]
    assert (answers[0], answers[-1], create(5)) == (200, 429, 200)
    playing.act("Ada", "start")


def test_stalled_uploads_keep_nobody_elses_deck_or_printout_waiting(server):
    room = server.room(headers=guest(6))
    with ExitStack() as stalled:
        for _ in range(limits.MOST_JOBS_AN_ADDRESS):
            connection = HTTPConnection("127.0.0.1", server.port)
            stalled.callback(connection.close)
            headers = guest(6) | {"Authorization": f"Bearer {room.tokens['Ada']}"}
            path = f"/api/rooms/{room.code}/decks/words"
            connection.request("PUT", path, b"one\n", headers | {"Content-Length": "99999"})
        wait_until(lambda: room.request("POST", "decks/words", b"one", "Ada")[0] == 429)
        assert upload(server, 7, "words", b"one\ntwo\nthree")[0] == 200
        assert server.request("GET", "/api/print/kind-of", headers=guest(7))[1][:4] == b"%PDF"


def test_the_servers_own_deck_is_held_once_by_all_its_rooms(tmp_path):
    (tmp_path / "words.txt").write_bytes(words(20_000, 12, 0))
    with start(tmp_path, "--words", "words.txt") as server:
        rooms = [server.room(names=["Ada"]) for _ in range(101)]
        server.kill()
        server.start()
        assert {room.view("Ada")["room"]["decks"][0]["cards"] for room in rooms} == {20_000}
        assert server.held("memory_bytes") < 8 * MB
        assert sum(file.stat().st_size for file in tmp_path.glob("parlour.sqlite*")) < 4 * MB
        assert upload(server, 1, "words", b"one\ntwo\nthree")[0] == 200


def family_memory(pid):
    """Of every process that this one has started, and that those have."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    children = [child for task in tasks for child in (task / "children").read_text().split()]
    pages = sum(int(Path(f"/proc/{child}/statm").read_text().split()[1]) for child in children)
    return pages * resource.getpagesize() + sum(map(family_memory, children))


def test_printing_leaves_no_memory_behind(server):
    room, sizes = server.room(headers=guest(8)), []
    for seed in range(3):
        room.request("PUT", "decks/people", words(300, 20, seed), "Ada")
        assert room.request("GET", "print/if-you-were", seat="Ada")[0] == 200
        room.request("DELETE", "decks/people", seat="Ada")
        sizes.append(family_memory(server.process.pid))
    assert sizes[-1] < sizes[0] + 20 * MB


async def test_a_job_starts_from_nothing_of_the_servers(monkeypatch):
    monkeypatch.setattr(sys, "servers_secret", True, raising=False)
    job = partial(eval, "hasattr(__import__('sys'), 'servers_secret')")
    assert await Workers().run(job, "anybody", heavy=False) is False


def test_a_turn_can_only_be_corrected_so_often(describing):
    for _ in range(MOST_CORRECTIONS):
        describing.act("Ada", "award", to="Bo")
        if (answer := describing.attempt("Ada", "undo"))[0] != 200:
            break
    assert answer[1]["error"] == "too_many_corrections"
    describing.act("Ada", "give_up")


async def test_a_crowd_of_seats_cannot_flood_the_phones(http, server):
    room = server.room(names=[f"{number:032}" for number in range(80)], headers=guest(9))
    seats = list(room.tokens)
    phone = await Socket.open(http, room, seats[0])
    answers = [room.attempt(seats[n % 80], "pick_avatar", avatar=n % 39)[0] for n in range(600)]
    assert (set(answers[:100]), set(answers[-100:]) <= {200, 429}) == ({200}, True)
    assert answers[-100:].count(429) > 50
    assert "error" not in await phone.act("start")


def slow_phone(server, room, seat):
    """Small packets and a small window, as over real Wi-Fi: loopback swallows megabytes whole."""
    phone = socket.socket()
    phone.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
    phone.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    phone.settimeout(20)
    phone.connect(("127.0.0.1", server.port))
    phone.sendall(handshake(room))
    assert b" 101 " in phone.recv(4096)
    phone.sendall(frame(json.dumps({"type": "hello", "token": room.tokens[seat]}).encode()))
    return phone


async def test_a_long_games_writes_stay_small_and_its_view_reaches_a_slow_phone(tmp_path):
    table = Table("kind-of", players=0, start=False, turns=200)
    names = [f"{number}{'😀' * 31}" for number in range(3)]
    for name in names:
        table.join(name)
    table.room = table.room.with_member(names[0], key=keys.key_of("host"))
    table.do(names[0], "start")
    for _ in range(32):
        for _ in range(MOST_CORRECTIONS):
            table.do(names[0], "adjust", name=names[1], amount=1)
        table.do(names[0], "skip")
    before = Snapshot(table.room, Receipts(), 0)
    table.do(names[0], "adjust", name=names[1], amount=1)
    written = pack(Snapshot(table.room, before.receipts, 0), before)
    assert sum(map(len, written.parts.values())) < 12 * KB

    store = SqliteStore(tmp_path / "parlour.sqlite")
    await store.create(pack(before, None))
    await store.close()
    with Server(tmp_path) as server:
        room = SimpleNamespace(code=table.room.code, tokens={"Ada": "host"})
        with slow_phone(server, room, "Ada") as phone, phone.makefile("rb") as stream:
            size = int.from_bytes(stream.read(10)[2:])
            pause = server.request(
                "POST", f"/api/rooms/{room.code}/actions", {"type": "pause"}, "host"
            )
            assert (pause[0], size > limits.MOST_UNSENT_BYTES) == (200, True)
            assert len(json.loads(stream.read(size))["view"]["ledger"]) == 32 * MOST_CORRECTIONS
            later = b""
            while b'"paused":true' not in later:
                later += (piece := stream.read1())
                assert piece


def test_a_full_disk_at_start_up_is_explained(tmp_path):
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    command = [sys.executable, "-m", "parlour", "--port", "0", "--store", tmp_path / "rooms"]
    ran = subprocess.run(command, capture_output=True, text=True, preexec_fn=no_room, timeout=60)
    assert (ran.returncode, "Traceback" in ran.stderr) == (1, False)
    assert "disk is full" in ran.stderr


def test_running_out_of_files_is_logged_and_passes(tmp_path):
    with Server(tmp_path) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (64, 64))
        with ExitStack() as idle:
            for _ in range(100):
                idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            wait_until(lambda: "run out of open files" in server.log)
        wait_until(lambda: len(list(Path(f"/proc/{server.process.pid}/fd").iterdir())) < 40)
        server.room()


def test_an_address_cannot_hold_more_than_its_share_of_idle_connections(tmp_path):
    few = "from parlour.server import limits; limits.MOST_SOCKETS_AN_ADDRESS = 5"
    command = [sys.executable, "-c", f"{few}; from parlour.cli import main; main()"]
    with Server(tmp_path, command=command) as server, ExitStack() as idle:
        address = ("127.0.0.1", server.port)
        held = [idle.enter_context(socket.create_connection(address, 20)) for _ in range(9)]
        assert wait_until(lambda: len(cut := select(held, [], [], 0)[0]) >= 4 and len(cut)) == 4


def test_a_full_server_refuses_a_deck_as_a_limit_and_not_as_a_fault(tmp_path):
    deck = "\n".join(f"word {n} of many" for n in range(60_000)).encode()
    with Server(tmp_path, "--most-disk-mb", "1") as server:
        room = server.room()
        status, answer = room.request("PUT", "decks/words", deck, "Ada")
        assert (status, answer["error"]) == (429, "no_space")
        room.act("Ada", "start")


def test_a_room_stays_in_memory_for_an_upload_that_takes_minutes(tmp_path):
    with Server(tmp_path, command=[sys.executable, "-c", HURRIED]) as server:
        room, deck = server.room(), b"apple\npear\nplum"

        def slowly():
            yield deck[:1]
            for _ in range(3):
                server.pass_time()
            time.sleep(1.5)  # A room looks once a second at whether it is idle.
            yield deck[1:]

        line = HTTPConnection("127.0.0.1", server.port)
        headers = {"Authorization": f"Bearer {room.tokens['Ada']}"}
        line.request("PUT", f"/api/rooms/{room.code}/decks/words", slowly(), headers)
        assert line.getresponse().status == 200
        line.close()
