from parlour.engine.bots import BowOut
from parlour.engine.cards import FRIEND, Card
from parlour.engine.game import Guess
from parlour.games.if_you_were import actions as do
from parlour.games.if_you_were.state import Attempt, Floor, Judging, Naming
from tests.bots.seats import Seats, own_decks

CLEOPATRA = Card("Cleopatra", "leaders")
TELLING = "An asp in a basket, on the Nile, for the queen of Egypt"


def dealt(card=CLEOPATRA, **table):
    return Seats("if-you-were", decks=own_decks("people", [card]), **table)


def answered(text, **table):
    seats = dealt(**table)
    seats.do(seats.room.waiting_on[0], do.Ask())
    seats.do("Ada", do.Answer(text))
    return seats


def test_it_guesses_only_when_the_odds_beat_the_chip():
    assert set(answered("Hmm", people=["Ada"]).moves("Bo")) == {do.Pass()}
    assert Guess("Cleopatra") in answered(TELLING, people=["Ada"]).moves("Bo")


def test_it_always_guesses_when_that_is_free():
    seats = answered("Hmm", people=["Ada"], variant="mix-and-match")
    assert all(isinstance(move, Guess) for move in seats.moves("Bo"))


def test_it_does_not_repeat_a_guess_that_was_misspelt():
    seats = answered(TELLING, people=["Ada", "Bo"])
    seats.decks = Seats("if-you-were").decks
    seats.set_turn(card=Card("Abraham Lincoln", "leaders"))
    seats.do("Bo", Guess("cleopatara"))
    assert Guess("Cleopatra") not in seats.moves("Cy", "hard")


def test_it_mostly_holds_a_guess_back_until_a_person_has_had_their_say():
    seats = answered(TELLING, count=4, people=["Ada", "Cy"])
    seats.do("Bo", do.Pass())
    assert seats.moves("Dee", "easy").count(None) > 50
    seats.do("Cy", do.Pass())
    assert None not in seats.moves("Dee", "easy")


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
    assert list(filter(None, moves)) == [do.Confer("I think it's Cleopatra."), Guess("Cleopatra")]
    assert seats.room.game.surface.guesses == ()


def test_p15_a_bot_seconds_a_person():
    seats = answered(TELLING, count=8, people=["Ada", "Eli", "Gus"], variant="teams")
    seats.do("Gus", Guess("Nefertiti"))
    assert set(seats.moves("Cy")) == {None, do.Second("Gus")}


def test_p11_one_bot_whispers_one_idea_to_a_person_who_must_answer():
    seats = dealt(count=4, people=["Bo"], variant="reverse")
    seats.do("Ada", do.Ask())
    assert seats.pause("Dee") is None
    assert seats.play("Cy").text.startswith("Bo, how about")
    assert seats.pause("Cy") is None
