"""P1 to P8, P12 to P14. Ada is Cleopatra unless a test says otherwise."""

from collections import Counter

import pytest

from parlour.decks import builtin
from tests.support.table import Table


def dealt(*people, players=3, **settings):
    return Table("if-you-were", players, people=people, **settings)


@pytest.fixture
def table():
    """Bo has asked the first question, and Ada has answered."""
    table = dealt(players=4)
    table.ask_and_answer()
    return table


def test_p1_three_to_twenty_start_with_five_of_the_150_chips():
    assert dealt(players=2, start=False).refusal("Ada", "start") == "too_few_players"
    assert dealt(players=21, start=False).refusal("Ada", "start") == "too_many_players"
    table = dealt(players=20)
    assert (set(table.scores.values()), table.stage["pot"], table.ledger) == ({5}, 50, [])


def test_p2_the_mix_of_cards():
    named = dict.fromkeys(("screen", "music", "leaders", "tv", "duos", "fiction"), 48)
    mix = Counter(card.category for card in builtin.people())
    assert mix == named | {"challenge": 18, "friend": 9, "reverse": 9}
    assert len({card.text for card in builtin.questions()}) == len(builtin.questions()) == 216


def test_p3_one_sees_the_card_all_learn_its_category_and_the_role_passes_left():
    table = dealt()
    assert [table.card(seat) for seat in ("Ada", "Bo", None)] == [["Cleopatra"], None, None]
    assert table.stage["category"] == "leaders"
    leads = []
    for _ in range(4):
        leads.append(table.stage["lead"])
        table.pass_questions(6)
        table.go_on()
    assert leads == ["Ada", "Bo", "Cy", "Ada"]


def test_p4_questions_go_round_from_the_left():
    table = dealt()
    assert table.may("ask") == {"Bo"}
    table.pass_questions(3)
    asked = [(clue["asker"], clue["round"]) for clue in table.view()["clues"]]
    assert asked == [("Bo", 1), ("Cy", 1), ("Bo", 2)]


def test_p4_p5_t6_a_table_of_people_can_play_aloud():
    table = dealt()
    table.do("Bo", "ask")
    table.do("Ada", "answer_aloud")
    assert table.refusal("Ada", "heard", by="Cy", verdict="wrong") == "not_their_guess"
    table.do("Ada", "heard", by="Bo", verdict="wrong")
    assert table.refusal("Ada", "heard", by="Cy", verdict="right") == "confirm_first"
    table.do("Ada", "heard", by="Cy", verdict="right", confirmed=True)
    assert table.ledger == [("Bo", -1, "wrong"), ("Cy", 3, "guessed"), ("Ada", 3, "gave")]


def test_p5_the_questioner_goes_first_then_the_rest_guess_once_each(table):
    assert table.may("guess") == {"Bo"}
    table.do("Bo", "pass")
    assert table.may("guess") == {"Cy", "Dee"}
    table.guess("Dee", "Napoleon")
    assert table.may("guess") == {"Cy"}
    table.do("Cy", "pass")
    assert table.may("ask") == {"Cy"}


def test_p5_a_countdown_ends_the_first_chance_and_another_closes_the_floor(table):
    table.wait(29)
    assert table.may("guess") == {"Bo"}
    table.wait(1)
    assert table.may("guess") == {"Cy", "Dee"}
    table.wait(30)
    assert (table.phase, table.ledger) == ("asking", [])


@pytest.mark.parametrize(("timers", "deadline"), [("long", 60_000), ("off", None)])
def test_p5_countdowns_can_be_doubled_or_turned_off(timers, deadline):
    table = dealt(timers=timers)
    table.ask_and_answer()
    assert table.stage["deadline"] == deadline


def test_p5_the_personality_closes_a_silent_floor(table):
    table.do("Ada", "move_on")
    assert (table.may("ask"), table.ledger) == ({"Cy"}, [])


def test_p5_an_overruled_guess_is_refunded_and_paid_at_its_own_round():
    table = dealt()
    table.pass_questions(1)
    table.ask_and_answer()
    table.guess("Cy", "Queen of the Nile")
    table.all_pass()
    assert table.stage["round"] == 2
    table.do("Ada", "overrule", by="Cy")
    assert table.ledger[1:] == [("Cy", 1, "adjusted"), ("Cy", 3, "guessed"), ("Ada", 3, "gave")]
    assert table.refusal("Ada", "overrule", by="Cy") == "not_now"


def test_p5_the_next_question_ends_the_right_to_overrule(table):
    table.guess("Bo", "Queen of the Nile")
    table.all_pass()
    table.do("Cy", "ask")
    assert table.may("overrule") == set()


