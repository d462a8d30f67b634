"""M2 and M9: If You Were Party."""

from collections import Counter
from random import Random

import pytest

from bench.newcomer import Party
from parlour.games.if_you_were.variants import VARIANTS
from parlour.rooms.simulation import Simulation, party_of
from tests.support.table import FRIEND_CARD, PEOPLE, REVERSE_CARD, Table

CARDS = ("Cleopatra", "Marilyn Monroe", "Sherlock Holmes", "Bob Hope")


def party(players=4, people=CARDS, **settings):
    return Table("if-you-were", players, people=people, variant="party", **settings)


def write(table, *seats):
    for seat in seats or table.room.seated:
        for number in (1, 2, 3):
            table.do(seat, "answer", text=f"{seat} {number}")


def shown(players=4, **settings):
    table = party(players, **settings)
    write(table)
    return table


def pass_answers(table, count=3):
    for _ in range(count):
        for seat in table.room.waiting_on:
            table.do(seat, "pass")


def answers(table):
    return [clue["answer"] for clue in table.view()["clues"]]


def test_m2_everybody_has_a_named_card_and_three_questions_against_one_clock():
    table = party(people=(FRIEND_CARD, REVERSE_CARD, *CARDS))
    assert [table.card(seat) for seat in table.room.seated] == [[card] for card in CARDS]
    sheets = [table.view(seat)["hand"]["sheet"]["blanks"] for seat in table.room.seated]
    assert len({blank["question"] for blanks in sheets for blank in blanks}) == 12
    assert table.may("answer") == {"Ada", "Bo", "Cy", "Dee"}
    assert (table.stage["deadline"], table.stage["pot"]) == (120_000, None)
    assert set(table.scores.values()) == {0}


def test_m2_the_cards_are_shown_as_soon_as_everybody_has_written():
    table = party()
    write(table, "Ada", "Bo", "Cy")
    assert table.stage["written"] == {"Ada": 3, "Bo": 3, "Cy": 3, "Dee": 0}
    assert table.may("answer") == {"Dee"}
    write(table, "Dee")
    assert (answers(table), table.stage["category"]) == (["Ada 1"], "leaders")
    assert table.may("guess") == table.may("pass") == {"Bo", "Cy", "Dee"}
    assert [table.card(seat) for seat in ("Ada", "Bo")] == [["Cleopatra"], None]


def test_m2_p13_an_answer_can_be_changed_and_never_to_the_name():
    table = party()
    assert table.refusal("Bo", "answer", text="Marilyn Monroe") == "holds_name"
    assert table.do("Bo", "answer", text="A Monroe wig", careful=True) == "partial_name"
    assert table.stage["written"]["Bo"] == 0
    write(table, "Ada")
    assert table.refusal("Ada", "rewrite", clue=0, text="Cleopatra") == "holds_name"
    assert table.refusal("Ada", "rewrite", clue=3, text="An asp") == "no_such_answer"
    table.do("Ada", "rewrite", clue=0, text="An asp")
    write(table, "Bo", "Cy", "Dee")
    assert answers(table) == ["An asp"]


def test_m2_a_draft_counts_when_the_clock_ends_unless_it_is_dropped_or_holds_the_name():
    table = party()
    table.do("Ada", "answer", text="An asp")
    table.do("Ada", "draft", text="A bath of mil")
    table.do("Bo", "draft", text="I am Marilyn Monroe")
    table.do("Cy", "draft", text="Never mind")
    table.do("Cy", "drop_draft")
    table.do("Dee", "draft", text="A golf club")
    table.wait(120)
    pass_answers(table, 2)
    assert (table.phase, answers(table)) == ("reveal", ["An asp", "A bath of mil"])
    table.go_on()
    assert (table.stage["turn"], answers(table)) == (2, ["A golf club"])


def test_m2_a_sheet_that_is_handed_in_early_shows_only_what_was_sent():
    table = party()
    write(table, "Bo", "Cy", "Dee")
    table.do("Ada", "answer", text="An asp")
    table.do("Ada", "draft", text="No idea")
    table.do("Ada", "move_on")
    assert (answers(table), table.stage["answers"]) == (["An asp"], 1)


