import pytest
from msgspec.structs import replace

from parlour.decks.answers import written_answers
from parlour.engine.bots import BowOut
from parlour.engine.cards import FRIEND, Card
from parlour.engine.game import Guess
from parlour.games.if_you_were import actions as do
from parlour.games.if_you_were.state import Answering, Ask, Attempt, Floor, Judging, Naming
from tests.bots.seats import Seats, own_decks

TUT = Card("King Tut", "leaders")
TELLING = "A gold mask in a tomb, for the boy pharaoh of Egypt"


def dealt(card=TUT, **table):
    return Seats("if-you-were", decks=own_decks("people", [card]), **table)


def answered(text, **table):
    seats = Seats("if-you-were", **table)
    seats.set_turn(card=TUT, category=TUT.category, special=None)
    seats.do(seats.room.waiting_on[0], do.Ask())
    seats.do("Ada", do.Answer(text))
    return seats


def test_it_guesses_only_when_the_odds_beat_the_chip():
    assert set(answered("Hmm", people=["Ada"]).moves("Bo")) == {do.Pass()}
    assert Guess("King Tut") in answered(TELLING, people=["Ada"]).moves("Bo")


def test_it_always_guesses_when_that_is_free():
    seats = answered("Hmm", people=["Ada"], variant="mix-and-match")
    assert all(isinstance(move, Guess) for move in seats.moves("Bo"))


def test_it_does_not_repeat_a_guess_that_was_misspelt():
    seats = answered(TELLING, people=["Ada", "Bo"])
    seats.set_turn(card=Card("Abraham Lincoln", "leaders"))
    seats.do("Bo", Guess("tutankhamon"))
    assert Guess("King Tut") not in seats.moves("Cy", "hard")


def test_it_mostly_holds_a_guess_back_until_a_person_has_had_their_say():
    seats = answered(TELLING, count=4, people=["Ada", "Cy"])
    seats.do("Bo", do.Pass())
    assert seats.moves("Dee", "easy").count(None) > 50
    seats.do("Cy", do.Pass())
    assert None not in seats.moves("Dee", "easy")


@pytest.mark.parametrize(
    ("level", "round_", "parts"),
    [("normal", 1, 1), ("hard", 1, 1), ("normal", 2, 2), ("easy", 1, 2)],
)
def test_the_second_part_of_an_answer_is_for_later_rounds_and_easy_bots(level, round_, parts):
    seats = dealt(Card("Ben Franklin"))
    game = seats.room.game
    seats.room = replace(seats.room, game=replace(game, bank=replace(game.bank, round=round_)))
    seats.set_turn(step=Answering(Ask("Bo", "Ada", round_), "If you were a dessert?"))
    written = written_answers("Benjamin Franklin")["dessert"]
    assert seats.move("Ada", level) == do.Answer(". ".join(written[:parts]))


def test_a_stand_in_swaps_a_question_that_it_does_not_know_or_else_says_so():
    seats = dealt()
    seats.set_turn(step=Answering(Ask("Bo", "Ada"), "If you were a cheese?"))
    assert seats.move("Ada") == do.SwapQuestion()
    seats.set_turn(swapped=True)
    assert seats.move("Ada").text.startswith("That one stumps me.")


def test_it_guesses_only_among_the_cards_of_the_deck_in_play():
    seats = answered(TELLING, people=["Ada"], variant="mix-and-match")
    seats.decks = own_decks("people", [Card("Tutankhamun", "leaders"), Card("Flo", "leaders")])
    assert set(seats.moves("Bo")) == {Guess("Tutankhamun")}


def test_it_trades_an_unknown_card_and_then_bows_out():
    seats = dealt(Card("Aunt Flo"))
    seats.do("Bo", do.Ask())
    assert seats.play("Ada") == do.Trade()
    assert isinstance(seats.move("Ada"), BowOut)


def test_p10_a_stand_in_trades_a_friend_card_and_does_not_judge_one():
    seats = dealt()
    seats.set_turn(card=Card("Friend", FRIEND), special="friend", step=Naming())
    assert seats.pause("Ada")
    assert seats.move("Ada") == do.Trade()
    seats.set_turn(step=Judging((Attempt("Bo", "Flo", None, 1, 1),), Floor(("Bo",))), traded=True)
    assert seats.pause("Ada")
    assert isinstance(seats.move("Ada"), BowOut)


def test_p16_lightning_goes_at_a_typing_pace_and_ends_without_a_clock():
    seats = dealt(variant="lightning", timers="off")
    seats.do("Ada", do.Ask())
    seats.play("Ada")
    assert seats.pause("Ada") >= 6000
    moves = [seats.play("Ada") for _ in range(6)]
    assert moves[-1] == do.MoveOn()


def test_p15_bots_advise_a_human_team_mate_and_leave_the_guess_to_them():
    # Ada's team-mates are Cy, Eli and Gus.
    seats = answered(TELLING, count=8, people=["Ada", "Gus"], variant="teams")
    moves = [seats.play(seat) for _ in range(10) for seat in ("Cy", "Eli")]
    assert list(filter(None, moves)) == [do.Confer("I think it's King Tut."), Guess("King Tut")]
    assert seats.room.game.surface.guesses == ()


def test_p15_a_bot_seconds_a_person():
    seats = answered(TELLING, count=8, people=["Ada", "Eli", "Gus"], variant="teams")
    seats.do("Gus", Guess("Nefertiti"))
    assert set(seats.moves("Cy")) == {None, do.Second("Gus")}


def test_p11_one_bot_whispers_one_idea_to_a_person_who_must_answer():
    seats = dealt(count=4, people=["Bo"], variant="reverse")
    seats.set_turn(step=Answering(Ask("Ada", "Bo"), "If you were a hat?"))
    assert seats.pause("Dee") is None
    assert seats.play("Cy").text.startswith("Bo, how about")
    assert seats.pause("Cy") is None
