"""A real PostgreSQL of the tests' own, on loopback."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from random import SystemRandom
from uuid import uuid4

import pytest

from tests.support.server import wait_until

ROOT = Path(__file__).parents[2]
PASSWORD = "sesame-7c1f"


def free_port():
    """Below the ports that outgoing connections are given, one of which could take it first."""
    while True:
        port = SystemRandom().randrange(20_000, 32_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda p: float(p.parent.name))
    places = [*debian[::-1], os.environ["PATH"], ROOT / ".tools/postgres/bin"]
    initdb = shutil.which("initdb", path=os.pathsep.join(map(str, places)))
    assert initdb, "PostgreSQL is not installed. `make test` installs it."
    return Path(initdb).resolve().parent


class Postgres:
    def __init__(self, *, fsync=False):
        self.port, self.process, self._fsync = free_port(), None, fsync

    def __enter__(self):
        # Not pytest's folder, which only its owner can enter.
        self._folder, self._programs = Path(tempfile.mkdtemp(prefix="parlour-")), _programs()
        self._identity = {}
        if os.getuid() == 0:
            self._give_up_root()
        (self._folder / "password").write_text(PASSWORD)
        (self._folder / "password").chmod(0o644)
        self._run(
            *("initdb", "--pgdata=data", "--username=parlour", "--pwfile=password"),
            *("--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync"),
        )
        return self.start()

    def _give_up_root(self):
        """PostgreSQL refuses to run as root."""
        nobody = pwd.getpwnam("nobody")
        self._identity = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
        closed = [folder for folder in self._programs.parents if not folder.stat().st_mode & 0o001]
        assert not closed, f"Only root can enter {closed[0]}. Install PostgreSQL outside it."

    def __exit__(self, *error):
        self.stop(crash=True)
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments, check=True):
        command = [self._programs / program, *arguments]
        done = subprocess.run(
            command, cwd=self._folder, capture_output=True, text=True, **self._identity
        )
        assert not (check and done.returncode), done.stderr
        return done

    def start(self):
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": self._fsync,
        }
        log = self._folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                [self._programs / "postgres", "-D", "data"]
                + [f"--{name}={value}" for name, value in settings.items()],
                cwd=self._folder,
                stdout=output,
                stderr=output,
                **self._identity,
            )

        def is_ready():
            assert self.process.poll() is None, log.read_text()
            return self._run("pg_isready", "-d", self.main_url(), check=False).returncode == 0

        wait_until(is_ready, 60)
        return self

    def stop(self, *, crash=False):
        """After a crash it recovers from its log."""
        self.process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
        self.process.wait(60)

    def main_url(self):
        return f"postgresql://parlour:{PASSWORD}@127.0.0.1:{self.port}/postgres"

    def sql(self, url, statement):
        options = ["--no-psqlrc", "--tuples-only", "--no-align", "--command", statement]
        return self._run("psql", *options, url).stdout.strip()

    def dump(self, url):
        """Every table's definition and rows, without the lines that differ from dump to dump."""
        lines = self._run("pg_dump", url).stdout.splitlines()
        return [line for line in lines if not line.startswith(("\\restrict", "\\unrestrict"))]

    def restore(self, dump: bytes):
        """Load `dump` into the main database, and return its URL."""
        url, script = self.main_url(), self._folder / "dump.sql"
        script.write_bytes(dump)
        script.chmod(0o644)
        self._run("psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", f"--file={script}", url)
        return url

    def new_database(self):
        """A schema stands in for one, which would take hundreds of files."""
        name = f"test_{uuid4().hex}"
        self.sql(self.main_url(), f"CREATE SCHEMA {name}")
        return f"{self.main_url()}?options=-csearch_path%3D{name}"


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def database(postgres):
    """The URL of an empty one."""
    return postgres.new_database()
