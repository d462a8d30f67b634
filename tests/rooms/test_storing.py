import asyncio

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
