from collections import Counter

import pytest

from parlour.decks import builtin
from parlour.engine.game import Typed
from parlour.games import GAMES
from tests.support.table import WORDS, Table

CARD = [word.text for word in WORDS[:6]]


def kind_of(players=3, **settings):
    return Table("kind-of", players, **settings)


@pytest.fixture
def table():
    """Ada and Bo are describing an eraser to Cy and Dee."""
    table = kind_of(4)
    table.describe("eraser")
    return table


def board(table):
    return {placed["tile"]: placed["section"] for placed in table.view()["board"]}


def feed(table):
    return [(remark["kind"], remark["by"], remark.get("text")) for remark in table.view()["feed"]]


def givers_in_turn(table):
    order = []
    while table.phase != "over":
        order.append(table.stage["givers"])
        table.do(order[-1][0], "turn_card")
        table.do(order[-1][0], "give_up")
    return order


def solve(table, words, by):
    for word in words:
        table.describe(word)
        table.guess(by, word)


def test_k1_it_takes_three():
    assert kind_of(2, start=False).refusal("Ada", "start") == "too_few_players"


@pytest.mark.parametrize(
    ("players", "solo", "order"),
    [
        (4, False, [["Ada", "Bo"], ["Cy", "Dee"]]),
        (3, False, [["Ada"], ["Bo"], ["Cy"]]),
        (4, True, [["Ada"], ["Bo"], ["Cy"], ["Dee"]]),
    ],
)
def test_k1_k11_pairs_or_solo_givers_keep_their_order_for_three_rounds(players, solo, order):
    assert givers_in_turn(kind_of(players, solo=solo)) == order * 3


def test_k1_partners_who_choose_each_other_come_before_a_one_sided_wish():
    table = kind_of(6, start=False, rounds=1)
    for seat, wish in (("Ada", "Cy"), ("Cy", "Fay"), ("Fay", "Cy"), ("Bo", "Eli")):
        table.do(seat, "pick_partner", name=wish)
    table.do("Ada", "start")
    assert givers_in_turn(table) == [["Ada", "Dee"], ["Bo", "Eli"], ["Cy", "Fay"]]


def test_k1_the_lobby_shows_the_pairs_that_will_play():
    table = kind_of(1, start=False, rounds=1)
    for _ in range(3):
        table.add_bot()
    shown = table.view()["room"]["plan"]["groups"]
    table.do("Ada", "start")
    assert givers_in_turn(table) == shown


def test_k2_six_hundred_different_words_on_mixed_faces():
    words = builtin.words()
    assert len({word.text.casefold() for word in words}) == len(words) == 600
    assert min(len({word.category for word in words[n : n + 6]}) for n in range(0, 600, 6)) >= 3


def test_k3_there_are_120_tiles_in_nine_colours():
    assert len({tile.name for tile in builtin.tiles()}) == 120
    assert len(Counter(tile.color for tile in builtin.tiles())) == 9


def test_k3_a_tile_exists_once_and_can_be_moved_or_taken_back(table):
    table.do("Ada", "place", tile="pink", section="definitely")
    table.do("Bo", "place", tile="PINK", section="not")
    assert table.view()["board"] == [{"tile": "pink", "section": "not"}]
    table.do("Ada", "take_back", tile="pink")
    assert board(table) == {}
    assert table.refusal("Ada", "place", tile="eraser", section="not") == "unknown_tile"


def test_k3_every_tile_fits_on_the_board(table):
    for tile in builtin.tiles():
        table.do("Ada", "place", tile=tile.name, section="kind_of")
    assert len(board(table)) == 120


@pytest.mark.parametrize(("settings", "seconds"), [({}, 180), ({"seconds": 60}, 60)])
def test_k4_k9_the_clock_runs_from_the_turn_of_the_card(settings, seconds):
    table = kind_of(**settings)
    table.wait(500)
    table.do("Ada", "turn_card")
    table.wait(seconds - 1)
    assert (table.phase, table.view()["recap"]) == ("describing", [])
    table.wait(1)
    [past] = table.view()["recap"]
    assert (past["ending"], past["words"], table.stage["givers"]) == ("time_up", CARD, ["Bo"])


