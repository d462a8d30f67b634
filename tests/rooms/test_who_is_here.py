"""Who is dealt in, for how long, and what becomes of those who are skipped or leave."""

from collections import Counter

import pytest

from parlour.rooms.night import MOST_LEAVERS
from tests.support.table import Table

GAMES = ("kind-of", "if-you-were")


def room_of(table):
    return table.view()["room"]


def scored(players=5):
    """A game of Kind Of in which Eli has guessed two of Ada's words, and Bo none."""
    table = Table("kind-of", players)
    for word in ("sofa", "horse"):
        table.describe(word)
        table.guess("Eli", word)
    return table


@pytest.mark.parametrize("game", GAMES)
def test_t2_nobody_away_is_dealt_in_and_they_play_once_they_are_back(game):
    table = Table(game, 4)
    table.go_away("Dee")
    table.do("Ada", "stand_in", name="Dee")
    table.do("Ada", "end")
    assert room_of(table)["left_out"] == ["Dee"]
    table.do("Ada", "start")
    table.come_back("Dee")
    assert list(table.scores) == ["Ada", "Bo", "Cy"]
    assert table.view()["players"][3]["audience"]
    table.do("Ada", "end")
    table.do("Ada", "start")
    assert list(table.scores) == ["Ada", "Bo", "Cy", "Dee"]


def test_t2_a_stand_in_does_not_outlast_its_game():
    table = Table("kind-of")
    table.wait(45)
    table.do("Bo", "stand_in", name="Ada")
    table.do("Ada", "end")
    table.do("Ada", "start")
    assert not any(player.get("stand_in") for player in table.view()["players"])


@pytest.mark.parametrize(
    ("game", "settings"), [("kind-of", {}), ("if-you-were", {"variant": "teams"})]
)
def test_t2_pairs_and_teams_are_made_of_those_who_are_here(game, settings):
    table = Table(game, 7, start=False, **settings)
    table.do("Ada", "pick_partner", name="Bo")
    table.go_away("Bo")
    grouped = [seat for group in room_of(table)["plan"]["groups"] for seat in group]
    assert sorted(grouped) == ["Ada", "Cy", "Dee", "Eli", "Fay", "Gus"]


def test_t2_the_reason_that_start_is_refused_counts_those_who_are_here():
    table = Table("if-you-were", 13, start=False, variant="mix-and-match")
    assert (room_of(table)["blocker"]["error"], room_of(table)["blocker"]["by"]) == (
        "too_many_players",
        1,
    )
    table.go_away("Bo")
    assert room_of(table)["blocker"] is None
    table.go_away(*list(table.room.party.members)[3:])
    blocker = room_of(table)["blocker"]
    assert (blocker["error"], blocker["by"]) == (table.refusal("Ada", "start"), 1)
    assert "Bo, Dee" in blocker["message"]


@pytest.mark.parametrize(("game", "awaited"), [("kind-of", "Ada"), ("if-you-were", "Bo")])
def test_t2_a_skip_is_announced_whether_asked_for_or_not(game, awaited):
    asked, waited = Table(game), Table(game)
    asked.do("Ada", "skip")
    waited.go_away(awaited)
    waited.wait(30)
    assert asked.view()["skipped"] == {"names": [awaited], "at": 0}
    assert waited.view()["skipped"] == {"names": [awaited], "at": 30_000}
    asked.do("Ada", "end")
    asked.do("Ada", "start")
    assert asked.view()["skipped"] is None


def test_t2_only_the_absent_half_of_a_pair_is_skipped():
    table = Table("kind-of", 4)
    table.describe("sofa")
    table.go_away("Bo")
    assert not table.view()["waiting"]["stuck"]
    table.do("Ada", "skip")
    assert (table.view()["skipped"]["names"], table.phase) == (["Bo"], "describing")


