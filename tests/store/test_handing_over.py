"""A hub over a real PostgreSQL, with a fault put in at the worst moment."""

import asyncio

import pytest

from parlour.engine.errors import Refusal
from parlour.rooms import lobby
from parlour.rooms.hub import IDLE_SECONDS
from parlour.rooms.snapshots import unpack
from parlour.rooms.state import Party, Room
from parlour.store import Elsewhere, StoreError
from tests.support.hubs import make_hub


@pytest.fixture
async def hub(connect, database):
    hub = make_hub(await connect(database))
    yield hub
    await hub.close()


@pytest.fixture
async def runner(hub):
    room = Room("", Party(lobby.make_settings("kind-of", {})))
    return await hub.create(room, await hub.library.for_new_room(room.shelf))


def lock(room, _):
    return room.with_door(locked=True)


async def test_a_refused_change_that_did_land_is_taken_back(hub, runner, monkeypatch):
    save, rewritten = hub.store.save, asyncio.Event()

    async def lose_the_answer(rooms):
        monkeypatch.setattr(hub.store, "save", rewrite)
        await save(rooms)
        raise StoreError("connection lost")

    async def rewrite(rooms):
        await save(rooms)
        rewritten.set()

    monkeypatch.setattr(hub.store, "save", lose_the_answer)
    with pytest.raises(Refusal, match="cannot save"):
        await runner.change(lock)
    await asyncio.wait_for(rewritten.wait(), 20)
    assert not unpack(await hub.store.claim(runner.room.code)).room.door.locked


async def test_a_room_lost_while_it_loads_is_not_run(hub, runner, monkeypatch):
    code, decks = runner.room.code, hub.library.decks

    async def lose_the_room(shelf, payer):
        await hub.store.release([code])
        return await decks(shelf, payer)

    hub.idle(runner, IDLE_SECONDS)
    monkeypatch.setattr(hub.library, "decks", lose_the_room)
    with pytest.raises(Refusal, match="handing this room on"):
        await hub.open(code)
    assert not hub.runners


@pytest.mark.parametrize("turns", range(4))
async def test_a_room_opened_as_it_leaves_memory_stays_this_servers(
    connect, database, hub, runner, turns
):
    hub.idle(runner, IDLE_SECONDS)
    for _ in range(turns):
        await asyncio.sleep(0)
    reopened = await hub.open(runner.room.code)
    await reopened.change(lock)
    assert runner.closed
    with pytest.raises(Elsewhere):
        await (await connect(database)).claim(runner.room.code)


async def test_a_busy_hub_stops_and_keeps_all_that_it_acknowledged(connect, database, hub, runner):
    acknowledged, busy = [], asyncio.Event()

    def count(room, _):
        return room.with_party(games_played=room.party.games_played + 1)

    async def keep_changing(delay):
        await asyncio.sleep(delay)
        while True:
            await runner.change(count)
            acknowledged.append(delay)
            if len(acknowledged) > 50:
                busy.set()

    players = asyncio.gather(*(keep_changing(n / 3000) for n in range(8)), return_exceptions=True)
    await busy.wait()
    await asyncio.wait_for(hub.close(), 20)
    assert {refusal.code for refusal in await players} == {"not_stored"}
    stored = await (await connect(database)).claim(runner.room.code)
    assert unpack(stored).room.party.games_played == len(acknowledged)
