"""An HTTPS link for friends elsewhere, through the host's own `cloudflared`."""

import asyncio
import logging
import os
import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour.engine.errors import Refusal
from parlour.languages import Sentence

log = logging.getLogger(__name__)

# Its error messages name api.trycloudflare.com, which is not the link.
LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
CONNECTED = "Registered tunnel connection"
NO_ERROR = re.compile(r"^$|\b(DBG|INF|WRN) |Configuration file .* was empty")
LONGEST_ERROR = 300
CONNECT_SECONDS = 45
# Whoever tries the link before its name exists is told so by their router for half an hour.
SETTLE_SECONDS = 5
# A program that was installed after Parlour started is not on its PATH.
USUAL_FOLDERS = (
    *("/opt/homebrew/bin", "/usr/local/bin"),
    *(r"%ProgramFiles(x86)%\cloudflared", r"%ProgramFiles%\cloudflared"),
    r"%LocalAppData%\Microsoft\WinGet\Links",
)
RELEASES = "https://github.com/cloudflare/cloudflared/releases"
INSTALL_COMMANDS = {
    "darwin": "brew install cloudflared",
    "win32": "winget install Cloudflare.cloudflared",
}


def find_cloudflared() -> str | None:
    usual = filter(os.path.isabs, map(os.path.expandvars, USUAL_FOLDERS))
    return shutil.which("cloudflared", path=os.pathsep.join([*os.get_exec_path(), *usual]))


@asynccontextmanager
async def _cloudflared(program: str, local_url: str) -> AsyncIterator[asyncio.StreamReader]:
    """The host's own settings for it would override ours, and could publish another service."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        (no_settings := Path(folder, "config.yml")).touch()
        process = await asyncio.create_subprocess_exec(
            *(program, "tunnel", "--config", str(no_settings), "--no-autoupdate"),
            *("--protocol", "http2"),  # The usual one needs UDP, which many networks block.
            *("--url", local_url.rstrip("/")),
            env={name: v for name, v in os.environ.items() if not name.startswith("TUNNEL_")},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        assert process.stdout is not None
        try:
            yield process.stdout
        finally:
            with suppress(ProcessLookupError):
                process.kill()  # Asked nicely, it would serve its guests for 30 seconds more.
            await process.wait()


class Tunnel:
    def __init__(self) -> None:
        self.link: str | None = None
        """Set only while guests can use it."""
        self.problem: Refusal | None = None
        """Why the last one ended, unless it was closed."""
        self._task: asyncio.Task[None] | None = None
        self._settled = asyncio.Event()
        self._last_error = ""

    @property
    def is_running(self) -> bool:
        """Requests may come through it before its link is shown."""
        return self._task is not None and not self._task.done()

    def start(self, local_url: str) -> None:
        if self.is_running:
            return
        if (program := find_cloudflared()) is None:
            raise Refusal(
                "no_cloudflared",
                darwin=INSTALL_COMMANDS["darwin"],
                win32=INSTALL_COMMANDS["win32"],
                releases=RELEASES,
            )
        self.problem, self._last_error = None, ""
        self._settled.clear()
        self._task = asyncio.create_task(self._run(program, local_url))

    async def wait_for_link(self) -> None:
        await self._settled.wait()
        if self.problem:
            raise self.problem

    async def close(self) -> None:
        self.problem = None
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _run(self, program: str, local_url: str) -> None:
        try:
            try:
                async with _cloudflared(program, local_url) as output:
                    await self._follow(output)
            except OSError as error:  # This includes running out of time.
                self._last_error = error.strerror or self._last_error
            self.problem = self._explain()
            if self.link:
                log.error(self.problem.message)
        finally:
            self.link = None
            self._settled.set()

    async def _follow(self, output: asyncio.StreamReader) -> None:
        """Returns when cloudflared has ended."""
        link, connected, lines = None, False, self._lines(output)
        async with asyncio.timeout(CONNECT_SECONDS):
            while not (link and connected):
                if (line := await anext(lines, None)) is None:
                    return
                link, connected = link or LINK.search(line), connected or CONNECTED in line
        self._last_error = ""
        showing = asyncio.get_running_loop().call_later(SETTLE_SECONDS, self._show, f"{link[0]}/")
        try:
            async for _ in lines:
                pass
        finally:
            showing.cancel()

    async def _lines(self, output: asyncio.StreamReader) -> AsyncIterator[str]:
        async for raw in output:
            if not NO_ERROR.search(line := raw.decode(errors="replace").strip()):
                self._last_error = line.rpartition(" ERR ")[2][:LONGEST_ERROR]
            yield line

    def _show(self, link: str) -> None:
        self.link = link
        self._settled.set()

    def _explain(self) -> Refusal:
        cause = self._last_error or Sentence("no_tunnel.silent")
        if self.link:
            return Refusal("tunnel_lost", cause=cause)
        return Refusal("no_tunnel", cause=cause)
