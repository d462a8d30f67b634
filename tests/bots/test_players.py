import asyncio
import subprocess
import sys
from random import Random
from types import SimpleNamespace

from parlour.engine.bots import BowOut, Player
from parlour.engine.game import Guess
from parlour.games.kind_of.actions import TurnCard
from parlour.rooms.bot_seats import BotSeats
from parlour.rooms.schedule import MOST_TRIES, Schedule
from tests.bots.seats import Seats
from tests.support.table import built_in_decks


def test_the_registry_loads_no_knowledge_and_no_typst():
    script = (
        "import sys, parlour.games;"
        "print([name for name in sys.modules if name.endswith(('.knowledge', 'typst'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_a_bot_whose_move_keeps_coming_to_nothing_bows_out():
    room, moves = Seats("kind-of", people=["Bo", "Cy"]).room, []
    schedule = Schedule(Random(0), {"Ada": Player(lambda *_: 0, lambda *_: Guess("refused"))})
    for _ in range(MOST_TRIES + 1):
        schedule.show(room, built_in_decks(), 0)
        moves.append(
            schedule.settle("Ada", room.game, schedule.thinking(room, built_in_decks(), "Ada")())
        )
    assert [type(move) for move in moves] == [Guess] * MOST_TRIES + [BowOut]


def test_a_move_that_was_thought_of_for_an_earlier_prompt_is_dropped():
    seats, schedule = Seats("kind-of"), Schedule(Random(0), {})
    schedule.show(seen := seats.room, built_in_decks(), 0)
    seats.play("Ada")
    schedule.show(seats.room, built_in_decks(), 0)
    assert schedule.settle("Ada", seen.game, Guess("late")) is None
    assert schedule.first() == "Ada"


async def test_a_hosted_bot_moves_when_it_is_due_and_waits_to_be_shown_the_result(monkeypatch):
    monkeypatch.setattr("parlour.games.kind_of.bots.player.TURN_CARD_SECONDS", 0)
    moves = asyncio.Queue()
    bots = BotSeats(
        SimpleNamespace(decks=built_in_decks(), act_as_bot=lambda *move: moves.put_nowait(move))
    )
    room = Seats("kind-of", people=["Bo", "Cy"]).room
    for _ in range(2):
        assert moves.empty()
        bots.show(room)
        assert await asyncio.wait_for(moves.get(), 30) == ("Ada", TurnCard(prompt=1))
    bots.stop()
