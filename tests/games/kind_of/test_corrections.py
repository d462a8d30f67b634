"""The buzzer, mistaken taps and absent partners."""

import pytest

from parlour.engine.bank import MOST_CORRECTIONS
from parlour.games.kind_of.cards import LATE_SHOUT_MS
from tests.support.table import WORDS, Table

CARD = [word.text for word in WORDS[:6]]


def pairs(**settings):
    """Ada and Bo are describing an eraser to Cy and Dee, for ten seconds."""
    table = Table("kind-of", 4, **{"seconds": 10} | settings)
    table.describe("eraser")
    table.do("Ada", "place", tile="pink", section="definitely")
    return table


def award(table, words, to):
    for word in words:
        table.describe(word)
        table.do(table.stage["givers"][0], "award", to=to)


def booked(table):
    return {(line["turn"], line["round"]) for line in table.view()["ledger"]}


def last_card(table):
    past = table.view()["recap"][-1]
    return past["ending"], {solved["word"]: solved["by"] for solved in past["solved"]}


def test_t3_a_shout_at_the_buzzer_counts_once_for_the_turn_that_ended():
    table = pairs()
    table.wait(12)
    assert (table.may("award"), table.stage["late_word"]) == ({"Ada", "Bo"}, "eraser")
    assert table.refusal("Ada", "award", to="Bo") == "not_a_guesser"
    table.do("Ada", "award", to="Dee")
    assert table.refusal("Bo", "award", to="Cy") == "not_now"
    assert table.ledger == [("Ada", 1, "gave"), ("Bo", 1, "gave"), ("Dee", 1, "guessed")]
    assert (booked(table), last_card(table)) == ({(1, 1)}, ("time_up", {"eraser": "Dee"}))
    table.do("Ada", "undo")
    assert table.may("award") == set()


def test_t3_a_late_sixth_word_earns_the_bonus_and_can_decide_the_game():
    table = pairs(turns=1)
    award(table, CARD[:5], to="Cy")
    table.describe(CARD[5])
    table.wait(11)
    table.do("Bo", "award", to="Cy")
    assert table.scores == {"Ada": 7, "Bo": 7, "Cy": 6, "Dee": 0}
    assert (last_card(table)[0], table.winners) == ("all_guessed", ["Ada", "Bo"])


def test_t3_a_late_shout_leaves_the_next_turn_as_it_is():
    table = pairs()
    table.wait(10)
    table.describe("kite")
    table.do("Cy", "place", tile="flies", section="definitely")
    surface = table.room.game.surface
    table.do("Ada", "award", to="Cy", word="eraser")
    assert (table.room.game.surface, table.view("Cy")["hand"]["word"]) == (surface, "kite")
    assert (booked(table), table.stage["solved"]) == ({(1, 1)}, [])