def test_p5_p8_overruling_the_last_guess_returns_the_forfeit():
    table = dealt()
    table.pass_questions(5)
    table.ask_and_answer()
    table.guess("Cy", "Queen of the Nile")
    table.all_pass()
    table.do("Ada", "overrule", by="Cy")
    assert table.scores == {"Ada": 6, "Bo": 5, "Cy": 6}


def test_p5_overruling_after_a_right_guess_does_not_pay_the_personality_twice(table):
    table.guess("Bo", "Queen of the Nile")
    table.guess("Cy", "Cleopatra")
    table.do("Ada", "overrule", by="Bo")
    assert table.scores == {"Ada": 8, "Bo": 8, "Cy": 8, "Dee": 5}


@pytest.mark.parametrize(("passed", "chips"), [(0, 3), (1, 3), (2, 2), (3, 2), (4, 1), (5, 1)])
def test_p6_a_right_guess_pays_both_by_the_round(passed, chips):
    table = dealt()
    table.pass_questions(passed)
    table.ask_and_answer()
    guesser = table.stage["first"]
    table.guess(guesser, "Cleopatra")
    assert table.ledger == [(guesser, chips, "guessed"), ("Ada", chips, "gave")]
    assert table.stage["revealed"]["name"] == "Cleopatra"


@pytest.mark.parametrize(
    ("name", "answers", "chips"),
    [
        ("Julius Caesar", ["A toga", "A salad", "A chariot race"], 2),
        ("Jane Fonda", ["A pond, and a golden one"], 3),
        ("Muhammad Ali", ["A butterfly, or else a bee"], 3),
        ("Marilyn Monroe", ["One that a gentleman gave to a blonde"], 3),
    ],
)
def test_p6_p13_the_rulebooks_fair_answers(name, answers, chips):
    table = dealt(name)
    for answer in answers:
        table.all_pass()
        assert table.ask_and_answer(answer) is None
    table.guess("Bo", name)
    assert table.scores == {"Ada": 5 + chips, "Bo": 5 + chips, "Cy": 5}


@pytest.mark.parametrize(("pile", "ledger"), [(5, [("Bo", -1, "wrong")]), (0, [])])
def test_p7_a_wrong_guess_costs_a_chip_if_you_have_one(table, pile, ledger):
    table.set_chips(Bo=pile)
    assert table.guess("Bo", "Nefertiti") == "wrong"
    assert table.ledger == ledger


@pytest.mark.parametrize(("pile", "left"), [(5, 3), (1, 0), (0, 0)])
def test_p1_p8_an_unguessed_personality_pays_two_and_is_shown(pile, left):
    table = dealt()
    table.set_chips(Ada=pile)
    table.pass_questions(6)
    assert (table.scores["Ada"], table.stage["revealed"]["name"]) == (left, "Cleopatra")
    assert [why for *_, why in table.ledger] == ["unguessed"] * (pile > 0)


def test_p12_one_trade_a_turn_and_a_question_already_drawn_stands():
    table = dealt()
    table.do("Bo", "ask")
    question, prompt = table.stage["question"], table.prompt
    table.do("Ada", "trade")
    assert (table.card("Ada"), table.stage["question"]) == (["Julius Caesar"], question)
    assert table.refusal("Ada", "trade") == "not_now"
    assert table.refusal("Ada", "answer", text="An asp", prompt=prompt) == "too_late"


def test_p12_no_trade_after_the_first_answer(table):
    table.all_pass()
    assert table.may("trade") == set()


def test_p12_one_other_question_for_each_personality():
    table = dealt()
    table.do("Bo", "ask")
    question = table.stage["question"]
    table.do("Ada", "swap_question")
    assert table.stage["question"] != question
    assert table.may("swap_question") == set()
    table.do("Ada", "trade")
    table.do("Ada", "swap_question")
    table.pass_questions(1)
    table.do("Cy", "ask")
    assert table.may("swap_question") == set()


def test_p13_the_rulebooks_coat_holds_the_full_name_and_is_refused_for_free():
    table = dealt("Marilyn Monroe")
    table.do("Bo", "ask")
    assert table.refusal("Ada", "answer", text="marilyn monroe's own") == "holds_name"
    assert (table.phase, table.view()["clues"], table.ledger) == ("answering", [], [])


@pytest.mark.parametrize(("mood", "fouls"), [(True, [("Ada", -3, "foul")]), (False, [])])
def test_p13_the_rulebooks_diamond_gets_a_warning_and_then_depends_on_the_table(mood, fouls):
    table = dealt("Bob Hope")
    table.do("Bo", "ask")
    assert table.do("Ada", "answer", text="The Hope diamond", careful=True) == "partial_name"
    assert table.view()["clues"] == []
    assert table.ask_and_answer("The Hope diamond") == "partial_name"
    table.do("Cy", "call_foul", clue=0)
    assert table.may("vote") == set()
    table.guess("Bo", "Hope")
    assert table.stage["revealed"]["name"] == "Bob Hope"
    table.do("Bo", "vote", agree=mood)
    assert (table.ledger[2:], table.phase) == (fouls, "reveal")


