"""`--share`: an HTTPS link for friends elsewhere, through the host's own `cloudflared`."""

import asyncio
import logging
import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from parlour.engine.errors import Refusal

log = logging.getLogger(__name__)

# Its error messages name api.trycloudflare.com, which is not the link.
LINK = re.compile(rb"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
LINK_SECONDS = 45
MISSING = (
    "--share needs Cloudflare's free cloudflared program. Install it with "
    "“brew install cloudflared” (macOS), “winget install Cloudflare.cloudflared” (Windows), "
    "or from https://github.com/cloudflare/cloudflared/releases, and try again."
)


async def _read_link(output: asyncio.StreamReader) -> str:
    last = b"it said nothing"
    with suppress(TimeoutError):
        async with asyncio.timeout(LINK_SECONDS):
            async for line in output:
                if found := LINK.search(line):
                    return f"{found[0].decode()}/"
                last = line.strip() or last
    message = f"cloudflared gave no link ({last.decode(errors='replace')}). Are you online?"
    raise Refusal("no_tunnel", message)


async def _drain(output: asyncio.StreamReader) -> None:
    while await output.read(65536):
        pass
    log.error("cloudflared has stopped, so the shared link no longer works. Restart to get another")


@asynccontextmanager
async def tunnel(local_url: str) -> AsyncIterator[str]:
    program = shutil.which("cloudflared")
    if program is None:
        raise Refusal("no_cloudflared", MISSING)
    process = await asyncio.create_subprocess_exec(
        *(program, "tunnel", "--no-autoupdate", "--url", local_url.rstrip("/")),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    assert process.stdout is not None
    try:
        link = await _read_link(process.stdout)
        draining = asyncio.create_task(_drain(process.stdout))
        try:
            yield link
        finally:
            draining.cancel()
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()
