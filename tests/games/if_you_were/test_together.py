"""M4 and M9: If You Were Together."""

from random import Random

import pytest

from parlour.engine.game import TABLE
from parlour.rooms.schedule import Schedule
from parlour.rooms.simulation import Simulation, party_of
from tests.support.table import FRIEND_CARD, REVERSE_CARD, Table, built_in_decks


def together(players=2, **settings):
    return Table("if-you-were", players, variant="together", **settings)


def solve(table, passes=0):
    table.pass_questions(passes)
    if table.phase != "reveal":
        table.ask_and_answer()
        table.guess(table.room.waiting_on[0], table.card(table.stage["lead"])[0])
    table.go_on()


def test_m4_two_play_ten_named_cards_in_turn_for_one_score():
    table = together(people=[FRIEND_CARD, REVERSE_CARD])
    for _ in range(10):
        assert table.stage["special"] is None
        solve(table)
    assert [past["lead"] for past in table.view()["recap"]] == ["Ada", "Bo"] * 5
    assert (table.scores, table.winners, table.stage["pot"]) == ({TABLE: 30}, [TABLE], None)


def test_m4_a_card_pays_3_2_or_1_and_nothing_is_fined():
    table = together()
    for passes in range(4):
        solve(table, passes)
    table.ask_and_answer()
    table.guess("Bo", "Napoleon")
    assert table.ledger == [(TABLE, prize, "guessed") for prize in (3, 2, 1)]
    assert {line["round"] for line in table.view()["ledger"]} == {1}


@pytest.mark.parametrize("move", [{"kind": "pass"}, {"kind": "guess", "text": "Napoleon"}])
def test_m4_the_table_has_one_guess_or_pass_at_each_answer(move):
    table = together(4)
    table.ask_and_answer()
    assert (table.may("guess"), table.stage["deadline"]) == ({"Bo", "Cy", "Dee"}, None)
    table.do("Dee", **move)
    assert (table.may("guess"), table.stage["round"]) == (set(), 2)


def test_m4_t6_a_card_can_be_played_aloud_and_a_wrong_overruled():
    table = together()
    table.do("Bo", "ask")
    table.do("Ada", "answer_aloud")
    table.do("Ada", "heard", by="Bo", verdict="wrong")
    table.do("Ada", "overrule", by="Bo")
    assert (table.phase, table.ledger) == ("reveal", [(TABLE, 3, "guessed")])


@pytest.mark.parametrize(("passes", "rating"), [(0, 5), (1, 4), (2, 2), (3, 1)])
def test_m4_the_game_ends_with_a_rating(passes, rating):
    table = together(turns=2)
    solve(table, passes)
    assert table.view()["rating"] is None
    solve(table, passes)
    assert table.view()["rating"] == rating


def test_m9_trades_are_unlimited_until_the_first_answer():
    table = together()
    for _ in range(30):
        table.do("Ada", "trade")
    assert (table.stage["trades"], table.ledger) == (30, [])
    table.ask_and_answer()
    assert table.may("trade") == set()


def test_m4_a_bot_advises_people_and_leaves_the_tables_guess_to_them():
    table = together(decks=built_in_decks(), start=False)
    bot = table.add_bot()
    table.do("Ada", "start")
    table.ask_and_answer()
    schedule = Schedule(Random(0), {})
    advice = schedule.thinking(table.room, table.decks, bot)()
    table.do(bot, "confer", text=advice.text)
    assert schedule.thinking(table.room, table.decks, bot)() is None


def test_m4_bots_play_both_parts():
    game = Simulation(party_of("if-you-were", 2, "hard", {"variant": "together"}), Random(1))
    assert game.finish().game.bank.scores[TABLE] >= 10
