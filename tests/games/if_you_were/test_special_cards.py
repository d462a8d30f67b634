"""P9 to P11."""

import pytest

from tests.support.table import CHALLENGE_CARD, FRIEND_CARD, REVERSE_CARD, Table


def dealt(*people, players=3, **settings):
    return Table("if-you-were", players, people=people, **settings)


@pytest.fixture
def friend():
    table = dealt(FRIEND_CARD)
    assert (table.may("name_friend"), table.may("ask")) == ({"Ada"}, set())
    table.do("Ada", "name_friend", text="Tom Jackson")
    table.ask_and_answer()
    return table


@pytest.fixture
def reverse():
    table = dealt(REVERSE_CARD)
    table.ask_and_answer()
    assert table.may("guess") == set()
    table.ask_and_answer()
    return table


def test_p9_a_challenge_card_has_a_name_and_no_category():
    table = dealt(CHALLENGE_CARD)
    assert (table.card("Ada"), table.stage["category"]) == (["Marie Curie"], None)
    table.ask_and_answer()
    assert table.guess("Bo", "Curie") == "right"


@pytest.mark.parametrize("guess", ["tom jackson", "Is it Tom Jackson?"])
def test_p10_the_friends_very_name_wins_at_once(friend, guess):
    assert friend.guess("Bo", guess) == "right"
    assert friend.ledger == [("Bo", 3, "guessed"), ("Ada", 3, "gave")]


@pytest.mark.parametrize("guess", ["Jackson", "Tom", "Tom Jakson", "Mrs Tom Jackson", "Cleopatra"])
def test_p10_j3_a_part_a_near_miss_or_a_name_from_the_deck_goes_to_its_player(friend, guess):
    assert (friend.guess("Bo", guess), friend.phase) == (None, "judging")


def test_p10_mr_smith_neither_wins_for_mrs_smith_nor_uses_her_up():
    table = dealt(FRIEND_CARD, players=4)
    table.do("Ada", "name_friend", text="Mrs Smith")
    table.ask_and_answer()
    table.guess("Bo", "Mr Smith")
    table.do("Ada", "heard", by="Bo", verdict="wrong")
    assert table.refusal("Cy", "guess", text="mr. smith") == "already_guessed"
    assert table.guess("Cy", "Mrs Smith") == "right"


@pytest.mark.parametrize(("verdict", "chips"), [("right", 8), ("wrong", 4)])
def test_p10_its_player_judges_any_other_guess(friend, verdict, chips):
    assert friend.guess("Bo", "Your uncle") is None
    assert (friend.stage["judging"], friend.ledger) == ([{"by": "Bo", "text": "Your uncle"}], [])
    friend.do("Ada", "heard", by="Bo", verdict=verdict, confirmed=True)
    assert friend.scores["Bo"] == chips


def test_p10_the_turn_is_void_if_its_player_leaves(friend):
    friend.guess("Bo", "Your uncle")
    friend.do("Ada", "leave")
    assert (friend.stage["void"], friend.ledger) == (True, [])
    friend.go_on()
    assert friend.stage["lead"] == "Bo"


def test_p10_friend_cards_can_be_turned_off():
    assert dealt(FRIEND_CARD, friends=False).card("Ada") == ["Cleopatra"]


def test_p10_friend_cards_are_left_out_when_a_bot_is_seated():
    table = dealt(FRIEND_CARD, start=False)
    table.add_bot()
    table.do("Ada", "start")
    assert table.card("Ada") == ["Cleopatra"]


def test_p11_everyone_but_the_drawer_sees_the_next_named_card_and_confers():
    table = dealt(REVERSE_CARD, FRIEND_CARD, REVERSE_CARD)
    assert [table.card(seat) for seat in ("Ada", "Bo", "Cy")] == [None, *[["Cleopatra"]] * 2]
    assert (table.stage["category"], table.may("confer")) == ("leaders", {"Bo", "Cy"})
    table.do("Bo", "confer", text="Say asp")
    assert table.view("Cy")["hand"]["whispers"] == [{"by": "Bo", "text": "Say asp"}]


def test_p11_the_drawer_asks_each_a_different_question_and_takes_four(reverse):
    clues = reverse.view()["clues"]
    assert [(clue["asker"], clue["answerer"]) for clue in clues] == [("Ada", "Bo"), ("Ada", "Cy")]
    assert clues[0]["question"] != clues[1]["question"]
    reverse.guess("Ada", "Cleopatra")
    gave = [(seat, 2, "reverse_gave") for seat in ("Bo", "Cy")]
    assert reverse.ledger == [("Ada", 4, "reverse_guessed"), *gave]
    reverse.go_on()
    assert (reverse.stage["lead"], reverse.stage["style"]) == ("Bo", "interview")


@pytest.mark.parametrize("kind", ["guess", "pass"])
def test_p11_one_miss_costs_the_drawer_two_and_the_others_one(reverse, kind):
    reverse.do("Ada", kind, text="Napoleon")
    missed = [(seat, -1, "reverse_missed") for seat in ("Bo", "Cy")]
    assert (reverse.ledger, reverse.phase) == ([("Ada", -2, "reverse_wrong"), *missed], "reveal")


def test_p5_p11_an_overruled_miss_pays_as_a_right_guess(reverse):
    reverse.guess("Ada", "Queen of the Nile")
    reverse.do("Cy", "overrule", by="Ada")
    assert reverse.scores == {"Ada": 9, "Bo": 7, "Cy": 7}


def test_p9_p11_p17_the_category_stays_hidden_where_it_would_be():
    assert dealt(REVERSE_CARD, CHALLENGE_CARD).stage["category"] is None
    assert dealt(REVERSE_CARD, variant="challenge").stage["category"] is None


def test_p11_p12_the_group_may_trade_and_it_stays_a_reverse_turn():
    table = dealt(REVERSE_CARD, "Cleopatra", FRIEND_CARD)
    assert table.may("trade") == {"Bo", "Cy"}
    table.do("Cy", "trade")
    assert (table.card("Ada"), table.card("Bo")) == (None, ["Julius Caesar"])


def test_p11_p13_the_author_of_a_blatant_answer_pays(reverse):
    reverse.guess("Ada", "Cleopatra")
    reverse.do("Ada", "call_foul", clue=1)
    reverse.do("Bo", "vote", agree=True)
    assert reverse.ledger[-1] == ("Cy", -3, "foul")


def test_p11_no_question_waits_on_an_empty_seat():
    table = dealt(REVERSE_CARD, players=4)
    table.do("Bo", "leave")
    table.ask_and_answer()
    table.do("Dee", "leave")
    assert table.may("guess") == {"Ada"}


def test_p11_p12_everyone_learns_who_traded():
    table = dealt(REVERSE_CARD)
    table.do("Cy", "trade")
    assert table.stage["traded_by"] == "Cy"
