"""M6 and M7: the audience, and latecomers."""

from random import Random

import pytest
from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Guess
from parlour.games import rules_for
from parlour.games.if_you_were.variants import VARIANTS
from parlour.rooms import play, seating
from parlour.rooms.receipts import Receipts
from parlour.rooms.simulation import Simulation, party_of
from parlour.rooms.snapshots import Snapshot, pack
from parlour.rooms.state import Member
from parlour.rooms.updates import Updater, encode
from parlour.rooms.views import Views
from tests.support.table import Table


def watch(table, *names):
    for name in names:
        table.room = seating.join(table.room, name, name.encode(), table.rng, watching=True)


def test_m6_a_free_guess_is_judged_at_once_and_shown_to_nobody():
    table = Table("kind-of")
    watch(table, "Zed", "Yan")
    table.describe("eraser")
    before = [table.view(seat) for seat in (None, "Ada", "Bo", "Yan")]
    assert (table.guess("Zed", "horse"), table.guess("Zed", "erasers")) == ("wrong", "right")
    assert [table.view(seat) for seat in (None, "Ada", "Bo", "Yan")] == before
    assert table.view("Zed")["fan"] == {"score": 1, "won": 1, "sealed": False}
    table.guess("Bo", "eraser")
    assert table.view()["audience"]["leaders"] == [{"name": "Zed", "score": 1}]
    assert table.scores == {"Ada": 1, "Bo": 1, "Cy": 0}


def test_m6_a_word_scores_once_even_if_the_givers_come_back_to_it():
    table = Table("kind-of")
    watch(table, "Zed")
    table.describe("eraser")
    table.guess("Zed", "eraser")
    table.describe("horse")
    assert "Zed" in table.may("guess")
    table.describe("eraser")
    assert table.refusal("Zed", "guess", text="eraser") == "not_now"


def test_m6_where_guesses_cost_there_is_one_an_answer_judged_at_the_reveal():
    table = Table("if-you-were", people=["Cleopatra"])
    watch(table, "Zed", "Yan")
    assert not table.may("guess")
    table.ask_and_answer()
    assert table.guess("Zed", "Jackson") == "ambiguous"
    assert (table.guess("Zed", "Cleopatra"), table.guess("Yan", "Bob Hope")) == (None, None)
    assert table.refusal("Yan", "guess", text="Cleopatra") == "not_now"
    table.all_pass()
    table.ask_and_answer()
    table.guess("Zed", "Bob Hope")
    table.guess(table.room.waiting_on[0], "Cleopatra")
    assert [table.view(fan)["fan"]["won"] for fan in ("Zed", "Yan")] == [3, 0]


@pytest.mark.parametrize("variant", VARIANTS)
def test_m6_t1_a_player_who_also_joins_the_audience_learns_nothing(variant):
    """The same game twice: a spy guesses right whenever they may, and then always wrong."""

    def seen_by_the_spy(is_right):
        party = party_of(
            "if-you-were", max(4, VARIANTS[variant].fewest), "hard", {"variant": variant}
        )
        members = party.members | {"Spy": Member(0, watching=True)}
        game, seen = Simulation(replace(party, members=members), Random(1)), []
        rules = rules_for(party.settings)
        for _ in game.moves():
            riddle, answer = rules.riddle(game.game), None
            if riddle is None and seen:
                return seen
            if riddle is not None:
                guess = Guess(riddle.secret.text if is_right else "Nobody Atall")
                try:
                    game.room, answer = play.apply(game.room, "Spy", guess, game._context())
                except Refusal as refusal:
                    answer = refusal.key
                views = Views(game.room)
                seen.append((answer, [encode(views.whole(seat)) for seat in (None, *members)]))
        return seen

    seen = seen_by_the_spy(True)
    assert None in [answer for answer, _ in seen], "no guess was taken"
    assert seen == seen_by_the_spy(False)


def test_m6_a_namesake_inherits_no_score():
    table = Table("kind-of")
    watch(table, "Zed")
    table.describe("eraser")
    table.guess("Zed", "eraser")
    table.guess("Bo", "eraser")
    table.do("Zed", "leave")
    watch(table, "Zed")
    assert (table.view("Zed")["fan"]["score"], table.view()["audience"]["leaders"]) == (0, [])


@pytest.fixture(scope="module")
def full_room():
    table = Table("kind-of", players=40)
    crowd = {f"Fan {n}": Member(0, b"%016d" % n, watching=True, number=n) for n in range(1999)}
    table.room = table.room.with_party(members=table.room.party.members | crowd)
    table.describe("eraser")
    return table.room


def after(room, change):
    """What one change costs: the bytes stored, and the seats that are sent anything."""
    table, updater = Table("kind-of"), Updater(room)
    for seat in room.party.members:
        updater.admit(seat)
    table.room = room
    change(table)
    stored = pack(Snapshot(table.room, Receipts(), 0), Snapshot(room, Receipts(), 0))
    common, special = updater.advance(table.room, 0)
    told = room.party.members if common.set or common.add else special
    return sum(map(len, stored.parts.values())), list(told)


def test_m6_one_of_two_thousand_arriving_or_guessing_costs_little(full_room):
    written, told = after(full_room, lambda table: table.join("Last"))
    assert (written < 6000, told) == (True, [])
    written, told = after(full_room, lambda table: table.guess("Fan 1000", "eraser"))
    assert (written < 200, told) == (True, ["Fan 1000"])


def test_m6_the_audience_holds_two_thousand(full_room):
    room = seating.join(full_room, "Last", b"last", Random(0))
    with pytest.raises(Refusal, match="2,000 watching"):
        seating.join(room, "Late", b"late", Random(0))


def test_m7_a_latecomer_plays_from_the_next_turn_and_a_watcher_does_not():
    table = Table("kind-of")
    table.describe("eraser")
    table.join("Dee")
    watch(table, "Zed")
    table.guess("Dee", "eraser")
    assert "Dee" not in table.scores
    table.do("Ada", "give_up")
    assert table.scores == {"Ada": 0, "Bo": 0, "Cy": 0, "Dee": 0}
    assert (table.view("Dee")["fan"], table.view()["audience"]["leaders"]) == (None, [])


def test_m7_leaving_and_coming_back_gives_no_fresh_chips():
    table = Table("if-you-were", players=4)
    table.do("Dee", "leave")
    table.join("Dee")
    table.join("Eli")
    table.do("Ada", "skip")
    while table.stage["turn"] == 1:
        table.do("Ada", "skip")
    assert table.room.game.seats.count("Eli") == 1
    assert "Dee" not in table.room.game.seats
