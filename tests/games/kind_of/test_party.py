from collections import Counter

import pytest

from parlour.games.kind_of import jokes, near_misses
from tests.support.table import Table, built_in_decks


def party(players=4, **settings):
    return Table("kind-of", players, variant="party", **settings)


def racing(players=4, word="horse", **settings):
    table = party(players, **settings)
    table.do(table.stage["givers"][0], "choose", word=word)
    return table


def givers_of_each_turn(table):
    turns = {}
    while not table.winners:
        turns[table.stage["turn"]] = table.stage["givers"]
        table.do("Ada", "skip")
    return list(turns.values())


def said(table):
    return [remark["text"] for remark in table.view()["feed"]]


def test_m1_a_turn_is_one_word_picked_from_three_and_lasts_a_minute():
    table = party()
    assert (table.card("Ada"), table.card("Bo")) == (["eraser", "horse", "sofa"], None)
    assert table.refusal("Ada", "choose", word="pizza") == "not_on_card"
    table.do("Ada", "choose", word="horse")
    assert not table.may("choose") | table.may("award") | table.may("question")
    table.wait(59)
    assert table.phase == "racing"
    table.wait(1)
    assert (table.phase, table.view()["recap"][0]["words"]) == ("reveal", ["horse"])
    assert not table.ledger


@pytest.mark.parametrize(("tiles", "seconds"), [((), 20), (("pink",), 45)])
def test_m1_t2_the_table_may_skip_an_idle_giver_sooner_while_the_board_is_empty(tiles, seconds):
    table = racing()
    for tile in tiles:
        table.do("Ada", "place", tile=tile, section="not")
    table.wait(seconds - 1)
    assert table.may("skip") == {"Ada"}
    table.wait(1)
    table.do("Bo", "skip")
    assert table.phase == "reveal"


def test_m1_t2_a_slow_givers_first_tile_withdraws_the_offer_to_skip():
    table = racing()
    table.wait(25)
    table.do("Ada", "place", tile="pink", section="not")
    table.wait(25)
    assert (table.phase, table.may("skip")) == ("racing", {"Ada"})


def test_m1_nobody_waits_for_a_giver_to_pick_or_for_a_reveal_to_be_closed():
    table = party(decks=built_in_decks())
    offered = table.card("Ada")
    table.wait(10)
    assert (len(offered), table.phase) == (3, "racing")
    assert table.view("Ada")["hand"]["word"] in offered
    table.wait(68)
    assert (table.phase, table.stage["givers"]) == ("picking", ["Bo"])


def test_m1_t2_a_giver_who_is_away_costs_the_table_only_the_countdown():
    table = party()
    table.go_away("Ada")
    table.wait(10)
    assert (table.phase, table.stage["givers"]) == ("picking", ["Bo"])


def test_m1_a_right_guess_is_announced_but_not_shown_and_leaves_fifteen_seconds():
    table = racing()
    prompt = table.prompt
    table.wait(55)
    assert table.guess("Cy", "Horses") == "right"
    assert (table.stage["finders"], table.may("guess")) == (["Cy"], {"Bo", "Dee"})
    assert all("horse" not in str(table.view(seat)).lower() for seat in (None, "Bo", "Cy"))
    table.wait(10)
    assert table.guess("Bo", "horse", prompt=prompt) == "right"
    table.wait(4)
    assert table.phase == "racing"
    table.wait(1)
    assert table.phase == "reveal"


def test_m1_the_word_closes_once_everybody_who_is_here_has_it():
    table = racing()
    table.go_away("Dee")
    table.guess("Cy", "horse")
    table.guess("Bo", "horse")
    assert (table.phase, table.view()["recap"][0]["ending"]) == ("reveal", "all_guessed")


@pytest.mark.parametrize(
    ("finders", "scores"),
    [
        (["Eli"], [2, 0, 0, 0, 2]),
        (["Eli", "Bo"], [3, 1, 0, 0, 2]),
        (["Bo", "Cy", "Dee", "Eli"], [3, 2, 1, 1, 1]),
    ],
)
def test_m1_the_first_takes_two_and_givers_a_bonus_if_half_got_it(finders, scores):
    table = racing(5)
    for finder in finders:
        table.guess(finder, "horse")
    table.wait(15)
    assert list(table.scores.values()) == scores
    assert table.ledger[:2] == [(finders[0], 2, "guessed"), ("Ada", 2, "gave")]
    assert (("Ada", 1, "bonus") in table.ledger) == (len(finders) > 1)


@pytest.mark.parametrize(
    ("word", "guess"),
    [
        ("horse", "house"),
        ("horse", "seahorse"),
        ("horse", "cow, pig or horses"),
        ("sofa", "a big red couch thing"),
    ],
)
def test_m1_j2_a_guess_that_would_give_the_word_away_reaches_only_its_author(word, guess):
    table = racing(word=word)
    others = [table.view(seat) for seat in (None, "Ada", "Cy")]
    assert table.guess("Bo", guess) == "close"
    assert table.view("Bo")["hand"]["near_misses"] == [guess]
    assert [table.view(seat) for seat in (None, "Ada", "Cy")] == others


