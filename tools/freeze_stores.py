"""Freeze stores of the present format, mid-game, for every later release to open.

python -m tools.freeze_stores

Run it once for each new format. Never change or delete what an earlier release froze.
"""

import gzip
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour.games.if_you_were.variants import VARIANTS
from parlour.store import FORMAT
from tests.support.kept import FROZEN_KEY, Keeper
from tests.support.postgres import Postgres
from tests.support.server import HttpRoom, Server

FOLDER = Path(__file__).parents[1] / f"tests/frozen/format-{FORMAT}"
NAMES = ("Ada", "Bo", "Cy", "Dée", "李", "שרה")
# A kept deck would otherwise expire while the tests still need it.
KEEPING = "import parlour.cli, parlour.rooms.kept as k; k.KEPT_DAYS = 1e5; parlour.cli.main()"
COMMAND = [sys.executable, "-c", KEEPING]


def _kind_of(server: Server) -> Iterator[HttpRoom]:
    lobby = server.room(bots=1)
    lobby.request("PUT", "decks/words", "Äpfel\nBirne\n猫".encode(), "Ada")
    lobby.request("PUT", "decks/tiles", b"tile,label\npink,rosa", "Ada")
    lobby.request("PUT", "password", {"password": "sesame"}, "Ada")
    lobby.act("Bo", "pick_partner", name="Cy")
    yield lobby
    guarded = server.room(names=NAMES[:4])
    guarded.request("PUT", "packs", {"packs": ["kids"], "without": ["job"]}, "Ada")
    guarded.act("Ada", "remove", name=NAMES[3])
    del guarded.tokens[NAMES[3]]
    guarded.join(NAMES[4])
    Keeper(server, FROZEN_KEY).bring(guarded, "Äpfel\nBirne".encode())
    yield guarded
    for names in (NAMES[:3], NAMES[:4]):
        room = server.room(names=names)
        for kind in ("start", "turn_card", "end", "start", "turn_card"):
            room.act("Ada", kind)
        first, second, *_ = room.view("Ada")["card"]
        room.act("Ada", "choose", word=first)
        room.act("Cy", "guess", text=first, id="frozen")
        room.act("Ada", "choose", word=second)
        room.act("Ada", "place", tile="pink", section="kind_of")
        room.act("Cy", "guess", text="qqqq")
        yield room


def _if_you_were(server: Server) -> Iterator[HttpRoom]:
    """Each variant, stopped after more and more moves so that most steps of a turn are met."""
    for variant in VARIANTS:
        for moves in (1, 3, 5, 9):
            room = server.room("if-you-were", NAMES, variant=variant, settings={"friends": False})
            room.act("Ada", "start")
            for move in range(moves):
                view = room.view()
                seat, phase = view["waiting"]["on"][0], view["stage"]["phase"]
                if phase == "answering" and "move_on" in room.view(seat)["actions"]:
                    room.act(seat, "move_on")
                elif phase in ("asking", "reveal"):
                    room.act(seat, "ask" if phase == "asking" else "pass")
                else:
                    kind = "answer" if phase in ("answering", "writing") else "guess"
                    room.act(seat, kind, text="qxzjvkwfg"[move] * 5)
            yield room


def _play(server: Server, views: Path) -> None:
    rooms = [*_kind_of(server), *_if_you_were(server)]
    kept = [
        {"code": room.code, "token": token, "view": room.view(seat)}
        for room in rooms
        for seat, token in room.tokens.items()
    ]
    views.write_bytes(gzip.compress(json.dumps(kept).encode()))
    server.stop()


def main() -> None:
    FOLDER.mkdir()
    with TemporaryDirectory() as scratch, Postgres() as postgres:
        with Server(Path(scratch), command=COMMAND) as server:
            _play(server, FOLDER / "sqlite-views.json.gz")
        (FOLDER / "store.sqlite.gz").write_bytes(gzip.compress(Path(server.store).read_bytes()))
        with Server(Path(scratch), store=postgres.main_url(), command=COMMAND) as server:
            _play(server, FOLDER / "postgres-views.json.gz")
        dump = "\n".join(postgres.dump(server.store)) + "\n"
        (FOLDER / "postgres.sql.gz").write_bytes(gzip.compress(dump.encode()))


if __name__ == "__main__":
    main()