@pytest.mark.parametrize("minutes", [15, 30])
@pytest.mark.parametrize("players", [3, 4, 5, 7, 28, 29])
def test_t7_minutes_become_the_same_number_of_turns_for_everybody_there(players, minutes):
    table = Table("kind-of", start=False, minutes=minutes)
    for number in range(3, players):
        table.join(f"Guest {number}")
    promised, gave = room_of(table)["plan"], Counter()
    table.do("Ada", "start")
    while table.winners is None:
        gave.update(table.stage["givers"])
        table.do("Ada", "skip")
    assert len(gave) == players
    assert set(gave.values()) == {promised["turns"] // promised["per_round"]}
    assert promised["minutes"] == round(promised["turns"] * 200 / 60)
    assert promised["minutes"] <= minutes or set(gave.values()) == {1}


@pytest.mark.parametrize(
    ("variant", "players", "turns"),
    [("standard", 3, 6), ("standard", 5, 5), ("reverse", 9, 9), ("teams", 6, 6), ("teams", 7, 8)],
)
def test_t7_in_if_you_were_a_short_game_has_a_card_for_everybody(variant, players, turns):
    table, leads = Table("if-you-were", players, variant=variant, minutes=15), set()
    assert table.stage["turns"] == turns
    while table.winners is None:
        leads.add(table.stage["lead"])
        table.do("Ada", "skip")
    assert len(leads) == players


def test_t7_the_lobby_is_told_what_a_shorter_game_really_takes():
    assert room_of(Table("kind-of", 28, start=False))["shorter"] == [
        {"asked": 5, "takes": 47},
        {"asked": 15, "takes": 47},
        {"asked": 30, "takes": 47},
    ]
    assert room_of(Table("kind-of", 4, start=False))["shorter"] == [
        {"asked": 5, "takes": 7},
        {"asked": 15, "takes": 13},
    ]


def test_t7_a_length_is_in_turns_or_in_minutes_and_the_latest_holds():
    table = Table("kind-of", start=False, turns=2)
    for length, turns in (({"minutes": 20}, 6), ({"turns": 4}, 4), ({"minutes": 600}, 9)):
        table.do("Ada", "configure", settings=length)
        assert room_of(table)["plan"]["turns"] == turns
    assert table.refusal("Ada", "configure", settings={"turns": 1, "minutes": 5}) == "bad_settings"


def test_looking_at_the_other_game_resets_neither():
    table = Table("kind-of", start=False, seconds=60)
    table.do("Ada", "configure", game="if-you-were", settings={"variant": "lightning"})
    for game, setting, value in [
        ("kind-of", "seconds", 60),
        ("if-you-were", "variant", "lightning"),
    ] * 2:
        table.do("Ada", "configure", game=game)
        assert room_of(table)["settings"][setting] == value
    assert len(table.room.party.other_settings) == 1


def test_somebody_who_leaves_in_mid_game_is_marked_and_kept_in_the_night():
    table = scored()
    avatar = table.view()["players"][4]["avatar"]
    table.do("Eli", "leave")
    table.do("Ada", "end")
    view = table.view()
    assert view["left"] == [{"name": "Eli", "avatar": avatar, "bot": False, "finished": False}]
    assert view["night"]["Eli"] == {"games": 1, "wins": 0, "points": 2, "left": True}
    table.do("Ada", "to_lobby")
    assert table.view()["night"] == view["night"]


@pytest.mark.parametrize("stays_to_the_end", [False, True])
def test_a_namesake_inherits_nothing(stays_to_the_end):
    table = scored()
    if stays_to_the_end:
        table.do("Ada", "end")
    table.do("Eli", "leave")
    table.join("Eli")
    table.join("Fay")
    newcomer, other = table.view("Eli"), table.view("Fay")
    assert newcomer | {"you": "Fay"} == other
    assert newcomer["players"][4]["audience"]
    assert [(one["name"], one["finished"]) for one in newcomer["left"]] == [
        ("Eli", stays_to_the_end)
    ]
    if not stays_to_the_end:
        table.do("Ada", "end")
    table.do("Ada", "start")
    table.describe("kite")
    table.guess("Eli", "kite")
    table.do("Ada", "end")
    night = table.view()["night"]
    assert night["Eli"] == {"games": 1, "wins": 1, "points": 1}
    assert night["Eli (1)"] == {"games": 1, "wins": stays_to_the_end, "points": 2, "left": True}


def test_a_namesake_has_neither_the_last_givers_undo_nor_the_last_holders_card():
    kind_of, if_you_were = scored(), Table("if-you-were", 4)
    for table in (kind_of, if_you_were):
        table.do("Ada", "end")
        table.do("Ada", "leave")
        table.join("Ada")
        assert (table.card("Ada"), table.view("Ada")["hand"]) == (None, None)
    assert kind_of.refusal("Ada", "undo") == "not_now"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_ended_unplayed_counts_for_nobody(game):
    ended, deserted = Table(game), Table(game)
    ended.do("Ada", "end")
    deserted.do("Bo", "leave")
    deserted.do("Cy", "leave")
    for table in (ended, deserted):
        assert (table.view()["unplayed"], table.view()["night"]) == (True, {})
        table.do("Ada", "to_lobby")
        assert table.view()["night"] == {}


def test_the_night_remembers_only_the_latest_leavers():
    table = Table("kind-of", start=False)
    for number in range(MOST_LEAVERS + 5):
        table.join(f"Guest {number}")
        table.do("Ada", "start")
        table.do("Ada", "adjust", name="Ada", amount=1)
        table.do(f"Guest {number}", "leave")
        table.do("Ada", "end")
        table.join("Passer-by")
        table.do("Passer-by", "leave")
    left = [name for name, total in table.view()["night"].items() if total.get("left")]
    assert left == [f"Guest {number}" for number in range(5, MOST_LEAVERS + 5)]