def test_m1_a_misspelling_is_hidden_when_spelling_counts_and_few_are_kept():
    table = racing(word="eraser", exact_spelling=True)
    assert table.guess("Bo", "erasser") == "close"
    for number in range(9):
        table.guess("Bo", f"{number} big eraser thing")
    assert table.guess("Bo", "pencil") == "wrong"
    assert said(table) == ["pencil"]
    assert len(table.view("Bo")["hand"]["near_misses"]) == near_misses.MOST_KEPT


@pytest.mark.parametrize("teams", [False, True])
@pytest.mark.parametrize("players", [3, 4, 8, 9, 12, 13, 20, 28, 29, 39, 40])
def test_m1_all_give_equally_often_alone_up_to_twelve_and_in_groups_above(players, teams):
    table = party(players, teams=teams)
    assert 10 <= table.view()["room"]["plan"]["minutes"] <= 20
    sides = [set(team["members"]) for team in table.stage["teams"]]
    turns = givers_of_each_turn(table)
    given = Counter(giver for givers in turns for giver in givers)
    assert (len(given), len(set(given.values()))) == (players, 1)
    assert {len(givers) for givers in turns} <= ({1} if players <= 12 else {2, 3})
    assert not teams or all(any(set(givers) <= side for side in sides) for givers in turns)


def test_m1_the_host_may_score_it_in_even_teams():
    table = party(teams=True, start=False)
    for seat in ("Ada", "Bo", "Cy"):
        table.do(seat, "pick_team", team=1)
    table.do("Ada", "start")
    assert [team["members"] for team in table.stage["teams"]] == [["Cy", "Dee"], ["Ada", "Bo"]]
    table.do("Cy", "choose", word="horse")
    table.guess("Ada", "horse")
    table.guess("Dee", "horse")
    table.do("Ada", "end")
    assert (table.scores, table.winners) == ({"Team Coral": 4, "Team Teal": 2}, ["Team Coral"])


def test_m1_a_giver_has_no_points_to_correct_even_when_the_game_is_over():
    table = racing()
    table.guess("Bo", "horse")
    table.do("Ada", "end")
    assert not table.may("undo") | table.may("move_point")


def test_m1_those_who_have_the_word_credit_a_tile_for_the_reveal():
    table = racing()
    table.do("Ada", "place", tile="furry", section="kind_of")
    table.wait(7)
    table.guess("Bo", "horse")
    assert table.may("credit") == {"Bo"}
    assert table.refusal("Bo", "credit", tile="pink") == "not_on_board"
    table.do("Bo", "credit", tile="furry")
    table.wait(15)
    [finder] = table.view()["recap"][0]["race"]["finders"]
    assert finder == {"by": "Bo", "points": 2, "after": 7000, "tiles": 1, "tile": "furry"}


def test_m1_m6_the_reveal_shows_the_wrong_guesses_that_got_most_laughs():
    table = racing()
    table.join("Zed")
    table.guess("Bo", "me")
    assert table.refusal("Bo", "laugh_at", at=1) == "own_guess"
    for seat in ("Cy", "Cy", "Zed"):
        table.do(seat, "laugh_at", at=1)
    for number in range(50):
        table.guess("Cy", f"guess {number}")
    table.wait(60)
    assert "me" not in said(table)
    table.do("Ada", "laugh_at", at=1)
    table.wait(8)
    shown = table.view()["recap"][0]["race"]["jokes"]
    assert (len(shown), shown[0]["text"], shown[0]["laughs"]) == (jokes.SHOWN, "me", 3)
    assert not table.ledger


def test_m1_only_so_many_laughed_at_guesses_are_kept():
    table = racing()
    for number in range(1, 30):
        table.guess("Bo", f"guess {number}")
        table.do("Cy", "laugh_at", at=number)
    assert len(table.view()["jokes"]) == jokes.MOST_JOKES


def test_m1_m9_trades_are_free_and_unlimited_but_cannot_hold_up_the_table():
    table = party()
    table.wait(9)
    table.do("Ada", "trade")
    assert table.card("Ada") == ["elephant", "pizza", "volcano"]
    for _ in range(11):
        table.do("Ada", "trade")
        table.wait(1)
    assert (table.phase, table.ledger) == ("racing", [])


def test_m1_a_race_goes_on_without_a_leaver():
    table = racing(5)
    table.guess("Bo", "horse")
    table.guess("Cy", "horse")
    table.do("Dee", "leave")
    table.do("Eli", "leave")
    assert table.phase == "reveal"
    table.wait(8)
    table.do("Bo", "leave")
    assert (table.phase, table.stage["givers"]) == ("picking", ["Cy"])


def test_m6_the_audience_races_too_and_the_players_hear_nothing_of_it():
    table = racing()
    table.join("Zed")
    assert (table.guess("Zed", "cow"), table.guess("Zed", "horse")) == ("wrong", "right")
    assert (table.room.fans["Zed"].score, table.stage["finders"], said(table)) == (2, [], [])
