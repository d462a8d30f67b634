"""T2 to T7, as far as they need no server. T1 is in test_secrecy.py."""

import pytest

from tests.support.table import REVERSE_CARD, Table, built_in_decks


def test_t2_an_absent_questioner_is_passed_over():
    table = Table("if-you-were")
    table.go_away("Bo")
    table.wait(30)
    table.ask_and_answer()
    assert table.may("guess") == {"Bo", "Cy"}
    table.do("Cy", "pass")
    assert table.stage["asker"] == "Cy"


def test_t2_the_table_may_skip_or_replace_an_idle_player():
    table = Table("kind-of")
    table.wait(44)
    assert table.may("skip") == {"Ada"}
    table.wait(1)
    assert table.may("skip") == table.may("stand_in") == {"Ada", "Bo", "Cy"}
    table.do("Cy", "skip")
    assert table.stage["givers"] == ["Bo"]


def test_t2_the_host_role_passes_on():
    table = Table("kind-of", 4)
    table.go_away("Ada")
    assert table.may("end") == {"Bo"}
    table.come_back("Ada")
    assert table.may("end") == {"Ada"}
    table.do("Ada", "leave")
    assert table.may("end") == {"Bo"}


def test_t3_a_pause_stops_the_clock_and_the_play():
    table = Table("kind-of")
    table.describe("sofa")
    table.do("Ada", "pause")
    table.wait(500)
    assert table.refusal("Bo", "guess", text="sofa") == "paused"
    table.do("Ada", "resume")
    assert table.guess("Bo", "sofa") == "right"


def test_t3_a_game_that_ends_during_a_pause_leaves_no_pause_behind():
    table = Table("kind-of")
    table.do("Ada", "pause")
    table.do("Bo", "leave")
    table.do("Cy", "leave")
    assert (table.winners, table.view()["room"]["paused"]) == (["Ada"], False)


def test_t4_no_word_comes_twice_in_a_hundred_rematches():
    table, seen = Table("kind-of", decks=built_in_decks()), set()
    for _ in range(100):
        table.do("Ada", "turn_card")
        seen.update(table.card("Ada"))
        table.do("Ada", "end")
        table.do("Ada", "start")
    assert len(seen) == 600


def test_t4_no_personality_or_question_comes_twice_though_other_games_come_between():
    table = Table("if-you-were", decks=built_in_decks(), variant="mix-and-match")
    people, questions = set(), set()
    for _ in range(216):
        table.do("Ada", "ask")
        people.update(table.card("Ada"))
        questions.add(table.stage["question"])
        for game, settings in (("kind-of", {}), ("if-you-were", {"variant": "mix-and-match"})):
            table.do("Ada", "end")
            table.do("Ada", "configure", game=game, settings=settings)
            table.do("Ada", "start")
    assert len(people) == len(questions) == 216


def test_t5_everyone_reads_the_same_ledger():
    table = Table("if-you-were")
    table.pass_questions(2)
    table.ask_and_answer()
    table.guess("Bo", "Napoleon")
    line = {"turn": 1, "round": 2, "to": "Bo", "amount": -1, "reason": "wrong"}
    assert [table.view(seat)["ledger"] for seat in ("Ada", "Bo", None)] == [[line]] * 3


def with_a_bot(*people):
    table = Table("if-you-were", people=people, start=False)
    bot = table.add_bot()
    table.do("Ada", "start")
    return table, bot


def test_t6_an_answer_that_a_bot_must_read_is_typed_and_its_guess_is_not_heard():
    table, bot = with_a_bot()
    table.do("Bo", "ask")
    assert table.may("answer_aloud") == set()
    table.ask_and_answer()
    table.do("Ada", "move_on")
    assert table.may("guess") == {bot}
    assert table.refusal("Ada", "heard", by=bot, verdict="wrong") == "not_now"


def test_t6_a_human_drawer_can_be_answered_aloud():
    table, _ = with_a_bot(REVERSE_CARD)
    table.do("Ada", "ask")
    assert table.may("answer_aloud") == {"Bo"}


def test_t6_a_sealed_guess_is_typed():
    table = Table("if-you-were", variant="mix-and-match")
    table.do("Ada", "ask")
    table.do("Ada", "answer_aloud")
    assert (table.phase, table.may("heard")) == ("sealed", set())


@pytest.mark.parametrize(("game", "steps"), [("kind-of", 1), ("if-you-were", 3)])
def test_t7_the_host_may_set_a_number_of_turns(game, steps):
    table = Table(game, turns=1)
    for _ in range(steps):
        table.do("Ada", "skip")
    assert table.winners == ["Ada", "Bo", "Cy"]


def test_t7_the_scores_decide_a_game_ended_early():
    table = Table("if-you-were")
    table.ask_and_answer()
    table.guess("Bo", "Napoleon")
    table.do("Ada", "end")
    assert table.winners == ["Ada", "Cy"]


def test_t7_time_stands_still_when_no_human_is_present():
    table = Table("kind-of")
    table.describe("sofa")
    table.go_away("Ada", "Bo", "Cy")
    table.wait(500)
    assert (table.phase, table.view()["room"]["running"]) == ("describing", False)
