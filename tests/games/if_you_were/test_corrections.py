"""T3 and T11: late shouts and mistaken Wrongs. Ada is Cleopatra; her team has Cy and Eli."""

import pytest

from parlour.engine.bank import MOST_CORRECTIONS
from tests.support.table import FRIEND_CARD, REVERSE_CARD, Table

CORAL, TEAL = "Team Coral", "Team Teal"


def answered(passed=0, players=3, **settings):
    table = Table("if-you-were", players, **settings)
    table.pass_questions(passed)
    table.ask_and_answer()
    return table


def rule(table, by, verdict):
    table.do("Ada", "heard", by=by, verdict=verdict, confirmed=True)


def targets(table, action):
    return [guesser["name"] for guesser in table.view("Ada")["hand"]["rulings"][action]]


def rounds(table):
    return [line["round"] for line in table.view()["ledger"]]


def test_t3_the_questioners_shout_counts_once_the_floor_has_opened():
    table = answered()
    table.wait(30)
    assert (targets(table, "heard"), targets(table, "heard_late")) == (["Cy"], ["Bo"])
    assert table.may("guess") == {"Cy"}
    rule(table, "Bo", "right")
    assert (table.ledger, table.phase) == ([("Bo", 3, "guessed"), ("Ada", 3, "gave")], "reveal")


@pytest.mark.parametrize(
    ("verdict", "ledger", "phase"),
    [
        ("right", [("Bo", 3, "guessed"), ("Ada", 3, "gave")], "reveal"),
        ("wrong", [("Bo", -1, "wrong")], "asking"),
        ("pass", [], "asking"),
    ],
)
def test_t3_a_late_shout_is_settled_once_and_as_of_its_own_round(verdict, ledger, phase):
    table = answered(passed=1)
    table.do("Cy", "pass")
    table.wait(30)
    assert (table.phase, table.stage["round"]) == ("asking", 2)
    assert table.refusal("Ada", "heard", by="Cy", verdict="wrong") == "not_their_guess"
    rule(table, "Bo", verdict)
    assert (table.ledger, table.phase, table.may("heard")) == (ledger, phase, set())
    assert rounds(table) == [1] * len(ledger)
    assert table.stage["round"] == (1 if verdict == "right" else 2)


def test_t3_the_next_question_ends_the_chance():
    table = answered()
    table.wait(60)
    assert targets(table, "heard_late") == ["Bo", "Cy"]
    table.do("Cy", "ask")
    assert table.may("heard") == set()
    table.do("Ada", "answer_aloud")
    assert targets(table, "heard_late") == []


def test_t3_t11_a_ruling_that_names_its_answer_outlives_the_buzzer_but_not_the_answer():
    table = answered()
    ruling = {"verdict": "wrong", "answer_id": table.view("Ada")["hand"]["rulings"]["answer_id"]}
    table.wait(60)
    table.do("Ada", "heard", by="Bo", **ruling)
    table.ask_and_answer()
    assert table.refusal("Ada", "heard", by="Cy", **ruling) == "too_late"


def test_t3_a_floor_that_the_holder_closes_cuts_nobody_off():
    table = answered()
    table.do("Ada", "move_on")
    assert table.may("heard") == set()


def test_t3_p8_a_shout_at_the_last_buzzer_returns_the_forfeit_and_pays_the_holder_once():
    table = answered(passed=5)
    table.wait(60)
    assert (table.phase, table.scores["Ada"]) == ("reveal", 3)
    rule(table, "Bo", "right")
    rule(table, "Cy", "right")
    assert table.scores == {"Ada": 6, "Bo": 6, "Cy": 6}
    table.wait(12)
    assert (table.view()["recap"][0]["guessed_by"], table.may("heard")) == (["Bo", "Cy"], set())


def test_t3_p13_a_late_shout_leaves_a_vote_as_it_stands():
    table = answered(passed=8, players=4)
    table.do("Bo", "call_foul", clue=0)
    table.wait(60)
    table.do("Cy", "vote", agree=True)
    rule(table, "Bo", "right")
    assert (table.may("vote"), table.scores["Bo"]) == ({"Dee"}, 6)


