import weakref


async def test_t8_a_seat_is_present_for_a_minute_after_its_last_connection(evening):
    await evening.open()
    evening.disconnect("Bo")
    await evening.wait(59)
    assert evening.marked("away") == []
    await evening.wait(1)
    assert evening.marked("away") == ["Bo"]
    evening.connect("Bo")
    await evening.wait(1)
    assert evening.marked("away") == []


async def test_t8_a_request_keeps_a_seat_present(evening):
    await evening.open()
    evening.disconnect("Bo")
    await evening.wait(50)
    evening.runner.touch("Bo")
    await evening.wait(50)
    assert evening.marked("away") == []


async def test_t2_the_hosts_role_passes_on_and_comes_back(evening):
    await evening.open()
    evening.disconnect("Ada")
    await evening.wait(60)
    assert "start" in evening.view("Bo")["actions"]
    evening.connect("Ada")
    await evening.wait(1)
    assert evening.view()["room"]["host"] == "Ada"
    await evening.do("Ada", "leave")
    assert evening.view()["room"]["host"] == "Bo"


async def test_t2_an_absent_player_does_not_block_a_turn(evening):
    await evening.open()
    evening.disconnect("Ada")
    await evening.wait(59)
    await evening.do("Ada", "start")
    await evening.wait(1)
    assert evening.view()["waiting"] == {"on": ["Ada"], "stuck": True, "replaceable": ["Ada"]}
    await evening.wait(30)
    assert evening.view()["stage"]["givers"] == ["Bo"]


async def test_t2_the_table_can_skip_somebody_idle_but_not_at_once(evening):
    await evening.open()
    await evening.do("Ada", "start")
    assert await evening.refusal("Bo", "skip") == "host_only"
    await evening.wait(45)
    await evening.do("Bo", "skip")
    assert evening.view()["stage"]["givers"] == ["Bo"]
    assert await evening.refusal("Cy", "skip") == "host_only"


async def test_t2_a_stand_in_plays_until_the_seat_is_taken_back(evening):
    await evening.open()
    await evening.do("Ada", "start")
    evening.disconnect("Cy")
    await evening.wait(60)
    assert await evening.refusal("Bo", "stand_in", name="Bo") == "not_away"
    await evening.do("Bo", "stand_in", name="Cy")
    assert evening.marked("stand_in") == ["Cy"]
    evening.connect("Cy")
    await evening.wait(1)
    assert evening.marked("stand_in") == []


async def test_t2_an_idle_player_takes_the_seat_back_by_playing(evening):
    await evening.open()
    await evening.do("Ada", "start")
    await evening.wait(45)
    await evening.do("Bo", "stand_in", name="Ada")
    await evening.do("Ada", "turn_card")
    assert evening.marked("stand_in") == []


async def test_t3_a_pause_stops_the_clock_and_the_play(evening):
    await evening.open(seconds=10)
    await evening.do("Ada", "start")
    await evening.do("Ada", "turn_card")
    await evening.wait(4)
    await evening.do("Ada", "pause")
    await evening.wait(100)
    assert await evening.refusal("Bo", "guess", text="anything") == "paused"
    await evening.do("Ada", "resume")
    await evening.wait(5)
    assert evening.view()["stage"]["phase"] == "describing"
    await evening.wait(1)
    assert evening.view()["recap"][0]["ending"] == "time_up"


async def test_t3_a_guess_after_the_deadline_is_too_late_even_before_the_next_tick(evening):
    await evening.open(seconds=10)
    await evening.do("Ada", "start")
    await evening.do("Ada", "turn_card")
    await evening.wait(9)
    evening.seconds += 1
    assert await evening.refusal("Cy", "guess", text="anything") == "not_now"


async def test_t3_time_for_which_the_server_was_frozen_is_not_counted(evening):
    await evening.open(seconds=10)
    await evening.do("Ada", "start")
    await evening.do("Ada", "turn_card")
    evening.disconnect("Bo")
    await evening.wait(4)
    evening.seconds += 120
    await evening.do("Cy", "guess", text="anything")
    await evening.wait(5)
    assert (evening.view()["stage"]["phase"], evening.marked("away")) == ("describing", [])
    await evening.wait(1)
    assert evening.view()["recap"][0]["ending"] == "time_up"


async def test_t7_a_game_with_no_human_present_waits_and_leaves_memory(evening):
    await evening.open()
    await evening.do("Ada", "start")
    await evening.do("Ada", "turn_card")
    evening.disconnect("Ada", "Bo", "Cy")
    await evening.wait(500)
    code, old = evening.runner.room.code, weakref.ref(evening.runner)
    assert evening.hub.runners == {}
    evening.runner = await evening.hub.open(code)
    assert old() is None
    assert evening.view()["stage"]["deadline"] - evening.runner.now() == 120_000
