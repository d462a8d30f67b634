"""M6 and M7: the audience and latecomers, in every variant."""

import pytest

from parlour.games.if_you_were.latecomers import MOST_EVER_SEATED
from parlour.games.if_you_were.variants import VARIANTS
from tests.support.table import Table


def begun(variant, players=None, **settings):
    players = players or VARIANTS[variant].fewest
    return Table("if-you-were", players, variant=variant, **settings)


def watched(variant):
    table = begun(variant)
    table.join("Zed")
    table.do("Zed", "watch", watching=True)
    return table


def give_an_answer(table):
    if table.phase != "writing":
        table.ask_and_answer()
        return
    for seat in table.room.seated * 3:
        table.do(seat, "answer", text="Something shiny")


def skip_until(table, is_there):
    while not is_there():
        table.do("Ada", "skip")


def next_turn(table):
    turn = table.stage["turn"]
    if table.phase == "writing":
        give_an_answer(table)
    skip_until(table, lambda: table.stage["turn"] > turn)


@pytest.mark.parametrize("variant", VARIANTS)
def test_m6_the_audience_has_one_sealed_guess_that_is_judged_at_the_reveal(variant):
    table = watched(variant)
    assert "Zed" not in table.may("guess")
    give_an_answer(table)
    prize = table.stage["prize"]
    assert table.guess("Zed", "Cleopatra") is None
    assert "Zed" not in table.may("guess")
    assert table.view("Zed")["fan"].get("score", 0) == 0
    skip_until(table, lambda: table.phase == "reveal")
    assert table.view("Zed")["fan"]["score"] == prize


@pytest.mark.parametrize(("variant", "again"), [("standard", True), ("lightning", False)])
def test_m6_the_audience_guesses_as_often_as_a_player(variant, again):
    table = watched(variant)
    give_an_answer(table)
    table.guess("Zed", "Napoleon")
    table.all_pass()
    give_an_answer(table)
    assert ("Zed" in table.may("guess")) is again


@pytest.mark.parametrize("variant", VARIANTS)
def test_m6_the_audience_laughs_where_players_can(variant):
    table = watched(variant)
    give_an_answer(table)
    assert ("Zed" in table.may("laugh")) is (variant == "party")


def test_m6_m2_the_audiences_laughs_count_once_each():
    table = watched("party")
    give_an_answer(table)
    table.do("Zed", "laugh", clue=0)
    assert table.refusal("Zed", "laugh", clue=0) == "not_now"
    assert table.refusal("Zed", "laugh", clue=1) == "no_such_answer"
    table.do("Ada", "end")
    assert table.ledger == [("Ada", 3, "laughs")]


@pytest.mark.parametrize("variant", VARIANTS)
def test_m7_p1_a_latecomer_plays_from_the_next_turn(variant):
    table = begun(variant)
    table.join("Zed")
    assert "Zed" not in table.room.seated
    next_turn(table)
    assert "Zed" in table.room.seated
    if VARIANTS[variant].chips:
        assert table.stage["pot"] + sum(table.scores.values()) == 150


def test_m7_p4_a_latecomer_has_five_chips_and_their_share_of_the_questions():
    table = begun("standard")
    table.join("Zed")
    next_turn(table)
    assert (table.scores["Zed"], table.stage["questions_left"]) == (5, 8)
    table.pass_questions(1)
    assert table.stage["asker"] == "Zed"


@pytest.mark.parametrize(("pot", "seated"), [(6, True), (5, False)])
def test_m7_p14_a_latecomer_never_empties_the_pot(pot, seated):
    table = begun("standard", 8)
    table.set_chips(**dict.fromkeys(table.scores, 18) | {"Ada": 24 - pot})
    table.join("Zed")
    next_turn(table)
    assert ("Zed" in table.room.seated) is seated


def test_m7_p15_a_latecomer_joins_the_smaller_team():
    table = begun("teams", 7)
    table.join("Zed")
    next_turn(table)
    assert [len(team["members"]) for team in table.stage["teams"]] == [4, 4]


def test_m7_p18_a_latecomer_has_a_card_of_their_own():
    table = begun("mix-and-match")
    table.join("Zed")
    skip_until(table, lambda: table.winners)
    assert [past["lead"] for past in table.view()["recap"]] == ["Ada", "Bo", "Cy", "Zed"]


@pytest.mark.parametrize("turns_missed", [0, 2])
def test_m7_m2_a_latecomer_guesses_at_once_and_writes_with_the_next_lap(turns_missed):
    table = begun("party", turns=6)
    for _ in range(turns_missed):
        next_turn(table)
    table.join("Zed")
    next_turn(table)
    assert "Zed" in table.may("answer" if turns_missed else "guess")
    skip_until(table, lambda: table.phase == "writing")
    assert (len(table.card("Zed")), table.stage["turns"]) == (1, 7)


def test_m7_comings_and_goings_are_bounded():
    table = begun("party", turns=200)
    for number in range(MOST_EVER_SEATED):
        table.join(name := f"Guest {number}")
        next_turn(table)
        table.do(name, "leave")
    assert len(table.scores) == MOST_EVER_SEATED
