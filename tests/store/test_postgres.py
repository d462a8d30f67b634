import asyncio
from time import monotonic

import asyncpg
import pytest

from parlour.engine.errors import Refusal
from parlour.store import Elsewhere, Stored, StoreError
from parlour.store.database import Database
from parlour.store.lease import LEASE_SECONDS
from tests.support.postgres import PASSWORD, free_port

ROOM = Stored("ABCD", b"first", {"party": b"first"})
LATER = Stored("ABCD", b"later", {"party": b"later"})
STALE = Stored("ABCD", b"stale", {"party": b"stale", "more": b"stale"})


@pytest.fixture
async def owner(connect, database):
    store = await connect(database, "http://127.0.0.1:2/")
    await store.create(ROOM)
    return store


def expire(postgres, database, store):
    ended = f"UPDATE parlour_servers SET expires = now() WHERE name = '{store.cluster.name}'"
    postgres.sql(database, ended)


async def held_back(monkeypatch, call):
    """Makes a call whose statement is stuck in the network, and gives the means to deliver it."""
    stuck = []

    async def time_out(db, *statement, **_):
        stuck.append((db, *statement))
        raise StoreError("no answer in time")

    with monkeypatch.context() as patch:
        patch.setattr(Database, "fetch", time_out)
        await asyncio.gather(call, return_exceptions=True)
    return lambda: asyncio.gather(*(Database.fetch(*statement) for statement in stuck))


async def test_servers_that_start_together_make_the_tables_once(connect, database):
    stores = await asyncio.gather(*(connect(database) for _ in range(6)))
    assert len({store.cluster.secret for store in stores}) == 1
    assert len(stores[0].cluster.secret) == 32


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE parlour_store SET format = format + 1", "newer Parlour"),
        ("DROP TABLE parlour_store, parlour_servers", "another program's"),
    ],
)
async def test_a_newer_or_foreign_store_is_refused_untouched(
    connect, postgres, database, owner, change, cause
):
    await owner.close()
    postgres.sql(database, change)
    before = postgres.dump(database)
    with pytest.raises(Refusal, match=cause):
        await connect(database)
    assert postgres.dump(database) == before


async def test_a_bad_url_gets_a_one_line_remedy_without_its_password(connect, postgres, database):
    mistakes = {
        database.replace(f":{postgres.port}/", f":{free_port()}/"): "Connection refused",
        database.replace(PASSWORD, f"{PASSWORD}x"): "password authentication failed",
        database.replace(PASSWORD, f"{PASSWORD}/x"): "should look like",
        database.replace("/postgres?", "/absent?"): "createdb",
    }
    for url, cause in mistakes.items():
        with pytest.raises(Refusal, match=cause) as refusal:
            await connect(url)
        assert PASSWORD not in str(refusal.value)
        assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("let_go", [lambda s: s.release(["ABCD"]), lambda s: s.close()])
async def test_a_room_has_one_owner_until_it_lets_go(connect, database, owner, let_go):
    other = await connect(database)
    with pytest.raises(Elsewhere) as elsewhere:
        await other.claim("ABCD")
    assert elsewhere.value.address == "http://127.0.0.1:2/"
    await let_go(owner)
    assert not owner.holds("ABCD")
    assert await other.claim("ABCD") == ROOM


async def test_of_many_claims_at_once_exactly_one_wins(connect, database, owner):
    rivals = [await connect(database) for _ in range(4)]
    for _ in range(25):
        await owner.release(["ABCD"])
        claims = await asyncio.gather(*(r.claim("ABCD") for r in rivals), return_exceptions=True)
        assert sorted(type(claim).__name__ for claim in claims) == [*["Elsewhere"] * 3, "Stored"]
        owner = rivals[claims.index(ROOM)]


async def test_a_former_owner_cannot_write_or_release(
    connect, postgres, database, owner, monkeypatch
):
    deliver = await held_back(monkeypatch, owner.save([STALE]))
    heir = await connect(database)
    expire(postgres, database, owner)
    assert await heir.claim("ABCD") == ROOM
    await deliver()
    await owner.save([STALE])
    await owner.release(["ABCD"])
    assert "ABCD" in owner.lost
    with pytest.raises(Elsewhere):
        await owner.claim("ABCD")
    assert await heir.claim("ABCD") == ROOM


async def test_a_write_in_doubt_never_lands_after_a_later_one(owner, monkeypatch):
    deliver = await held_back(monkeypatch, owner.save([STALE]))
    await owner.save([LATER])
    await deliver()
    assert await owner.claim("ABCD") == LATER
    await deliver()
    assert await owner.claim("ABCD") == LATER
    assert not owner.lost


async def test_a_late_release_leaves_a_room_that_was_opened_again(owner, monkeypatch):
    deliver = await held_back(monkeypatch, owner.release(["ABCD"]))
    await owner.claim("ABCD")
    await deliver()
    await owner.save([LATER])
    assert await owner.claim("ABCD") == LATER


async def test_a_server_that_wakes_lets_go_before_any_timer_runs(owner, monkeypatch):
    name = owner.cluster.name
    monkeypatch.setattr("parlour.store.lease.monotonic", lambda: monotonic() + LEASE_SECONDS)
    assert not owner.holds("ABCD")
    assert owner.lost == ["ABCD"]
    async with asyncio.timeout(20):
        while not owner.cluster.is_held():  # noqa: ASYNC110 - it is the store's own affair
            await asyncio.sleep(0.02)
    assert owner.cluster.name != name
    assert await owner.claim("ABCD") == ROOM


async def test_a_database_that_does_not_answer_fails_the_write(database, owner):
    blocker = await asyncpg.connect(database)
    await blocker.execute("BEGIN; LOCK parlour_rooms")
    with pytest.raises(StoreError):
        await owner.save([STALE])
    await blocker.close()
    await owner.claim("ABCD")
    await owner.save([LATER])
    assert (await owner.claim("ABCD")).live == LATER.live


async def test_a_room_open_on_another_server_is_not_deleted(connect, database, owner):
    other = await connect(database)
    await other.delete_idle(0, sparing=set())
    assert await owner.claim("ABCD") == ROOM
    await owner.release(["ABCD"])
    await other.delete_idle(0, sparing=set())
    assert await owner.claim("ABCD") is None