@pytest.mark.parametrize("turned", [False, True])
def test_t3_the_moment_for_a_late_shout_is_short_and_ends_no_turn(turned):
    table = pairs(seconds=60)
    table.wait(60)
    if turned:
        table.do("Cy", "turn_card")
    table.wait(LATE_SHOUT_MS // 1000 - 1)
    assert table.may("award") == {"Ada", "Bo"}
    table.wait(1)
    assert (table.may("award"), table.stage["turn"]) == (set(), 2)
    assert table.phase == ("describing" if turned else "ready")


@pytest.mark.parametrize("ending", ["give_up", "skip", "end"])
def test_t3_only_the_buzzer_leaves_a_word_open(ending):
    table = pairs()
    table.do("Ada", ending)
    assert table.may("award") == set()


def test_t3_no_word_is_open_if_none_was_being_described():
    table = pairs()
    table.guess("Cy", "eraser")
    table.wait(10)
    assert table.may("award") == set()


def test_k6_an_award_that_names_its_word_cannot_win_another():
    table = pairs()
    table.describe("horse")
    assert table.refusal("Bo", "award", to="Cy", word="eraser") == "too_late"


def test_k6_moving_a_point_costs_neither_the_word_nor_the_next_board():
    table = pairs()
    table.do("Ada", "award", to="Cy")
    table.describe("horse")
    surface = table.room.game.surface
    assert table.refusal("Ada", "move_point", to="Bo") == "not_a_guesser"
    assert table.refusal("Ada", "move_point", to="Dee", word="horse") == "not_guessed"
    assert table.refusal("Dee", "move_point", to="Dee") == "not_now"
    for giver in ("Ada", "Bo"):
        table.do(giver, "move_point", to="Dee")
    assert table.ledger[3:] == [("Cy", -1, "adjusted"), ("Dee", 1, "adjusted")]
    assert table.stage["solved"] == [{"word": "eraser", "by": "Dee"}]
    assert table.room.game.surface == surface


def test_k6_corrections_after_the_turn_keep_the_bonus_and_are_booked_to_their_turn_and_round():
    table = pairs()
    table.do("Ada", "give_up")
    award(table, [word.text for word in WORDS[6:12]], to="Ada")
    table.do("Cy", "move_point", to="Bo")
    assert table.scores == {"Ada": 5, "Bo": 1, "Cy": 7, "Dee": 7}
    assert (table.stage["round"], table.stage["last_guessers"]) == (2, ["Ada", "Bo"])
    table.do("Ada", "turn_card")
    table.do("Dee", "move_point", to="Bo", word="kite")
    table.do("Dee", "undo", word="spoon")
    assert table.scores == {"Ada": 3, "Bo": 2, "Cy": 5, "Dee": 5}
    assert booked(table) == {(2, 1)}
    table.do("Ada", "give_up")
    assert table.may("move_point") == table.may("undo") == set()


@pytest.mark.parametrize("named", [{}, {"word": "eraser"}])
def test_k6_undo_leaves_the_word_being_described_on_the_board(named):
    table = pairs()
    table.do("Ada", "award", to="Cy")
    table.describe("horse")
    table.do("Ada", "place", tile="animal", section="definitely")
    table.do("Bo", "undo", **named)
    assert (table.view()["board"][0]["tile"], table.stage["solved"]) == ("animal", [])
    assert table.guess("Dee", "horse") == "right"
    table.describe("eraser")


@pytest.mark.parametrize("then", ["picking", "describing", "shown"])
@pytest.mark.parametrize("named", [{}, {"word": "horse"}])
def test_t11_two_undos_from_the_same_screen_take_back_one_word(then, named):
    table = pairs()
    award(table, CARD[:2], to="Cy")
    if then == "describing":
        table.describe("sofa")
    if then == "shown":
        table.do("Ada", "give_up")
    prompt = table.prompt
    table.do("Ada", "undo", prompt=prompt, **named)
    assert table.refusal("Bo", "undo", prompt=prompt, **named) in ("too_late", "not_guessed")
    assert table.scores == {"Ada": 1, "Bo": 1, "Cy": 1, "Dee": 0}


def test_k6_k12_corrections_cannot_grow_the_ledger_for_ever():
    table = pairs()
    for _ in range(MOST_CORRECTIONS // 3):
        table.do("Ada", "award", to="Cy")
        table.do("Ada", "undo")
    table.do("Ada", "award", to="Cy")
    assert table.refusal("Ada", "undo") == "too_many_corrections"
    table.do("Ada", "move_point", to="Dee")
    assert table.refusal("Ada", "adjust", name="Cy", amount=1) == "too_many_corrections"


def test_k6_the_view_says_to_whom_a_point_can_go():
    table = Table("kind-of", 4, start=False)
    bot = table.add_bot()
    table.do("Ada", "start")
    table.join("Late")
    table.do("Cy", "leave")
    assert (table.stage["guessers"], table.stage["shouters"]) == (["Bo", "Dee", bot], ["Bo", "Dee"])


def test_t2_skipping_an_absent_giver_leaves_their_partner_the_turn_and_the_board():
    table = pairs(seconds=None)
    table.go_away("Bo")
    prompt = table.prompt
    table.do("Ada", "skip", prompt=prompt)
    assert table.refusal("Ada", "skip", prompt=prompt) == "too_late"
    assert (table.room.waiting_on, table.view()["board"][0]["tile"]) == (("Ada",), "pink")
    table.come_back("Bo")
    assert "Bo" not in table.may("guess")
    table.do("Bo", "place", tile="small", section="definitely")
    assert table.room.waiting_on == ("Ada", "Bo")


def test_t2_a_partner_who_is_back_keeps_the_turn_when_the_other_goes():
    table = Table("kind-of", 4)
    table.go_away("Bo")
    table.do("Ada", "skip")
    table.come_back("Bo")
    table.go_away("Ada")
    table.wait(40)
    assert (table.stage["turn"], table.room.waiting_on) == (1, ("Bo",))


@pytest.mark.parametrize("away", [(), ("Cy", "Dee")])
def test_t2_a_skip_ends_the_turn_of_givers_who_are_all_here_or_all_away(away):
    table = pairs()
    table.do("Ada", "give_up")
    table.go_away(*away)
    table.do("Ada", "skip")
    assert table.stage["turn"] == 3


def test_t2_a_skipped_giver_is_waited_on_again_if_their_partner_leaves():
    table = Table("kind-of", 6)
    table.go_away("Bo")
    table.do("Ada", "skip")
    table.do("Ada", "leave")
    assert table.room.waiting_on == ("Bo",)


def test_k11_a_leaver_cannot_win():
    table = Table("kind-of", 5)
    award(table, CARD[:2], to="Cy")
    table.do("Ada", "give_up")
    award(table, ["kite"], to="Cy")
    table.do("Cy", "leave")
    table.do("Ada", "end")
    assert (table.scores["Cy"], table.winners) == (3, ["Ada"])
