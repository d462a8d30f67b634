from parlour.engine.game import TABLE
from parlour.games.kind_of.latecomers import MOST_NAMES
from tests.support.table import Table


def skip(table, turns=1):
    for _ in range(turns):
        table.do("Ada", "skip")


def rest_of_the_game(table):
    turns = []
    while not table.winners:
        turns.append(f"{table.stage['round']}:{'+'.join(table.stage['givers'])}")
        skip(table)
    return " ".join(turns)


def test_m7_k11_a_latecomer_gives_last_in_each_round_that_is_left():
    table = Table("kind-of", 3)
    skip(table, 3)
    table.join("Zed")
    assert "Zed" not in table.scores
    skip(table)
    assert (table.scores["Zed"], table.stage["turns"]) == (0, 11)
    assert rest_of_the_game(table) == "2:Bo 2:Cy 2:Zed 3:Ada 3:Bo 3:Cy 3:Zed"


def test_m7_k1_where_there_are_pairs_two_latecomers_make_one():
    table = Table("kind-of", 4)
    table.join("Yan")
    skip(table)
    table.do("Yan", "leave")
    table.join("Zed")
    skip(table)
    assert len(table.scores) == 4
    table.join("Xan")
    skip(table)
    assert rest_of_the_game(table) == "2:Cy+Dee 2:Zed+Xan 3:Ada+Bo 3:Cy+Dee 3:Zed+Xan"


def test_m7_t7_a_number_of_turns_that_the_host_named_stands():
    table = Table("kind-of", 3, turns=4)
    table.join("Zed")
    skip(table)
    assert rest_of_the_game(table) == "1:Bo 1:Cy 1:Zed"


def test_m7_m3_a_latecomer_shares_the_score():
    table = Table("kind-of", 2, variant="together")
    table.join("Zed")
    skip(table)
    assert (table.scores, rest_of_the_game(table)) == ({TABLE: 0}, "1:Bo 1:Zed")


def test_m7_m1_a_latecomer_joins_the_smaller_team():
    table = Table("kind-of", 3, variant="party", teams=True)
    table.join("Zed")
    skip(table)
    assert table.stage["teams"][1] == {"name": "Team Teal", "members": ["Bo", "Zed"]}
    assert list(table.scores) == ["Team Coral", "Team Teal"]


def test_m7_m1_a_crowd_of_latecomers_does_not_make_a_party_long():
    table = Table("kind-of", 4, variant="party")
    for number in range(45):
        table.join(f"Guest {number}")
    skip(table)
    assert (len(table.scores), table.stage["turns"]) == (40, 14)


def test_m7_coming_and_going_cannot_make_a_game_grow_for_ever():
    table = Table("kind-of", 3, rounds=10)
    for number in range(9):
        names = [f"Guest {number} {each}" for each in range(9)]
        for name in names:
            table.join(name)
        skip(table)
        for name in names:
            table.do(name, "leave")
    assert len(table.scores) == MOST_NAMES
