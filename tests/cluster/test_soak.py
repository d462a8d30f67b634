import sys
from random import Random

import pytest

from bench.soak.faults import Soak
from bench.soak.moves import GAMES
from bench.soak.phones import Broken
from tests.support.server import Server

FORGETS_IDS = """
from parlour.rooms.receipts import Receipts
Receipts.find = lambda self, action: None
"""
ANSWERS_BEFORE_STORING = """
import asyncio
from parlour.store.sqlite import SqliteStore
async def save(self, rooms, save=SqliteStore.save):
    asyncio.get_running_loop().call_later(1, asyncio.ensure_future, save(self, rooms))
SqliteStore.save = save
"""


async def soak(servers, faults, postgres=None, tables=4):
    soak = Soak(servers, postgres, Random(1))
    await soak.run(faults, tables, pause=0.005)
    return soak


async def test_every_game_survives_kills_on_sqlite(tmp_path):
    with Server(tmp_path) as server:
        done = await soak([server], ["kill"] * 2, tables=len(GAMES))
    assert done.retries
    assert all(table.finished for table in done.tables)


async def test_every_game_survives_faults_on_postgres(tmp_path, postgres, database):
    with Server(tmp_path, store=database) as one, Server(tmp_path, store=database) as two:
        done = await soak([one, two], ["kill", "restart_postgres"], postgres)
    assert done.retries
    assert all(table.finished for table in done.tables)


@pytest.mark.parametrize("flaw", [FORGETS_IDS, ANSWERS_BEFORE_STORING], ids=["twice", "lost"])
async def test_the_soak_catches_a_broken_server(tmp_path, flaw):
    command = [sys.executable, "-c", f"{flaw}\nfrom parlour.cli import main\nmain()"]
    with Server(tmp_path, command=command) as server, pytest.raises(ExceptionGroup) as caught:
        await soak([server], ["kill"] * 2)
    assert all(isinstance(error, Broken) for error in caught.value.exceptions)
