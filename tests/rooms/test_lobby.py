import pytest

from parlour.engine.errors import Refusal


async def test_a_latecomer_watches_and_plays_in_the_rematch(evening):
    await evening.open()
    await evening.do("Ada", "start")
    await evening.do("Ada", "turn_card")
    await evening.join("Di")
    assert evening.marked("audience") == ["Di"]
    assert await evening.refusal("Di", "guess", text="anything") == "not_now"
    await evening.do("Ada", "end")
    await evening.do("Ada", "start")
    assert list(evening.view()["scores"]) == ["Ada", "Bo", "Cy", "Di"]


async def test_a_rematch_keeps_the_settings_and_the_nights_total(evening):
    await evening.open(rounds=1, seconds=60)
    for _ in range(2):
        await evening.do("Ada", "start")
        await evening.guess_a_word("Ada", "Bo")
        await evening.do("Ada", "end")
    view = evening.view()
    assert (view["stage"]["seconds"], view["scores"]) == (60, {"Ada": 1, "Bo": 1, "Cy": 0})
    assert view["night"]["Bo"] == {"games": 2, "wins": 2, "points": 2}
    assert view["night"]["Cy"] == {"games": 2, "wins": 0, "points": 0}


async def test_the_group_can_change_game_between_games_only(evening):
    await evening.open()
    await evening.do("Ada", "start")
    assert await evening.refusal("Ada", "configure", game="if-you-were") == "not_now"
    await evening.do("Ada", "end")
    await evening.do("Ada", "configure", game="if-you-were", settings={"variant": "reverse"})
    await evening.do("Ada", "start")
    assert evening.view()["stage"]["variant"] == "reverse"


async def test_bad_settings_change_nothing(evening):
    await evening.open()
    before = evening.view()
    for settings in ({"rounds": 2, "seconds": 0}, {"colour": "red"}, {"game": "if-you-were"}):
        assert await evening.refusal("Ada", "configure", settings=settings) == "bad_settings"
    assert evening.view() == before


async def test_t7_a_long_game_has_a_shorter_plan(evening):
    await evening.open([f"Guest {number}" for number in range(7)])
    plan = evening.view()["room"]["plan"]
    assert (plan["minutes"], plan["half_hour_turns"]) == (70, 7)


async def test_the_family_filter_guards_names_and_typed_text(evening):
    await evening.open()
    await evening.do("Ada", "set_house_rules", family=True)
    with pytest.raises(Refusal, match="family filter"):
        await evening.join("Shit")
    await evening.do("Ada", "start")
    await evening.do("Ada", "turn_card")
    assert await evening.refusal("Bo", "guess", text="oh shit") == "family_filter"


async def test_typed_text_loses_its_control_characters(evening):
    await evening.open()
    await evening.do("Ada", "start")
    await evening.do("Ada", "turn_card")
    await evening.do("Bo", "guess", text=" a\x1b[2J\n\u202eb ")
    assert evening.view()["feed"][0]["text"] == "a [2J b"
    assert await evening.refusal("Bo", "guess", text=" \n") == "empty_text"


async def test_a_removed_players_name_cannot_be_used_to_take_over_their_score(evening):
    await evening.open(["Ada", "Bo", "Cy", "Di", "Eli"])
    await evening.do("Ada", "start")
    await evening.do("Ada", "remove", name="Eli")
    assert evening.phones["Eli"].messages[-1] == {"error": "bad_token"}
    await evening.join("Eli")
    assert evening.marked("audience") == ["Eli"]
    assert await evening.refusal("Eli", "guess", text="anything") == "not_now"


async def test_the_host_can_hand_over_but_not_to_a_bot(evening):
    await evening.open()
    await evening.do("Ada", "add_bot")
    assert await evening.refusal("Ada", "hand_over", name=evening.marked("bot")[0]) == "is_a_bot"
    await evening.do("Ada", "hand_over", name="Cy")
    assert await evening.refusal("Ada", "start") == "host_only"


async def test_a_crowd_too_large_for_the_game_can_move_to_the_audience(evening):
    await evening.open([f"G{n}" for n in range(13)], "if-you-were", variant="mix-and-match")
    assert await evening.refusal("G0", "start") == "too_many_players"
    await evening.do("G12", "watch", watching=True)
    await evening.do("G0", "start")
    assert evening.marked("audience") == ["G12"]
