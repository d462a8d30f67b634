from parlour.engine.cards import Card
from parlour.engine.game import Guess
from parlour.games.kind_of.actions import Choose, GiveUp, Place, Question, Signal, TurnCard
from tests.bots.seats import Seats

WORDS = ("zebra", "eraser", "penguin", "banana", "piano", "hammer")
ZEBRA = [Place(tile, "definitely") for tile in ("animal", "striped", "African", "black", "white")]


def describing(word=None, words=WORDS, **table):
    seats = Seats("kind-of", **table)
    seats.do("Ada", TurnCard())
    seats.set_turn(card=tuple(map(Card, words)))
    if word:
        seats.do("Ada", Choose(word))
    return seats


def guesses(moves):
    return [move.text for move in moves if isinstance(move, Guess)]


def test_a_guesser_waits_for_a_tile_and_then_mostly_names_the_word():
    seats = describing("zebra", people=["Ada"])
    assert seats.pause("Bo") is None
    seats.do("Ada", *ZEBRA)
    said = guesses(seats.moves("Bo"))
    assert len(said) / 2 < said.count("zebra") < len(said)


def test_a_guesser_repeats_no_wrong_guess_however_it_was_spelt():
    seats = describing("hammer", people=["Ada", "Cy"])
    seats.do("Ada", *ZEBRA)
    seats.do("Cy", Guess("Zebras"))
    said = guesses(seats.moves("Bo"))
    assert said
    assert "zebra" not in said


def test_a_guesser_leaves_out_solved_words():
    seats = describing("zebra", people=["Ada"])
    seats.do("Cy", Guess("zebra"))
    seats.do("Ada", Choose("hammer"), *ZEBRA)
    assert "zebra" not in guesses(seats.moves("Bo"))


def test_guessers_ask_for_more_instead_of_reciting_the_deck():
    seats = describing("hammer", people=["Ada"])
    seats.do("Ada", *ZEBRA)
    moves = [seats.play("Bo") for _ in range(40)]
    assert len(guesses(moves)) == len(set(guesses(moves))) == 7
    assert sum(isinstance(move, Question) for move in moves) == 1


def test_a_guesser_gives_a_rival_a_head_start_but_keeps_no_lone_giver_waiting():
    racing, alone = describing("zebra", people=["Cy"]), describing("zebra", people=["Ada"])
    for seats in (racing, alone):
        seats.do("Ada", ZEBRA[0])
    assert racing.pause("Bo") > 18_000
    assert alone.pause("Bo") <= 10_000


def test_a_giver_answers_a_question_with_a_tile():
    seats = describing("banana", people=["Bo"])
    seats.do("Ada", Place("food", "definitely"))
    seats.do("Bo", Question("Is it alive or made of metal?"), Question("Can it swim?"))
    assert seats.play("Ada") == Place("swims", "not")


def test_a_giver_nods_at_a_near_miss_and_then_tells_the_words_apart():
    seats = describing("zebra", people=["Bo"])
    seats.do("Ada", ZEBRA[0])
    seats.do("Bo", Guess("giraffe"))
    assert seats.play("Ada") == Signal("nod", at=1)
    assert isinstance(seats.play("Ada"), Place)


def test_a_question_that_no_tile_answers_draws_no_gesture():
    seats = describing("zebra", people=["Bo"])
    while isinstance(seats.play("Ada"), Place):
        pass
    seats.do("Bo", Question("Hmm?"))
    assert isinstance(seats.play("Ada"), Place)


def test_with_no_clock_and_no_guesses_it_tries_each_word_once_and_gives_up():
    seats = describing(people=["Bo", "Cy"], seconds=None)
    moves = []
    while GiveUp() not in moves and len(moves) < 200:
        moves.append(seats.play("Ada"))
    assert moves[-1] == GiveUp()
    assert sorted(move.word for move in moves if isinstance(move, Choose)) == sorted(WORDS)


def test_it_keeps_to_the_words_that_it_knows():
    assert describing(words=["Aunt Flo", "zebra"]).move("Ada") == Choose("zebra")
    assert describing("Aunt Flo", ["Aunt Flo", "zebra"]).move("Ada") == Choose("zebra")
    assert describing(words=["Aunt Flo", "our boat"]).move("Ada") == GiveUp()


def test_it_lets_a_human_partner_lead():
    seats = Seats("kind-of", 4, people=["Ada"])
    assert seats.pause("Bo") > 18_000
    seats.do("Ada", TurnCard())
    assert seats.pause("Bo") > 11_000


def test_beside_a_person_it_only_adds_new_tiles():
    seats = describing("zebra", count=4, people=["Ada"])
    seats.do("Ada", Place("striped", "not"))
    seats.do("Cy", *[Guess("horse")] * 30)
    moves = list(filter(None, (seats.play("Bo") for _ in range(30))))
    assert {type(move) for move in moves} == {Place}
    tiles = ["striped", *(move.tile for move in moves)]
    assert len(tiles) == len(set(tiles))


def test_it_leaves_a_word_that_it_does_not_know_to_its_partner():
    seats = describing("Aunt Flo", ["Aunt Flo", "zebra"], count=4, people=["Ada"])
    assert seats.move("Bo") is None