def test_m2_t2_the_table_does_not_wait_long_for_somebody_who_writes_nothing():
    table = party(turns=4)
    write(table, "Ada", "Bo", "Cy")
    assert table.stage["deadline"] == 25_000
    table.do("Dee", "draft", text="A")
    assert table.stage["deadline"] == 120_000
    table.do("Dee", "drop_draft")
    table.wait(25)
    assert (table.phase, table.stage["turns"]) == ("showing", 3)
    assert "Dee" in table.may("guess")


def test_m2_bots_that_finish_early_hurry_nobody():
    table = party(1, start=False)
    bots = [table.add_bot(), table.add_bot()]
    table.do("Ada", "start")
    write(table, *bots)
    assert table.stage["deadline"] == 120_000


def test_m2_t7_a_game_in_which_nobody_writes_ends_by_itself():
    table = party(turns=8)
    table.wait(240)
    assert table.winners is not None
    assert (table.view()["recap"], table.stage["revealed"]) == ([], None)


def test_m2_right_after_each_answer_takes_3_2_or_1_and_the_holder_the_highest():
    table = shown()
    for right, others in (("Bo", ("Cy", "Dee")), ("Cy", ("Dee",)), ("Dee", ())):
        assert table.may("guess") == {right, *others}
        assert table.guess(right, "Cleopatra") is None
        for seat in others:
            table.guess(seat, f"Napoleon the {len(others) * 'I'}")
    paid = [("Bo", 3, "guessed"), ("Ada", 3, "gave"), ("Cy", 2, "guessed"), ("Dee", 1, "guessed")]
    assert table.ledger == paid
    assert {line["round"] for line in table.view()["ledger"]} == {1}


def test_m2_guesses_are_free_sealed_and_one_an_answer_until_the_reveal_shows_them():
    table = shown()
    table.guess("Bo", "Napoleon")
    assert table.refusal("Bo", "guess", text="Cleopatra") == "not_now"
    assert table.guess("Cy", "Jackson") == "ambiguous"
    table.guess("Cy", "Napoleon")
    table.wait(20)
    assert (answers(table), table.view()["guesses"]) == (["Ada 1", "Ada 2"], [])
    assert table.view("Bo")["hand"]["tried"] == ["Napoleon"]
    assert table.refusal("Bo", "guess", text="napoleon") == "already_guessed"
    table.guess("Dee", "Napoleon")
    table.wait(40)
    assert [(g["by"], g["after"]) for g in table.view()["guesses"]] == [
        ("Bo", 1),
        ("Cy", 1),
        ("Dee", 2),
    ]
    assert (table.stage["revealed"]["name"], table.ledger) == ("Cleopatra", [])


def test_m2_once_all_are_right_the_reveal_shows_all_three_answers_and_moves_on_by_itself():
    table = shown()
    for seat in ("Bo", "Cy", "Dee"):
        table.guess(seat, "Cleopatra")
    assert (table.phase, answers(table)) == ("reveal", ["Ada 1", "Ada 2", "Ada 3"])
    table.wait(18)
    assert answers(table) == ["Bo 1"]


def test_m2_those_who_know_the_card_bet_on_the_rest_for_no_points():
    table = shown()
    assert table.may("place_bet") == {"Ada"}
    table.do("Ada", "place_bet", on="some")
    table.guess("Bo", "Cleopatra")
    table.guess("Cy", "Cleopatra")
    table.do("Dee", "pass")
    assert table.may("place_bet") == {"Ada", "Bo", "Cy"}
    assert table.refusal("Bo", "place_bet", on="some") == "no_such_bet"
    table.do("Bo", "place_bet", on="none")
    table.do("Cy", "place_bet", on="all")
    table.do("Dee", "pass")
    assert table.stage["bets_won"] == ["Ada", "Bo"]
    assert table.scores == {"Ada": 3, "Bo": 3, "Cy": 3, "Dee": 0}


