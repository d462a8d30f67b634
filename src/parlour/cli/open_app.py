"""`parlour open`, which is what a double click on the download runs. Nobody can add an option."""

from contextlib import suppress
from dataclasses import replace
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from time import monotonic, sleep
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from parlour.cli import serve
from parlour.engine.errors import Refusal

if TYPE_CHECKING:
    from parlour.server.config import Config
    from parlour.server.site import Site

PORTS_TO_TRY = 20
STARTING_SECONDS = 10


def _host(config: "Config", note: Path, *, browser: bool) -> None:
    from parlour.server.serving import run

    def announce(site: "Site") -> None:
        with suppress(OSError):
            note.parent.mkdir(parents=True, exist_ok=True)
            note.write_text(site.local_url, encoding="utf-8")
        serve.announce(site, site.local_url if browser else None)
        click.echo("So does closing this window, or Stop Parlour on the home page. Games are kept.")

    # The same port as last time, if it is free, brings phones back to their seats.
    for port in range(config.port, min(config.port + PORTS_TO_TRY, 2**16)):
        try:
            return run(replace(config, port=port, stoppable=True), announce)
        except Refusal as refusal:
            if refusal.code != "cannot_listen":
                raise
    return run(replace(config, port=0, stoppable=True), announce)


def _running_at(note: Path) -> str | None:
    """The other Parlour may itself be only just starting, after a double double click."""
    give_up = monotonic() + STARTING_SECONDS
    while monotonic() < give_up:
        with suppress(OSError, HTTPException):
            url = note.read_text(encoding="utf-8")
            connection = HTTPConnection(urlsplit(url).netloc, timeout=2)
            connection.request("GET", "/healthz")
            if connection.getresponse().headers["Server"] == "Parlour":
                return url
        sleep(0.2)
    return None


@click.command()
def command() -> None:
    """Host games on a free port and open the browser, or show the Parlour that is running."""
    from parlour.store.opening import is_postgres, usual_store

    options = serve.command.make_context("serve", []).params
    config = serve.configure(options)
    beside = usual_store() if is_postgres(config.store) else config.store
    note = Path(f"{beside}-address").expanduser()
    try:
        _host(config, note, browser=options["browser"])
    except Refusal as refusal:
        if refusal.code != "store_in_use" or (url := _running_at(note)) is None:
            raise
        click.echo(f"Parlour is already running at {url}")
        if options["browser"]:
            click.launch(url)
