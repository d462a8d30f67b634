"""`parlour serve`."""

import sys
from collections.abc import Callable
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import click

from parlour.cli.deck_files import EDITS, choice_options, read_aloud
from parlour.rooms.space import DISK_MB, MEMORY_MB

if TYPE_CHECKING:
    from parlour.rooms.library import UsualDecks
    from parlour.server.config import Config
    from parlour.server.site import Site

Command = Callable[..., None]

DECK_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
SIZE = click.IntRange(1)
PORT = click.IntRange(0, 65535)


def option(name: str, **details: Any) -> Callable[[Command], Command]:
    variable = "PARLOUR_" + name.partition("/")[0].lstrip("-").replace("-", "_").upper()
    return click.option(name, envvar=variable, show_envvar=True, show_default=True, **details)


def _public_url(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.hostname or url.query or url.fragment:
        raise ValueError("it must look like https://example.org/parlour/")
    return text.rstrip("/") + "/"


def _server_url(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
        raise ValueError("it must look like http://10.0.0.5:8000")
    if url.path.strip("/") or url.query or url.fragment or url.username:
        raise ValueError("it must hold only a host and a port")
    return text


def _network(text: str) -> IPv4Network | IPv6Network:
    return ip_network(text, strict=False)


def _decks(files: dict[str, Path | None], options: dict[str, Any]) -> "UsualDecks":
    from parlour.decks.packs import KINDS
    from parlour.engine.spoken import deck_language_named
    from parlour.rooms.library import UsualDecks
    from parlour.rooms.shelf import pack_deck
    from parlour.rooms.space import SERVER
    from parlour.rooms.state import Shelf

    if any(map(options.get, EDITS)) and sum(bool(files[kind]) for kind in KINDS) != 1:
        raise click.UsageError("Rows and cells can be chosen only with exactly one deck file.")
    if not any(files.values()):
        return UsualDecks()
    from parlour.decks.reading import read_tile_labels

    decks, packed = {}, []
    for kind in KINDS:
        if path := files[kind]:
            cards = read_aloud(path, kind, options)
            packed.append(pack_deck(kind, cards, deck_language_named(options["lang"])))
            decks[kind] = packed[-1].shelved(path.name, SERVER, mixed=options["mix"])
    tiles = files["tiles"]
    labels = read_tile_labels(tiles.read_bytes(), tiles.name) if tiles else {}
    return UsualDecks(Shelf(decks, labels), packed)


def configure(options: dict[str, Any]) -> "Config":
    import logging

    from parlour.server.config import Config
    from parlour.store.opening import usual_store

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    files = {kind: options[kind] for kind in ("words", "people", "questions", "tiles")}
    return Config(
        store=options["store"] or usual_store(),
        host=options["host"],
        port=options["port"],
        public_url=options["public_url"],
        trusted_proxies=options["trusted_proxy"],
        advertise=options["advertise"],
        share=options["share"],
        metrics_port=options["metrics_port"],
        address_limits=options["address_limits"],
        most_rooms=options["most_rooms"],
        keep_days=options["keep_days"],
        most_memory_mb=options["most_memory_mb"],
        most_disk_mb=options["most_disk_mb"],
        decks=_decks(files, options),
        static=options["static"] or Config.static,
    )


def announce(site: "Site", browse_to: str | None) -> None:
    import segno

    from parlour.server.addresses import lan_urls

    nearby = lan_urls(site.config.host, site.port)
    urls = [site.guests_url] if site.guests_url else nearby
    click.echo(f"\nParlour is open at {click.style(urls[0], bold=True)}\n")
    segno.make_qr(urls[0]).terminal(compact=True, border=2)
    if urls[1:]:
        click.echo(f"\nIf phones cannot reach it, try {' or '.join(urls[1:])}")
    if site.config.share:
        click.echo(f"\nOn this machine, use {nearby[0]} to see the decks that you have kept.")
    click.echo("\nScan the code or open the address, and pick a game. Ctrl+C stops the server.")
    if browse_to:
        from threading import Thread

        Thread(target=click.launch, args=[browse_to], daemon=True).start()


@click.command()
@option("--host", default="0.0.0.0", help="The address to listen on.")
@option("--port", default=8000, type=PORT, help="The port to listen on; 0 picks a free one.")
@option("--store", help="A SQLite file or a postgresql:// URL.  [default: your data folder]")
@option("--share", is_flag=True, help="Get an HTTPS link for distant friends, with cloudflared.")
@option("--words", type=DECK_FILE, help="Your own words for every new room.")
@option("--people", type=DECK_FILE, help="Your own personalities for every new room.")
@option("--questions", type=DECK_FILE, help="Your own questions for every new room.")
@option("--tiles", type=DECK_FILE, help="Other labels for the tiles.")
@choice_options(option)
@option("--mix", is_flag=True, help="Shuffle your decks in with the built-in ones.")
@option("--lang", default="en", metavar="TAG", help="The language of your decks, such as es or nl.")
@option("--public-url", type=_public_url, metavar="URL", help="Where guests reach this server.")
@option(
    "--trusted-proxy",
    type=_network,
    multiple=True,
    metavar="NETWORK",
    help="Believe X-Forwarded-For from this address or network.",
)
@option(
    "--advertise",
    type=_server_url,
    metavar="URL",
    help="Where other servers on the same PostgreSQL reach this one.",
)
@option("--metrics-port", type=PORT, help="Serve /metrics on this port of 127.0.0.1.")
@option("--most-rooms", default=20_000, type=click.IntRange(1), help="Rooms in memory at once.")
@option("--most-memory-mb", default=MEMORY_MB, type=SIZE, help="Memory for rooms and decks.")
@option("--most-disk-mb", default=DISK_MB, type=SIZE, help="Disk for rooms and decks.")
@option(
    "--keep-days", default=7.0, type=click.FloatRange(0.001), help="Then idle rooms are deleted."
)
@option("--address-limits/--no-address-limits", default=True, help="Limit what each address uses.")
@option("--browser/--no-browser", default=True, help="Open a browser, if run from a terminal.")
@option("--static", type=click.Path(file_okay=False, path_type=Path), hidden=True)
def command(**options: Any) -> None:
    """Host games."""
    from parlour.server.addresses import lan_urls
    from parlour.server.serving import run

    def on_start(site: "Site") -> None:
        # Through a tunnel the host would be just another guest, at an address that does not last.
        own = site.config.public_url or lan_urls(site.config.host, site.port)[0]
        in_terminal = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
        announce(site, own if options["browser"] and in_terminal else None)

    run(configure(options), on_start)
