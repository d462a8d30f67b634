"""How long decks are kept, and in how much space, on each kind of store."""

import asyncio
from time import time

import pytest

from parlour.engine.errors import Refusal
from parlour.rooms import kept
from parlour.rooms.kept import DAY, RECORD_BYTES, About, KeptDecks
from parlour.rooms.library import Library, UsualDecks
from parlour.rooms.shelf import id_of
from parlour.rooms.space import KB, Budget, Space

ABOUT = About("words", "Week", "Week", 2, False, 0)


@pytest.fixture
async def store(connect, location):
    return await connect(location)


@pytest.fixture
async def library(store, monkeypatch):
    """Nothing holds its decks but their keepers."""
    monkeypatch.setattr(Library.hold, "__defaults__", (-1,))
    space = Space(Budget("memory", 0, 0), Budget("disk", 500 * KB, 200 * KB))
    return Library(store, space, None, UsualDecks())


@pytest.fixture
def decks(store, library):
    return KeptDecks(store.kept, library)


@pytest.fixture
def on_day(monkeypatch, library):
    async def on_day(day):
        for module in ("parlour.rooms.kept", "parlour.store.kept"):
            monkeypatch.setattr(f"{module}.time", lambda: time() + day * DAY)
        await library.sweep()

    return on_day


async def test_a_deck_lasts_400_days_from_its_last_use(store, decks, on_day):
    deck = await decks.keep("ada", ABOUT, b"cards", "home")
    await on_day(399)
    await decks.use("ada", deck.id)
    await on_day(798)
    assert await store.read_deck((await decks.follow(deck.link)).deck) == b"cards"
    await on_day(800)
    assert await decks.listed("ada") == []
    assert await store.read_deck(id_of(b"cards")) is None
    assert await store.sizes() == {}


async def test_deleting_can_be_undone_for_30_days(decks, on_day):
    first, second = [await decks.keep("ada", ABOUT, body, "home") for body in (b"1", b"2")]
    for deck in (first, second):
        await decks.change("ada", deck.id, None, True)
    await on_day(29)
    await decks.change("ada", first.id, None, False)
    await on_day(31)
    assert [(deck.link, deck.deleted) for deck in await decks.listed("ada")] == [
        (first.link, False)
    ]


async def test_each_keeper_pays_for_a_deck_and_its_first_bringer_does_not(store, decks, on_day):
    deck = await decks.keep("ada", ABOUT, b"cards", "home")
    await decks.keep("bo", ABOUT, b"cards", "school")
    assert await store.sizes() == {"home": RECORD_BYTES + 5, "school": RECORD_BYTES + 5}
    await decks.change("ada", deck.id, None, True)
    await on_day(31)
    assert await store.sizes() == {"school": RECORD_BYTES + 5}
    assert await store.read_deck(id_of(b"cards")) == b"cards"


async def test_kept_decks_leave_half_of_each_share_and_of_the_disk_to_rooms(decks, library):
    async def fill(payer):
        tries = (decks.keep(f"{payer}{n}", ABOUT, b"cards", payer) for n in range(8))
        results = await asyncio.gather(*tries, return_exceptions=True)
        return [result.code for result in results if isinstance(result, Refusal)]

    assert await fill("a") == await fill("b") == ["over_share"] * 2
    assert await fill("c") == ["no_space"] * 5
    library.space.disk.check("a", 50 * KB)


async def test_deleted_decks_give_way_only_when_that_makes_room(decks, monkeypatch):
    monkeypatch.setattr(kept, "MOST_IN_A_COLLECTION", 3)
    old = [await decks.keep("ada", ABOUT, body, "home") for body in (b"1", b"2", b"3")]
    with pytest.raises(Refusal, match="at most 3 decks"):
        await decks.keep("ada", ABOUT, b"4", "home")
    for deck in old[:2]:
        await decks.change("ada", deck.id, None, True)
    with pytest.raises(Refusal, match="One network"):
        await decks.keep("ada", ABOUT, bytes(90 * KB), "home")
    assert len(await decks.listed("ada")) == 3
    new = await decks.keep("ada", ABOUT, b"4", "home")
    assert [deck.id for deck in await decks.listed("ada")] == [new.id, old[2].id, old[1].id]


async def test_each_machine_has_one_key(store):
    offers = [("one", "a"), ("one", "b"), ("two", "c")]
    assert [await store.kept.machine_key(*offer) for offer in offers] == ["a", "a", "c"]
