"""A real `parlour serve` process on loopback, and a small HTTP client for it."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.request import Request, urlopen
from uuid import uuid4

from tests.support.nursery import Forked

# A server whose time a test can move on: SIGUSR1 by a minute of absence, SIGUSR2 by an hour.
HURRIED = """
import signal, time
hours, now = [0], time.time
time.time = lambda: now() + 3601 * hours[0]
from parlour.cli import main
from parlour.rooms.clock import uptime

def pass_time(number, frame):
    uptime.__self__._seconds += 61
    hours[0] += number == signal.SIGUSR2
    print("Time has passed", flush=True)

signal.signal(signal.SIGUSR1, pass_time)
signal.signal(signal.SIGUSR2, pass_time)
main()
"""


def wait_until(condition, seconds=20):
    """The first true value of `condition()`."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, "waited in vain"
        time.sleep(0.02)
    return value


class Server:
    def __init__(self, folder: Path, *options, store=None, env=None, command=None):
        self.store = str(store or folder / "parlour.sqlite")
        self.options, self.env = options, os.environ | (env or {})
        self.command = command or [sys.executable, "-m", "parlour"]
        # Benchmarks use this class too, and must measure a server as people start it.
        self._may_fork = "PYTEST_CURRENT_TEST" in os.environ and not (command or env)
        self.folder, self.port, self.process = folder, 0, None
        self._log = folder / f"server-{uuid4().hex}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    @property
    def log(self):
        return self._log.read_text("utf-8")

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def command_line(self):
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--store", self.store]
        return [*self.command, "serve", *where, *self.options]

    def _launch(self, log):
        line = self.command_line()
        if self._may_fork:
            return Forked(line[len(self.command) :], self.env, self.folder, self._log)
        streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
        return subprocess.Popen(line, env=self.env, cwd=self.folder, **streams)

    def start(self):
        """After a stop, it comes back on the same port."""
        with self._log.open("a") as log:
            written = log.tell()
            self.process = self._launch(log)

        def announced():
            output = self._log.read_bytes()[written:].decode(errors="replace")
            assert self.process.poll() is None, output
            return "Ctrl+C" in output and re.search(r"Listening on \S+:(\d+)", output)

        self.port = int(wait_until(announced, 60)[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(20)

    def pass_time(self, *, an_hour=False):
        """Only for a server whose command runs `HURRIED`."""
        before = self.log.count("Time has passed")
        self.process.send_signal(signal.SIGUSR2 if an_hour else signal.SIGUSR1)
        wait_until(lambda: self.log.count("Time has passed") > before)

    def request(self, method, path, body=None, token=None, headers=None):
        """The status, and the answer as JSON where it is JSON."""
        headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(method, path, data, headers)
            response = connection.getresponse()
            answer = response.read()
        finally:
            connection.close()
        is_json = response.headers.get_content_type() == "application/json"
        return response.status, json.loads(answer) if is_json else answer

    def machine_key(self):
        """What a browser on the server's own machine is given."""
        page = {"Origin": self.url.rstrip("/")}
        side_door = self.request("POST", "/api/own-machine", headers=page)[1]["url"]
        with urlopen(Request(side_door, headers=page)) as answer:
            return json.load(answer)["key"]

    def room(self, game="kind-of", names=("Ada", "Bo", "Cy"), **options):
        return HttpRoom(self, game, names, options)


class DoubleClicked(Server):
    """Started with no options. Its browser only notes what it is asked to show."""

    def __init__(self, folder, command, port=0, env=None):
        browser = folder / "xdg-open"
        browser.write_text(f'#!/bin/sh\necho "$1$LD_LIBRARY_PATH" >> "{folder}/shown"\n')
        browser.chmod(0o755)
        settings = {"HOST": "127.0.0.1", "PORT": str(port), "STORE": str(folder / "parlour.sqlite")}
        own = {f"PARLOUR_{name}": value for name, value in settings.items()}
        own |= {"PATH": str(folder), "LD_LIBRARY_PATH": ""}
        super().__init__(folder, command=command, env=own | (env or {}))

    def command_line(self):
        return self.command

    def shown(self):
        return (
            (self.folder / "shown").read_text().split() if (self.folder / "shown").exists() else []
        )

    def click_again(self):
        return subprocess.check_output(self.command, env=self.env, text=True, timeout=60)


class HttpRoom:
    """A room played over HTTP. The first name hosts."""

    def __init__(self, server, game, names, options):
        """A first name of None is a TV's. `headers` go with every request."""
        self.server, self.headers = server, options.pop("headers", {})
        body = {"game": game, "name": names[0], **options}
        status, made = server.request("POST", "/api/rooms", body, headers=self.headers)
        assert status == 200, made
        self.invitation = made["invitation"]
        self.code, self.tokens = made["code"], {names[0] or "TV": made["token"]}
        for name in names[1:]:
            assert self.join(name)[0] == 200

    def request(self, method, path, body=None, seat=None, headers=None):
        path = f"/api/rooms/{self.code}/{path}"
        headers = self.headers | (headers or {})
        return self.server.request(method, path, body, seat and self.tokens[seat], headers)

    def join(self, name, headers=None, **more):
        status, answer = self.request("POST", "seats", {"name": name, **more}, headers=headers)
        if status == 200:
            self.tokens[answer["name"]] = answer["token"]
        return status, answer

    def view(self, seat=None):
        """Without `now`, so that two views can be compared."""
        status, view = self.request("GET", "view", seat=seat)
        assert status == 200, view
        del view["now"]
        return view

    def attempt(self, seat, kind, **fields):
        return self.request("POST", "actions", {"id": uuid4().hex, "type": kind, **fields}, seat)

    def act(self, seat, kind, **fields):
        status, answer = self.attempt(seat, kind, **fields)
        assert status == 200, answer
        return answer

    def who_may(self, kind):
        return [seat for seat in self.tokens if kind in self.view(seat)["actions"]]