def test_k4_the_host_may_play_without_a_clock():
    table = kind_of(seconds=None)
    table.do("Ada", "turn_card")
    table.wait(4000)
    assert (table.phase, table.stage["deadline"]) == ("describing", None)


def test_k5_both_givers_see_the_card_and_play_tiles(table):
    assert [table.card(seat) for seat in ("Ada", "Bo", "Cy", None)] == [CARD, CARD, None, None]
    assert table.view("Bo")["hand"]["word"] == "eraser"
    assert table.may("place") == table.may("choose") == {"Ada", "Bo"}


def test_k5_only_an_unguessed_word_on_the_card_can_be_picked(table):
    table.guess("Cy", "eraser")
    assert table.refusal("Ada", "choose", word="eraser") == "already_guessed"
    assert table.refusal("Ada", "choose", word="kite") == "not_on_card"


def test_k3_k10_the_rulebooks_eraser(table):
    tiles = dict.fromkeys(("manmade", "rubber", "pink", "small"), "definitely")
    tiles |= {"flexible": "kind_of", "written": "not"}
    for tile, section in tiles.items():
        table.do("Bo", "place", tile=tile, section=section)
    assert board(table) == tiles
    table.do("Ada", "award", to="Dee")
    assert table.ledger == [("Ada", 1, "gave"), ("Bo", 1, "gave"), ("Dee", 1, "guessed")]


def test_k6_wrong_guesses_are_free_and_shown_to_all(table):
    assert table.may("guess") == {"Cy", "Dee"}
    assert [table.guess("Cy", text) for text in ("gum", "gum")] == ["wrong", "wrong"]
    assert (feed(table), table.ledger) == ([("guess", "Cy", "gum")] * 2, [])


@pytest.mark.parametrize(
    ("word", "guess", "verdict"),
    [
        ("sofa", "The Couch", "right"),
        ("elephant", "elefant", "right"),
        ("horse", "house", "close"),
        ("horse", "pizza", "wrong"),
    ],
)
def test_k6_the_server_judges_a_guess_against_the_word_being_described(table, word, guess, verdict):
    table.describe(word)
    assert table.guess("Cy", guess) == verdict
    assert table.scores["Cy"] == (verdict == "right")


def test_k6_the_first_right_guess_wins(table):
    prompt = table.prompt
    table.guess("Dee", "eraser", prompt=prompt)
    assert table.refusal("Cy", "guess", text="eraser", prompt=prompt) == "too_late"
    assert table.guess("Cy", "eraser") == "wrong"
    assert table.scores == {"Ada": 1, "Bo": 1, "Cy": 0, "Dee": 1}


def test_k6_a_giver_may_accept_a_guess_that_the_judge_turned_down(table):
    table.guess("Cy", "rubber")
    assert table.refusal("Ada", "award", to="Bo") == "not_a_guesser"
    table.do("Ada", "award", to="Cy")
    assert table.refusal("Bo", "award", to="Cy") == "not_now"
    assert table.stage["solved"] == [{"word": "eraser", "by": "Cy"}]


def test_k6_undo_brings_back_the_word_and_its_tiles(table):
    table.do("Ada", "place", tile="pink", section="definitely")
    table.do("Ada", "award", to="Cy")
    table.do("Bo", "undo")
    assert (set(table.scores.values()), board(table)) == ({0}, {"pink": "definitely"})
    assert table.guess("Dee", "eraser") == "right"


def test_k6_undoing_the_sixth_word_takes_back_the_bonus(table):
    solve(table, CARD, by="Cy")
    table.do("Ada", "undo")
    assert table.scores == {"Ada": 5, "Bo": 5, "Cy": 5, "Dee": 0}


