import asyncio
import subprocess
import sys

from parlour.engine.game import Guess
from parlour.rooms import bot_seats
from tests.bots.seats import Seats


def test_working_out_a_pause_loads_no_knowledge():
    script = (
        "import sys, parlour.bots.kind_of.player, parlour.bots.if_you_were.player;"
        "print([name for name in sys.modules if name.endswith('.knowledge')])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


async def test_a_bot_whose_move_keeps_coming_to_nothing_bows_out(monkeypatch):
    monkeypatch.setattr(bot_seats, "pause", lambda *_: 0)
    monkeypatch.setattr(bot_seats, "decide", lambda *_: Guess("refused"))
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
