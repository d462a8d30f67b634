import asyncio
import subprocess
import sys
from types import SimpleNamespace

from parlour.engine.bots import Player
from parlour.engine.game import Guess
from parlour.rooms import bot_seats
from tests.bots.seats import Seats


def test_the_registry_loads_no_knowledge_and_no_typst():
    script = (
        "import sys, parlour.games;"
        "print([name for name in sys.modules if name.endswith(('.knowledge', 'typst'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


async def test_a_bot_whose_move_keeps_coming_to_nothing_bows_out(monkeypatch):
    stubborn = SimpleNamespace(bot=Player(lambda *_: 0, lambda *_: Guess("refused")))
    monkeypatch.setattr(bot_seats, "game_for", lambda _: stubborn)
    tries, bowed_out = [], asyncio.Event()

    class Table:
        def act_as_bot(self, seat, action):
            tries.append(seat)

        def bow_out(self, seat, prompt):
            bowed_out.set()

    bots = bot_seats.BotSeats(Table())
    bots.show(Seats("kind-of", people=["Bo", "Cy"]).room)
    await asyncio.wait_for(bowed_out.wait(), 30)
    bots.stop()
    assert tries == ["Ada"] * bot_seats.MOST_TRIES