def test_k7_givers_have_no_way_to_send_text(table):
    types = GAMES["kind-of"].action_types
    typed = {action.__struct_config__.tag for action in types if issubclass(action, Typed)}
    assert typed == {"guess", "question"}
    assert {table.refusal("Ada", kind, text="rub") for kind in typed} == {"not_now"}


@pytest.mark.parametrize("gesture", ["nod", "shake", "keep_going"])
def test_k7_a_gesture_goes_to_the_table_or_to_one_guess(table, gesture):
    table.guess("Cy", "pencil")
    table.do("Ada", "signal", gesture=gesture)
    table.do("Bo", "signal", gesture=gesture, at=1)
    seen = [(remark["kind"], remark.get("at")) for remark in table.view()["feed"][1:]]
    assert seen == [(gesture, None), (gesture, 1)]


def test_k7_a_question_is_answered_with_tiles_only(table):
    table.do("Cy", "question", text="Which colour?")
    assert table.refusal("Ada", "signal", gesture="nod") == "tiles_only"
    table.do("Ada", "place", tile="pink", section="definitely")
    assert table.refusal("Ada", "signal", gesture="nod", at=1) == "tiles_only"
    table.do("Ada", "signal", gesture="nod")


def test_k8_skipping_clears_the_board_is_announced_and_can_be_reversed(table):
    table.do("Ada", "place", tile="pink", section="definitely")
    table.do("Bo", "choose", word="eraser")
    assert board(table) == {"pink": "definitely"}
    table.do("Bo", "choose", word="horse")
    assert (board(table), feed(table)) == ({}, [("skipped", "Bo", None)])
    table.describe("eraser")
    assert table.guess("Cy", "eraser") == "right"


def test_k8_a_right_guess_clears_the_board_and_a_late_tile_stays_off_it(table):
    prompt = table.prompt
    table.do("Ada", "place", tile="pink", section="definitely")
    table.guess("Cy", "eraser")
    table.describe("horse")
    assert table.refusal("Bo", "place", tile="small", section="not", prompt=prompt) == "too_late"
    assert board(table) == {}


def test_k9_giving_up_shows_the_card(table):
    table.do("Bo", "give_up")
    [past] = table.view()["recap"]
    assert (past["ending"], past["words"]) == ("gave_up", CARD)


@pytest.mark.parametrize(("players", "givers"), [(4, ["Ada", "Bo"]), (3, ["Ada"])])
def test_k9_k10_all_six_words_end_the_turn_with_a_bonus(players, givers):
    table = kind_of(players)
    solve(table, CARD, by="Cy")
    assert table.view()["recap"][0]["ending"] == "all_guessed"
    assert [to for to, _, why in table.ledger if why == "bonus"] == givers
    assert [table.scores[seat] for seat in (*givers, "Cy")] == [7] * len(givers) + [6]


def test_k11_the_individual_with_most_points_wins(table):
    table.guess("Cy", "eraser")
    table.do("Ada", "give_up")
    solve(table, ["kite"], by="Bo")
    table.do("Cy", "give_up")
    solve(table, ["drum"], by="Dee")
    table.do("Ada", "give_up")
    givers_in_turn(table)
    assert table.winners == ["Bo"]


def test_k11_a_tie_is_shared():
    table = kind_of()
    solve(table, ["sofa"], by="Cy")
    table.do("Ada", "give_up")
    givers_in_turn(table)
    assert table.winners == ["Ada", "Cy"]


def test_k12_t5_the_host_adjusts_a_score_in_plain_view(table):
    assert table.refusal("Bo", "adjust", name="Bo", amount=5) == "host_only"
    table.do("Ada", "adjust", name="Bo", amount=-2)
    assert (table.ledger, table.scores["Bo"]) == ([("Bo", -2, "adjusted")], -2)


def test_a_partner_plays_on_alone_and_an_emptied_pair_is_passed_over():
    table = kind_of(6, rounds=1)
    for seat in ("Bo", "Cy", "Dee"):
        table.do(seat, "leave")
    assert givers_in_turn(table) == [["Ada"], ["Eli", "Fay"]]
