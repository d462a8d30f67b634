import pytest

from parlour.engine.game import TABLE
from tests.support.table import Table


def together(players=2, **settings):
    return Table("kind-of", players, variant="together", **settings)


def play_card(table, words):
    """So many of its words are shouted, and the giver gives up on the rest."""
    [giver], guesser = table.stage["givers"], table.stage["guessers"][0]
    table.do(giver, "turn_card")
    for word in table.card(giver)[:words]:
        table.do(giver, "choose", word=word)
        table.do(giver, "award", to=guesser)
    if words < 6:
        table.do(giver, "give_up")
    return giver


@pytest.mark.parametrize(
    ("players", "givers"), [(2, "Ada Bo Ada Bo"), (3, "Ada Bo Cy"), (4, "Ada Bo Cy Dee")]
)
def test_m3_one_giver_rotates_for_four_turns_with_two_players_or_else_one_each(players, givers):
    table = together(players)
    assert [play_card(table, 0) for _ in givers.split()] == givers.split()
    assert table.winners == [TABLE]


def test_m3_the_table_scores_one_a_word_and_one_for_a_whole_card():
    table = together()
    play_card(table, 6)
    table.describe("kite")
    table.guess("Ada", "kite")
    assert table.scores == {TABLE: 8}
    assert table.ledger[5:] == [(TABLE, 1, "guessed"), (TABLE, 1, "bonus"), (TABLE, 1, "guessed")]


def test_m3_k6_an_undo_costs_the_table_its_point_and_a_wrong_name_costs_nothing():
    table = together(3)
    play_card(table, 6)
    table.do("Ada", "move_point", to="Cy")
    assert len(table.ledger) == 7
    table.do("Ada", "undo")
    assert table.scores == {TABLE: 5}


@pytest.mark.parametrize(("words", "stars"), [(0, 1), (1, 1), (2, 2), (4, 3), (5, 4), (6, 5)])
def test_m3_m4_the_game_ends_with_a_rating(words, stars):
    table = together()
    while not table.winners:
        assert table.view()["rating"] is None
        play_card(table, words)
    assert table.view()["rating"] == stars


def test_m3_m9_a_card_can_be_traded_before_it_is_begun_but_not_in_classic():
    table, classic = together(), Table("kind-of")
    table.do("Ada", "turn_card")
    classic.do("Ada", "turn_card")
    deadline = table.stage["deadline"]
    table.wait(5)
    table.do("Ada", "trade")
    assert (table.card("Ada")[0], table.stage["deadline"]) == ("kite", deadline)
    table.describe("kite")
    table.guess("Bo", "kite")
    assert not table.may("trade") | classic.may("trade")


def test_m3_the_game_ends_when_one_is_left_alone():
    table = together()
    table.do("Bo", "leave")
    assert table.winners == [TABLE]
