import asyncio

import pytest

from parlour.engine.errors import Refusal
from parlour.store import DECK_PART, Stored
from parlour.store.opening import open_store
from tests.support.hubs import make_hub
from tests.support.server import Server

ROOM = Stored("ABCD", b"\x00live\xff", {"party": b"\x00", "shelf": b""})
OTHER = Stored("WXYZ", b"other", {"party": b"theirs"})


async def test_a_room_comes_back_as_it_was_made(connect, location):
    store = await connect(location)
    assert await store.claim("ABCD") is None
    assert await store.create(ROOM)
    assert store.holds("ABCD")
    assert await store.claim("ABCD") == ROOM
    await store.check()


async def test_a_taken_code_is_refused_and_its_room_left_alone(connect, location):
    store = await connect(location)
    await store.create(ROOM)
    assert not await store.create(Stored("ABCD", b"usurper", {"party": b"new", "more": b"new"}))
    assert await store.claim("ABCD") == ROOM


async def test_a_batch_changes_only_the_parts_named_and_outlives_the_server(connect, location):
    store = await connect(location)
    await store.create(ROOM)
    await store.create(OTHER)
    deck = bytes(range(256)) * 20_000
    await store.save([Stored("ABCD", b"1", {"shelf": deck, "new": b"n"}), Stored("WXYZ", b"2", {})])
    await store.close()
    store = await connect(location)
    parts = {"party": b"\x00", "shelf": deck, "new": b"n"}
    assert await store.claim("ABCD") == Stored("ABCD", b"1", parts)
    assert await store.claim("WXYZ") == Stored("WXYZ", b"2", OTHER.parts)


async def test_a_room_written_whole_loses_the_parts_that_it_no_longer_has(connect, location):
    store = await connect(location)
    await store.create(Stored("ABCD", b"", ROOM.parts, size=10, used=5, payer="Ada"))
    await store.create(OTHER)
    await store.save([Stored("ABCD", b"1", {"party": b"new"}, size=20, used=7, whole=True)])
    assert await store.claim("ABCD") == Stored("ABCD", b"1", {"party": b"new"}, 20, 7, "Ada")
    assert await store.claim("WXYZ") == OTHER
    assert await store.used_since(6) == {"ABCD": 7}


async def test_a_deck_is_stored_once_and_for_as_long_as_it_is_held_or_used(connect, location):
    store = await connect(location)
    for deck, seconds in (("used", 0), ("held", 60), ("unused", 0)):
        assert await store.add_deck(deck, deck.encode(), "Ada", seconds)
    assert not await store.add_deck("held", b"held", "Bo", 0)
    await store.create(Stored("ABCD", b"", {f"{DECK_PART}used": b""}, size=100, payer="Ada"))
    await store.delete_unused_decks()
    found = [await store.read_deck(deck) for deck in ("used", "held", "unused")]
    assert found == [b"used", b"held", None]
    assert await store.sizes() == {"Ada": 108}


async def test_rooms_with_long_codes_can_be_deleted_sooner(connect, location):
    store = await connect(location)
    codes = ["HOME", "PUBLICXX", "PLAYEDALONEX"]
    for code in codes:
        await store.create(Stored(code, b"", {}))
    await asyncio.sleep(0.05)
    await store.delete_idle(0, sparing=set(), letters=12)
    assert [code for code in codes if await store.claim(code)] == codes[:2]


async def test_idle_rooms_are_deleted_unless_used_spared_or_kept(connect, location):
    store = await connect(location)
    codes = ["IDLE", "USED", "OPEN", "KEPT"]
    for code in codes:
        await store.create(Stored(code, b"", {"old": b"part"}))
    await store.keep("KEPT")
    await store.release(["IDLE", "KEPT"])
    await store.delete_idle(3600, sparing=set())
    assert await store.claim("IDLE")
    await asyncio.sleep(1.2)
    await store.save([Stored("USED", b"", {})])
    await store.delete_idle(1, sparing={"OPEN"})
    assert [code for code in codes if await store.claim(code)] == ["USED", "OPEN", "KEPT"]
    await store.create(Stored("IDLE", b"", {"new": b"part"}))
    assert (await store.claim("IDLE")).parts == {"new": b"part"}


async def test_an_unreadable_room_is_kept_while_the_rest_play(connect, location, tmp_path):
    store = await connect(location)
    await store.create(ROOM)
    await store.close()
    with Server(tmp_path, store=location) as server:
        status, answer = server.request("GET", "/api/rooms/ABCD/view")
        assert (status, answer["error"]) == (410, "unreadable_room")
        room = server.room()
        room.act("Ada", "start")
        server.stop()
        assert "Room ABCD cannot be read" in server.log
    store = await connect(location)
    await store.delete_idle(0, sparing=set())
    assert await store.claim(room.code) is None
    assert await store.claim("ABCD") == ROOM


async def test_a_hub_deletes_idle_rooms_by_itself(connect, location, monkeypatch):
    monkeypatch.setattr("parlour.rooms.hub.HOUSEKEEPING_SECONDS", 0.01)
    store = await connect(location)
    await store.create(ROOM)
    hub = make_hub(store, keep_seconds=0)
    async with asyncio.timeout(20):
        while await store.claim("ABCD"):  # noqa: ASYNC110 - nothing announces a deletion
            await asyncio.sleep(0.02)
    assert await store.create(ROOM)
    await hub.close()


async def test_another_kind_of_url_is_refused_without_its_password():
    with pytest.raises(Refusal, match="not mysql://") as refusal:
        await open_store("mysql://ada:sesame@127.0.0.1/parlour")
    assert "sesame" not in str(refusal.value)
