"""P15 to P19."""

import pytest

from tests.support.table import CHALLENGE_CARD, FRIEND_CARD, REVERSE_CARD, Table

CORAL, TEAL = "Team Coral", "Team Teal"


def playing(variant, *people, players=3, **settings):
    return Table("if-you-were", players, people=people, variant=variant, **settings)


@pytest.fixture
def teams():
    """Ada, Cy and Eli against Bo, Dee and Fay. Ada is Cleopatra."""
    return playing("teams", REVERSE_CARD, players=6)


def agree_on(table, name):
    proposer, seconder = table.stage["undecided"][:2]
    table.guess(proposer, name)
    table.do(seconder, "second", by=proposer)


def test_p15_six_to_forty_play_in_two_teams_of_five_chips_without_reverse_cards(teams):
    assert playing("teams", players=5, start=False).refusal("Ada", "start") == "too_few_players"
    assert playing("teams", players=40).scores == teams.scores == {CORAL: 5, TEAL: 5}
    assert (teams.card("Ada"), teams.card("Cy"), teams.stage["pot"]) == (["Cleopatra"], None, 140)


def test_p15_wishes_for_a_team_are_met_while_the_other_keeps_three():
    table = playing("teams", players=7, start=False)
    for seat in table.scores:
        table.do(seat, "pick_team", team=1)
    table.do("Ada", "start")
    assert table.stage["teams"][0]["members"] == ["Eli", "Fay", "Gus"]


def test_p15_teams_alternate_and_members_rotate(teams):
    turns = []
    for _ in range(4):
        teams.pass_questions(3)
        turns.append([teams.stage["lead"], *(clue["asker"] for clue in teams.view()["clues"])])
        teams.go_on()
    assert turns == [
        ["Ada", "Cy", "Eli", "Cy"],
        ["Bo", "Dee", "Fay", "Dee"],
        ["Cy", "Eli", "Ada", "Eli"],
        ["Dee", "Fay", "Bo", "Fay"],
    ]


@pytest.mark.parametrize(("passed", "chips"), [(0, 3), (1, 2), (2, 1)])
def test_p15_a_right_guess_pays_the_team_by_the_clue(teams, passed, chips):
    teams.pass_questions(passed)
    teams.ask_and_answer()
    assert teams.may("guess") == {"Cy", "Eli"}
    agree_on(teams, "Cleopatra")
    assert teams.ledger == [(CORAL, chips, "guessed")]


def test_p15_a_wrong_guess_costs_one_and_the_steal_costs_nothing_more(teams):
    teams.ask_and_answer()
    agree_on(teams, "Napoleon")
    assert teams.may("guess") == {"Bo", "Dee", "Fay"}
    agree_on(teams, "Cleopatra")
    assert teams.ledger == [(CORAL, -1, "wrong"), (TEAL, 3, "guessed")]


def test_p15_passing_is_free_and_an_unguessed_team_pays_two(teams):
    teams.pass_questions(3)
    assert teams.ledger == [(CORAL, -2, "unguessed")]


def test_p15_a_proposal_counts_only_once_a_team_mate_seconds_it(teams):
    teams.ask_and_answer()
    assert teams.may("second") == set()
    teams.guess("Cy", "Cleopatra")
    teams.guess("Cy", "Cleopatra")
    assert (teams.may("second"), teams.ledger) == ({"Eli"}, [])
    teams.guess("Eli", "cleopatra")
    assert teams.ledger == [(CORAL, 3, "guessed")]


def test_p15_a_lone_human_needs_no_second(teams):
    teams.go_away("Eli")
    teams.do("Ada", "stand_in", name="Eli")
    teams.ask_and_answer()
    teams.guess("Eli", "Napoleon")
    teams.guess("Cy", "Cleopatra")
    assert teams.ledger == [(CORAL, 3, "guessed")]


def test_p15_a_team_confers_without_the_personality(teams):
    teams.do("Cy", "confer", text="A queen?")
    hears = {seat for seat in teams.room.game.seats if teams.view(seat)["hand"]["whispers"]}
    assert (hears, "Ada" in teams.may("confer")) == ({"Cy", "Eli"}, False)


def test_p13_p15_the_team_pays_for_a_foul(teams):
    teams.ask_and_answer()
    agree_on(teams, "Cleopatra")
    teams.do("Bo", "call_foul", clue=0)
    for seat in ("Cy", "Dee", "Eli", "Fay"):
        teams.do(seat, "vote", agree=True)
    assert teams.ledger[-1] == (CORAL, -3, "foul")


def test_p15_the_first_team_to_25_wins(teams):
    teams.set_chips(**{CORAL: 22})
    teams.ask_and_answer()
    agree_on(teams, "Cleopatra")
    teams.go_on()
    assert teams.winners == [CORAL]


