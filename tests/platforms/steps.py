"""What a Parlour must manage wherever it is installed."""

import json
import re
import subprocess
from pathlib import Path

import aiohttp

from tests.decks.workbooks import xlsx
from tests.support.server import wait_until
from tests.support.sockets import Socket

ROOT = Path(__file__).parents[2]
WORDS = ["paint", "café", "umbrella", "guitar", "penguin", "hammer"]


def run(*command, **options):
    """Its output, once it has succeeded."""
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", **options
    )
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


def conda_python(folder, version, *options):
    run("micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", *options, version)
    return folder


async def _play_kind_of(room):
    """A whole game over WebSockets, with guesses that need the judge's dictionaries."""
    async with aiohttp.ClientSession() as http:
        phones = {name: await Socket.open(http, room, name) for name in room.tokens}
        await phones["Ada"].act("start")
        for giver, guesser in (("Ada", "Bo"), ("Bo", "Cy"), ("Cy", "Bo")):
            room.act(giver, "turn_card")
            for word, guess in (("paint", "painted"), ("café", "Cafes")):
                room.act(giver, "choose", word=word)
                room.act(giver, "place", tile="animal", section="not")
                assert (await phones[guesser].act("guess", text=guess))["verdict"] == "right"
            room.act(giver, "give_up")
        await phones["Ada"].until(lambda view: view["winners"] == ["Bo"])


async def host_a_party(server):
    """The page, an upload, a game, printouts and bots, and then a crash that loses nothing."""
    assert "█ ▄▄▄▄▄ █" in server.log
    script = re.search(rb'src="(assets/.+?)"', server.request("GET", "/")[1])[1].decode()
    assert server.request("GET", f"/{script}")[0] == 200
    assert b"<svg" in server.request("POST", "/api/qr", b"hello")[1]

    room = server.room(settings={"rounds": 1, "seconds": None})
    for deck in ("\n".join(WORDS).encode("cp1252"), xlsx(Week=[[word] for word in WORDS])):
        status, answer = room.request("PUT", "decks/words", deck, "Ada")
        assert status == 200, answer
    await _play_kind_of(room)
    assert room.attempt("Bo", "start")[1]["message"].endswith(".")
    for game in ("kind-of", "if-you-were"):
        assert server.request("GET", f"/api/print/{game}")[1][:4] == b"%PDF"

    with_bots = server.room("if-you-were", ["Ada"], bots=2, start=True)
    wait_until(lambda: with_bots.who_may("answer") or with_bots.who_may("guess"), 60)

    assert "Traceback" not in server.log
    server.kill()
    server.start()
    assert room.view()["winners"] == ["Bo"]


def use_the_commands(command, server):
    """`server` is running, and its store is backed up meanwhile."""
    place = {"env": server.env, "cwd": server.folder}
    for game in ("kind-of", "if-you-were"):
        assert json.loads(run(*command, "simulate", game, "--players=3", "--json", **place))[
            "winners"
        ]
    run(*command, "backup", "copy.sqlite", "--store", server.store, **place)
    assert (server.folder / "copy.sqlite").read_bytes().startswith(b"SQLite")
