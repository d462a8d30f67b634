from statistics import median

from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.engine.game import Guess
from parlour.games.kind_of.actions import (
    Choose,
    GiveUp,
    Place,
    Question,
    Signal,
    TakeBack,
    TurnCard,
)
from parlour.games.kind_of.clues import LONGEST_FEED, MOST_BOT_GUESSES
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


def test_k3_guessers_start_again_when_the_giver_swaps_bad_tiles_for_good():
    bad = [Place(tile, "definitely") for tile in ("metal", "tool", "heavy", "wood", "hard")]
    seats = describing("zebra", people=["Ada"])
    seats.do("Ada", *bad)
    for _ in range(20):
        seats.play("Bo")
    assert not guesses(seats.moves("Bo"))
    seats.do("Ada", *(TakeBack(each.tile) for each in bad), *ZEBRA)
    assert "zebra" in guesses(seats.moves("Bo"))


def test_guessers_keep_going_when_told_to_and_repeat_nothing_that_has_left_the_feed():
    seats, said = describing("hammer", people=["Ada"]), []
    seats.do("Ada", *ZEBRA)
    for _ in range(9):
        said += guesses(seats.play("Bo") for _ in range(7))
        seats.do("Ada", Signal("keep_going"))
    assert len(set(said)) == len(said) > LONGEST_FEED


def test_the_table_keeps_only_so_many_guesses_and_only_those_of_bots():
    seats = describing("hammer", people=["Ada", "Cy"])
    seats.do("Bo", *(Guess(f"guess {number}") for number in range(MOST_BOT_GUESSES + 1)))
    seats.do("Cy", Guess("zebra"))
    kept = seats.room.game.surface.bot_guesses
    assert (kept[0], kept[-1]) == ("guess 1", f"guess {MOST_BOT_GUESSES}")


def test_a_normal_guesser_lets_a_board_be_built_and_a_hard_one_does_not():
    def tiles_needed(word, level):
        seats = describing(word, [word, "Aunt Flo"])
        for tiles in range(1, 10):
            seats.do("Ada", seats.move("Ada", "hard"))
            if isinstance(move := seats.move("Bo", level), Guess):
                seats.do("Bo", move)
            if seats.room.game.turn.solved:
                return tiles
        return 10

    words = [card.text for card in builtin.words()[::20]]
    assert 4 <= median(tiles_needed(word, "normal") for word in words) <= 6
    assert median(tiles_needed(word, "hard") for word in words) <= 3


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
    assert describing(words=["Aunt Flo", "our wifi code"]).move("Ada") == GiveUp()


def test_it_lets_a_human_partner_lead():
    seats = Seats("kind-of", 4, people=["Ada"])
    assert (seats.pause("Bo"), seats.move("Bo")) == (None, None)
    seats.do("Ada", TurnCard())
    assert seats.pause("Bo") > 11_000


def test_t2_it_turns_the_card_once_its_partner_is_away():
    seats = Seats("kind-of", 4, people=["Ada"])
    seats.room = seats.room.with_company(away=frozenset({"Ada"}))
    assert seats.pause("Bo") < 10_000
    assert seats.move("Bo") == TurnCard()


def test_k3_it_puts_back_no_tile_that_its_partner_took_off_and_soon_stops_offering():
    seats, offered = describing("zebra", count=4, people=["Ada"]), []
    while (move := seats.play("Bo")) and len(offered) < 20:
        offered.append(move.tile)
        seats.do("Ada", TakeBack(move.tile))
    assert len(set(offered)) == len(offered) == 6
    seats.do("Cy", Question("Is it striped?"), *[Guess("horse")] * 8)
    assert not {move.tile for move in seats.moves("Bo") if move} & set(offered)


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