def test_p13_all_must_agree_in_time_and_there_is_one_call_a_turn(table):
    table.guess("Bo", "Cleopatra")
    assert table.may("call_foul") == {"Bo", "Cy", "Dee"}
    table.do("Bo", "call_foul", clue=0)
    table.do("Cy", "vote", agree=True)
    table.wait(20)
    assert (table.stage["foul"]["upheld"], table.scores["Ada"]) == (False, 8)
    assert table.may("call_foul") == set()


def test_p13_a_call_needs_two_other_humans_present(table):
    table.go_away("Cy")
    assert table.may("call_foul") == {"Bo", "Dee"}
    table.do("Ada", "stand_in", name="Cy")
    table.go_away("Dee")
    assert table.may("call_foul") == set()


def test_p13_p14_the_vote_comes_before_the_win(table):
    table.set_chips(Ada=23)
    table.guess("Bo", "Cleopatra")
    table.do("Bo", "call_foul", clue=0)
    table.do("Cy", "vote", agree=True)
    table.do("Dee", "vote", agree=True)
    table.go_on()
    assert (table.scores["Ada"], table.winners) == (23, None)


@pytest.mark.parametrize(
    ("ada", "bo", "winners"),
    [(21, 21, None), (22, 5, ["Ada"]), (24, 22, ["Ada"]), (22, 22, ["Ada", "Bo"])],
)
def test_p14_twenty_five_wins_once_the_whole_payout_is_made(table, ada, bo, winners):
    table.set_chips(Ada=ada, Bo=bo)
    table.guess("Bo", "Cleopatra")
    table.go_on()
    assert table.winners == winners


def test_p14_the_last_chips_go_guesser_first_and_the_biggest_pile_wins():
    table = dealt(players=7)
    table.set_chips(**dict.fromkeys(table.scores, 21))
    table.ask_and_answer()
    table.guess("Bo", "Cleopatra")
    table.go_on()
    assert table.ledger == [("Bo", 2, "guessed"), ("Ada", 1, "gave")]
    assert (table.stage["pot"], table.winners) == (0, ["Bo"])


def test_p14_the_pile_of_somebody_who_has_left_ends_nothing(table):
    table.set_chips(Bo=24)
    table.guess("Bo", "Cleopatra")
    table.do("Bo", "leave")
    table.go_on()
    assert (table.winners, table.stage["lead"]) == (None, "Cy")


def test_a_misspelling_is_right(table):
    assert table.guess("Bo", "cleopatera") == "right"


def test_j2_with_exact_spelling_a_misspelling_is_wrong_and_does_not_use_the_name_up():
    table = dealt(exact_spelling=True)
    table.ask_and_answer()
    assert (table.guess("Bo", "cleopatera"), table.guess("Cy", "cleopatra")) == ("wrong", "right")


def test_an_ambiguous_surname_is_free_and_keeps_the_first_chance(table):
    assert table.guess("Bo", "Jackson") == "ambiguous"
    assert (table.ledger, table.view()["guesses"], table.may("guess")) == ([], [], {"Bo"})


def test_a_repeated_guess_is_refused_for_free(table):
    table.guess("Bo", "Julius Caesar")
    assert table.refusal("Cy", "guess", text="caesar") == "already_guessed"
    assert (table.scores["Cy"], table.may("guess")) == (5, {"Cy", "Dee"})


def test_a_double_tap_costs_one_chip(table):
    table.guess("Bo", "Napoleon")
    assert table.refusal("Bo", "guess", text="Napoleon") == "not_now"
    assert table.scores["Bo"] == 4


@pytest.mark.parametrize("late", ["Cleopatra", "Napoleon"])
def test_a_guess_just_after_the_reveal_moves_no_chip(table, late):
    table.do("Bo", "pass")
    prompt = table.prompt
    table.guess("Dee", "Cleopatra", prompt=prompt)
    assert table.refusal("Cy", "guess", text=late, prompt=prompt) == "too_late"
    assert table.refusal("Cy", "guess", text=late) == "not_now"
    assert table.ledger == [("Dee", 3, "guessed"), ("Ada", 3, "gave")]


def test_two_guesses_at_the_same_instant_are_settled_in_order(table):
    prompt = table.prompt
    table.do("Bo", "pass")
    table.guess("Dee", "Napoleon", prompt=prompt)
    table.guess("Cy", "Cleopatra", prompt=prompt)
    assert table.ledger == [("Dee", -1, "wrong"), ("Cy", 3, "guessed"), ("Ada", 3, "gave")]
