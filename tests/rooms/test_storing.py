import asyncio
from typing import get_args

from parlour.engine.game import Notice
from parlour.rooms.receipts import NOTICES
from parlour.store import StoreError


async def test_nobody_hears_of_an_action_before_it_is_stored(evening, monkeypatch):
    await evening.open()
    save, saving, may_finish = evening.hub.store.save, asyncio.Event(), asyncio.Event()

    async def slow_save(rooms):
        saving.set()
        await may_finish.wait()
        await save(rooms)

    monkeypatch.setattr(evening.hub.store, "save", slow_save)
    heard = list(evening.phones["Bo"].messages)
    start = asyncio.create_task(evening.do("Ada", "start", id="1"))
    await saving.wait()
    retry = asyncio.create_task(evening.do("Ada", "start", id="1"))
    await asyncio.sleep(0.01)
    assert (start.done(), retry.done()) == (False, False)
    assert (evening.phones["Bo"].messages, evening.view()["stage"]) == (heard, None)
    may_finish.set()
    await asyncio.gather(start, retry)
    assert evening.phones["Bo"].messages[-1]["view"]["stage"]["phase"] == "ready"


async def test_a_write_in_doubt_is_refused_and_later_written_over(evening, monkeypatch):
    await evening.open()
    save = evening.hub.store.save

    async def save_but_lose_the_answer(rooms):
        await save(rooms)
        raise StoreError("connection lost")

    with monkeypatch.context() as failing:
        failing.setattr(evening.hub.store, "save", save_but_lose_the_answer)
        assert await evening.refusal("Ada", "add_bot") == "not_stored"
    await evening.do("Ada", "start")
    views, code = evening.view("Ada"), evening.runner.room.code
    evening.hub.store.on_lost(code)
    evening.runner = await evening.hub.open(code)
    assert evening.view("Ada") == views
    assert evening.marked("bot") == []


async def test_only_an_action_with_an_id_is_told_to_resend_when_the_store_is_in_doubt(
    evening, monkeypatch
):
    await evening.open()

    async def lose_the_answer(rooms):
        raise StoreError("connection lost", in_doubt=True)

    monkeypatch.setattr(evening.hub.store, "save", lose_the_answer)
    assert await evening.refusal("Ada", "add_bot") == "in_doubt"
    assert await evening.refusal("Ada", "add_bot", id="1") == "not_stored"


async def test_however_many_ask_after_its_health_the_store_is_checked_once(evening, monkeypatch):
    checks = []

    async def check():
        checks.append(await asyncio.sleep(0.01))

    monkeypatch.setattr(evening.hub.store, "check", check)
    monkeypatch.setattr("parlour.rooms.writer.monotonic", lambda: 0)
    assert all(await asyncio.gather(*(evening.hub.writer.is_healthy() for _ in range(50))))
    assert len(checks) == 1


async def test_a_game_that_has_grown_too_large_can_still_be_ended(evening, monkeypatch):
    await evening.open()
    await evening.do("Ada", "start")
    monkeypatch.setattr("parlour.rooms.costs.LARGEST_GAME", 100)
    assert await evening.refusal("Ada", "turn_card") == "too_large"
    await evening.do("Ada", "end")


def test_every_answer_to_an_action_can_be_stored():
    assert set(NOTICES) == {None, *get_args(Notice)}