def test_t3_t6_nobody_shouts_for_a_bot_or_from_an_empty_seat():
    table = answered(players=4)
    table.wait(60)
    table.go_away("Bo")
    table.do("Ada", "stand_in", name="Bo")
    table.do("Dee", "leave")
    assert targets(table, "heard_late") == ["Cy"]
    table.ask_and_answer()
    table.do("Cy", "pass")
    assert (table.may("guess"), targets(table, "heard")) == ({"Bo"}, [])


def test_t3_p15_a_team_has_one_late_guess_and_is_credited_with_it():
    table = answered(players=6, variant="teams")
    table.wait(60)
    assert (targets(table, "heard"), targets(table, "heard_late")) == ([TEAL], [CORAL])
    rule(table, "Cy", "wrong")
    assert table.refusal("Ada", "heard", by="Eli", verdict="wrong") == "not_their_guess"
    table.wait(60)
    rule(table, "Dee", "right")
    assert table.ledger == [(CORAL, -1, "wrong"), (TEAL, 3, "guessed")]
    assert [guess["team"] for guess in table.view()["guesses"]] == [CORAL, TEAL]
    table.go_on()
    assert table.view()["recap"][0]["guessed_by"] == [TEAL]


def test_t11_a_wrong_is_taken_back_unpaid_and_its_player_may_guess_again():
    table = answered()
    rule(table, "Bo", "wrong")
    assert (table.may("undo_wrong"), targets(table, "undo_wrong")) == ({"Ada"}, ["Bo"])
    table.do("Ada", "undo_wrong", by="Bo")
    assert table.ledger == [("Bo", -1, "wrong"), ("Bo", 1, "adjusted")]
    assert (table.view()["guesses"], table.may("guess")) == ([], {"Bo", "Cy"})
    assert table.refusal("Ada", "undo_wrong", by="Bo") == "not_now"


def test_t11_once_the_floor_has_closed_only_the_chip_comes_back():
    table = answered(passed=1)
    table.do("Cy", "pass")
    rule(table, "Bo", "wrong")
    table.do("Ada", "undo_wrong", by="Bo")
    assert (table.scores["Bo"], rounds(table), table.phase) == (5, [1, 1], "asking")


def test_t11_p15_a_team_gets_its_say_back_before_its_rivals():
    table = answered(players=6, variant="teams")
    rule(table, "Cy", "wrong")
    table.do("Ada", "undo_wrong", by="Cy")
    assert (table.may("guess"), table.scores[CORAL]) == ({"Cy", "Eli"}, 5)
    rule(table, "Eli", "pass")
    assert table.may("guess") == {"Bo", "Dee", "Fay"}


def test_t11_only_the_holders_own_wrongs_are_taken_back():
    table = answered(players=4)
    table.guess("Bo", "Napoleon")
    rule(table, "Cy", "wrong")
    assert (targets(table, "overrule"), targets(table, "undo_wrong")) == (["Bo", "Cy"], ["Cy"])
    assert table.refusal("Ada", "undo_wrong", by="Bo") == "nothing_to_undo"


def test_t11_p10_a_wrong_at_a_friend_card_is_the_holders_own():
    table = Table("if-you-were", people=[FRIEND_CARD])
    table.do("Ada", "name_friend", text="Gran")
    table.ask_and_answer()
    table.guess("Bo", "Nana")
    rule(table, "Bo", "wrong")
    table.do("Ada", "undo_wrong", by="Bo")
    assert (table.scores["Bo"], table.guess("Bo", "Gran")) == (5, "right")


def test_t11_p11_in_reverse_a_wrong_has_shown_the_card_and_can_only_be_overruled():
    table = answered(people=[REVERSE_CARD])
    table.ask_and_answer()
    table.do("Bo", "heard", by="Ada", verdict="wrong")
    assert (table.may("undo_wrong"), table.may("overrule")) == (set(), {"Bo", "Cy"})


def test_t11_taking_back_cannot_grow_the_ledger_for_ever():
    table = answered()
    for _ in range(MOST_CORRECTIONS):
        rule(table, "Bo", "wrong")
        table.do("Ada", "undo_wrong", by="Bo")
    rule(table, "Bo", "wrong")
    assert table.refusal("Ada", "undo_wrong", by="Bo") == "too_many_corrections"