def test_m2_anybody_laughs_once_at_each_answer_of_anothers():
    table = shown()
    assert table.may("laugh") == {"Bo", "Cy", "Dee"}
    assert table.refusal("Bo", "laugh", clue=1) == "no_such_answer"
    table.do("Bo", "laugh", clue=0)
    pass_answers(table)
    assert table.refusal("Bo", "laugh", clue=0) == "already_laughed"
    table.do("Bo", "laugh", clue=2)
    table.do("Cy", "laugh", clue=2)
    assert table.view()["laughs"] == [1, 0, 2]


@pytest.mark.parametrize(
    ("laughers", "paid"),
    [((0, 0, 0), []), ((1, 2, 0), ["Bo"]), ((1, 0, 1), ["Ada", "Cy"])],
)
def test_m2_the_most_laughed_at_answer_takes_3_at_the_end(laughers, paid):
    table = shown(3, turns=3)
    for count in laughers:
        for seat in sorted(table.may("laugh"))[:count]:
            table.do(seat, "laugh", clue=0)
        pass_answers(table)
        assert table.ledger == []
        table.go_on()
    assert table.ledger == [(seat, 3, "laughs") for seat in paid]
    assert table.winners == (paid or ["Ada", "Bo", "Cy"])


def test_m2_a_shared_device_can_have_the_countdown_again_once_a_seat():
    table = shown()
    table.wait(15)
    table.do("Bo", "more_time")
    assert table.stage["deadline"] == 35_000
    assert table.may("more_time") == {"Cy", "Dee"}


def test_m2_a_shared_device_can_have_the_writing_clock_again_once_a_seat():
    table = party()
    write(table, "Ada")
    table.wait(20)
    table.do("Bo", "more_time")
    assert (table.stage["deadline"], table.may("more_time")) == (140_000, {"Cy", "Dee"})


def test_m2_t2_a_card_on_show_outlasts_its_holder_and_a_leavers_next_is_dropped():
    table = shown(turns=4)
    table.do("Bo", "leave")
    table.do("Ada", "leave")
    table.guess("Cy", "Cleopatra")
    pass_answers(table)
    table.go_on()
    assert (table.scores["Cy"], answers(table), table.stage["turns"]) == (3, ["Cy 1"], 3)


def test_m9_trades_are_free_and_unlimited_and_leave_little_behind():
    table = party()
    for _ in range(200):
        old = table.card("Ada")
        table.do("Ada", "trade")
        assert table.card("Ada") not in (old, *map(table.card, ("Bo", "Cy", "Dee")))
    assert len(table.room.game.seen.people) <= len(PEOPLE)
    assert table.ledger == []
    table.do("Ada", "answer", text="An asp")
    assert table.may("trade") == {"Bo", "Cy", "Dee"}


def test_m2_p12_one_question_may_be_swapped():
    table = party()
    table.do("Ada", "answer", text="An asp")
    before = table.view("Ada")["hand"]["sheet"]["blanks"]
    table.do("Ada", "swap_question")
    after = table.view("Ada")["hand"]["sheet"]["blanks"]
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]
    assert "Ada" not in table.may("swap_question")


@pytest.mark.parametrize("players", range(3, VARIANTS["party"].most + 1))
def test_m2_t7_the_lobby_plans_whole_laps_and_about_a_quarter_of_an_hour(players):
    plan = party(players, start=False).view()["room"]["plan"]
    assert plan["turns"] % players == 0
    assert 10 <= plan["minutes"] <= 20


def test_m2_bots_give_equally_often_guess_and_laugh():
    game = Simulation(party_of("if-you-were", 4, "normal", {"variant": "party"}), Random(1))
    game = game.finish().game
    assert set(Counter(past.lead for past in game.recap).values()) == {game.turns // 4}
    assert {line.reason for line in game.bank.ledger} == {"guessed", "gave", "laughs"}


@pytest.mark.parametrize("players", [4, 8, 20])
def test_m2_newcomers_play_for_10_to_20_minutes_equally_and_are_never_idle_for_long(players):
    played = Party("if-you-were", players, seed=0)
    assert 10 <= played.finish().now / 60_000 <= 20
    assert len(played.times_given()) == 1
    assert played.longest_wait < 30_000
