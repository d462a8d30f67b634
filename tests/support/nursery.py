"""Starts `parlour` as a fork of a process that has loaded it already.

The tests start hundreds of servers, and each would otherwise spend two seconds on its imports,
dictionaries and bots. A test that is about starting up gives its `Server` a `command`.
"""

import json
import os
import signal
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from random import Random
from threading import Lock

ONE_AT_A_TIME = Lock()


@cache
def _nursery():
    command = [sys.executable, "-c", f"from {__name__} import serve; serve()"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes)


def _ask(*request):
    with ONE_AT_A_TIME:
        print(json.dumps(request), file=_nursery().stdin, flush=True)
        return json.loads(_nursery().stdout.readline())


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, env, folder, log):
        self.pid, self.returncode = _ask("start", arguments, env, str(folder), str(log)), None

    def poll(self):
        if self.returncode is None:
            self.returncode = _ask("poll", self.pid)
        return self.returncode

    def wait(self, timeout=60):
        give_up = time.monotonic() + timeout
        while self.poll() is None:
            assert time.monotonic() < give_up, "the server did not stop"
            time.sleep(0.01)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _load():
    import parlour.cli.serve
    import parlour.server.serving
    from parlour.rooms.simulation import Simulation, party_of

    parlour.server.serving.warm_up()
    for game in ("kind-of", "if-you-were"):
        Simulation(party_of(game, 3, "normal", {"turns": 1}), Random(0)).finish()


def _become_parlour(arguments, env, folder, log):
    from parlour.cli import main

    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for stream in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
    os.chdir(folder)
    os.environ.update(env)
    main(arguments, prog_name="parlour")


def serve():
    _load()
    for line in sys.stdin:
        verb, *details = json.loads(line)
        if verb == "poll":
            ended, status = os.waitpid(details[0], os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if ended else None
        elif not (answer := os.fork()):
            _become_parlour(*details)  # This exits.
        print(json.dumps(answer), flush=True)