def after_a_minute(*people, players=4):
    table = playing("lightning", *people, players=players)
    if table.phase == "naming":
        table.do("Ada", "name_friend", text="Gran")
    for _ in range(4):
        table.ask_and_answer()
        assert table.may("guess") == set()
        table.wait(15)
    return table


def test_p16_a_minute_of_answers_then_one_sealed_guess_each():
    table = after_a_minute(REVERSE_CARD)
    assert (len(table.view()["clues"]), table.may("guess")) == (4, {"Bo", "Cy", "Dee"})
    table.guess("Bo", "Cleopatra")
    table.guess("Cy", "Napoleon")
    assert (table.ledger, table.may("guess")) == ([], {"Dee"})
    table.guess("Dee", "Cleopatra")
    assert table.scores == {"Ada": 8, "Bo": 8, "Cy": 4, "Dee": 8}


def test_p16_p8_if_nobody_gets_it_the_personality_pays():
    table = after_a_minute()
    table.guess("Bo", "Napoleon")
    table.do("Cy", "pass")
    table.wait(45)
    assert table.ledger == [("Bo", -1, "wrong"), ("Ada", -2, "unguessed")]


def test_p16_a_late_sealed_guess_leaves_time_to_hand_the_device_on():
    table = after_a_minute()
    table.wait(40)
    table.guess("Bo", "Napoleon")
    table.wait(24)
    assert table.may("guess") == {"Cy", "Dee"}
    table.wait(1)
    assert table.phase == "reveal"


def test_p16_p14_fines_reach_a_short_pot_before_it_is_dealt():
    table = after_a_minute(players=7)
    table.set_chips(**dict.fromkeys(table.scores, 21))
    table.guess("Bo", "Cleopatra")
    table.guess("Cy", "Napoleon")
    table.all_pass()
    table.go_on()
    assert (table.stage["pot"], table.winners) == (0, ["Ada", "Bo"])


def test_p16_p10_a_friend_rules_on_each_sealed_guess():
    table = after_a_minute(FRIEND_CARD)
    for seat, text in (("Bo", "Gran"), ("Cy", "Nana"), ("Dee", "Uncle Ray")):
        table.guess(seat, text)
    table.do("Ada", "heard", by="Dee", verdict="wrong")
    table.do("Ada", "heard", by="Cy", verdict="right", confirmed=True)
    assert table.scores == {"Ada": 8, "Bo": 8, "Cy": 8, "Dee": 4}


def test_p17_no_category_and_no_friend_cards():
    table = playing("challenge", FRIEND_CARD)
    assert (table.card("Ada"), table.stage["category"]) == (["Cleopatra"], None)


def test_p18_one_card_one_answer_and_a_point_for_each_right_guess():
    table = playing("mix-and-match", FRIEND_CARD, REVERSE_CARD)
    for guesses in (
        {"Bo": "Cleopatra", "Cy": "Cleopatra"},
        {"Ada": "Napoleon", "Cy": "Caesar"},
        {"Ada": "Prince", "Bo": "Madonna"},
    ):
        table.ask_and_answer()
        for seat, text in guesses.items():
            table.guess(seat, text)
        assert table.may("call_foul") == set()
        table.go_on()
    assert table.ledger == [("Bo", 1, "guessed"), ("Cy", 1, "guessed"), ("Cy", 1, "guessed")]
    assert (table.winners, table.stage["pot"]) == (["Cy"], None)
    assert [bool(past["guessed_by"]) for past in table.view()["recap"]] == [True, True, False]


def test_p18_up_to_twelve_play():
    table = playing("mix-and-match", players=13, start=False)
    assert table.refusal("Ada", "start") == "too_many_players"


@pytest.mark.parametrize("leaver", ["Bo", "Dee"])
def test_p18_nobody_takes_a_second_card_when_somebody_leaves(leaver):
    table = playing("mix-and-match", players=4)
    table.do(leaver, "leave")
    while table.winners is None:
        table.pass_questions(1)
        table.go_on()
    assert [past["lead"] for past in table.view()["recap"]] == list(table.room.game.seats)


def test_p19_every_turn_is_reversed_until_somebody_has_25():
    table = playing("reverse", FRIEND_CARD, REVERSE_CARD)
    leads = []
    while table.winners is None:
        leads.append(table.stage["lead"])
        table.ask_and_answer()
        table.ask_and_answer()
        table.guess(leads[-1], table.card(table.stage["holders"][0])[0])
        table.go_on()
    assert leads == ["Ada", "Bo", "Cy", "Ada", "Bo", "Cy", "Ada"]
    assert (table.scores, table.winners) == ({"Ada": 25, "Bo": 23, "Cy": 23}, ["Ada"])


def test_p19_p12_a_traded_challenge_card_takes_its_mark_with_it():
    table = playing("reverse", CHALLENGE_CARD)
    table.do("Bo", "trade")
    assert (table.stage["special"], table.stage["category"]) == (None, "leaders")
