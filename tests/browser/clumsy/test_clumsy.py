"""T11: a clumsy player's game comes out as a careful player's does."""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from parlour.games import GAMES
from parlour.games.if_you_were.variants import VARIANTS
from tests.browser.clumsy import games
from tests.browser.clumsy.players import Careful, Clumsy
from tests.support.server import Server

SEEDS = range(int(os.environ.get("PARLOUR_TEST_SEEDS", "1")))
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
KIND_OF = {f"kind-of-{name}": way for name, way in GAMES["kind-of"].variants.items()}


@pytest.fixture(scope="module")
def server(tmp_path_factory, client):
    folder = tmp_path_factory.mktemp("clumsy")
    (folder / "words.txt").write_text("\n".join(games.WORDS))
    (folder / "people.txt").write_text("\n".join(games.PEOPLE))
    decks = ["--words", "words.txt", "--people", "people.txt"]
    with Server(folder, "--static", str(client), *decks) as server:
        yield server
    assert "Traceback" not in server.log


def started(server, variant):
    if way := KIND_OF.get(variant):
        settings = {"variant": way.name, "turns": 2, "seconds": None}
        room = server.room(names=NAMES[: way.fewest], settings=settings)
    else:
        turns = 1 if variant == "challenge" else 2
        settings = {"variant": variant, "turns": turns, "timers": "off"}
        room = server.room(
            "if-you-were", NAMES[: 6 if variant == "teams" else 3], settings=settings
        )
    room.act("Ada", "start")
    return room


def outcome(room):
    """The prompt counts the game's steps, so it also shows a stray tap that moved no points."""
    view = room.view("Ada")
    return {"status": view["room"]["status"]} | {
        part: view[part] for part in ("ledger", "scores", "winners", "prompt")
    }


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("variant", [*KIND_OF, *VARIANTS])
def test_t11_a_clumsy_player_ends_with_a_careful_players_ledger(server, devices, variant, seed):
    play = getattr(games, variant.replace("-", "_"))
    careful = Careful(started(server, variant))
    play(careful)
    expected = outcome(careful.room)
    assert expected["status"] == "over"
    assert len(expected["ledger"]) >= 2

    seats = NAMES[: 3 if variant == "challenge" else 1]
    rng = Random(f"{variant} {seed}")
    clumsy = Clumsy(started(server, variant), devices, seats, careful.moves, rng)
    play(clumsy)
    expect(clumsy.page.get_by_role("button", name="Rematch")).to_be_visible()
    assert outcome(clumsy.room) == expected
