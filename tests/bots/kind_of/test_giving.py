from collections import Counter

import pytest

from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.games.kind_of.bots.choices import among
from parlour.games.kind_of.bots.giving import FULL_BOARD, next_tile, tile_for_question
from parlour.games.kind_of.bots.knowledge import knowledge
from parlour.games.kind_of.bots.questions import SYNONYMS, TOPICS

BOX = among(builtin.words())


def whole_board(word):
    board = []
    while placement := next_tile(word, board, BOX):
        board.append(placement)
    return board


def test_the_obvious_tiles_come_first():
    assert whole_board("eraser")[:2] == [("rubber", "definitely"), ("pink", "definitely")]


def test_words_get_boards_that_end_and_that_use_all_three_sections():
    first_six = Counter()
    for word in knowledge().words[::5]:
        board = whole_board(word)
        assert 3 <= len(board) == len(dict(board)) <= FULL_BOARD, word
        # No tile is definitely true of a word such as "bumpy", but Nots alone would say nothing.
        assert any(section != "not" for _, section in board), word
        first_six.update(section for _, section in board[:6])
    assert first_six["kind_of"] + first_six["not"] >= first_six.total() / 4
    assert min(first_six.values()) >= first_six.total() / 10


def test_every_word_of_the_box_gets_a_tile_under_definitely():
    for card in builtin.words():
        assert any(section == "definitely" for _, section in whole_board(card.text)), card.text


def test_a_not_is_worked_out_from_the_likeliest_wrong_guess():
    board = [(tile, "definitely") for tile in ("animal", "big", "African", "dangerous")]
    board.append(("yellow", "kind_of"))
    for rival, tile in (("tiger", "striped"), ("cheetah", "spotted")):
        assert next_tile("lion", board, among([Card("lion"), Card(rival)])) == (tile, "not")


def test_no_person_is_denied_praise_or_a_colour_that_their_line_does_not_deny():
    known = knowledge()
    touchy = {tile.name for tile in builtin.tiles() if tile.color in ("white", "black")}
    for word in (card.text for card in builtin.words() if card.category == "person"):
        for tile, section in whole_board(word):
            if section == "not" and tile in touchy:
                assert known.denied[known.row(word), known.column(tile)], word


def test_a_wrong_guess_is_answered_once_with_a_tile_that_tells_them_apart():
    board = [("animal", "definitely"), ("big", "definitely")]
    answer = next_tile("lion", board, BOX, ["tiger"])
    assert answer == ("striped", "not")
    board.append(answer)
    assert next_tile("lion", board, BOX, ["tiger"]) == next_tile("lion", board, BOX)


def test_a_guess_that_the_bots_do_not_know_changes_nothing():
    assert next_tile("lion", [], BOX, ["xyzzy"]) == next_tile("lion", [], BOX)


@pytest.mark.parametrize(
    ("word", "question", "answer"),
    [
        ("banana", "What colour is it?", ("yellow", "definitely")),
        ("banana", "red or yellow?", ("yellow", "definitely")),
        ("banana", "Can you eat it?", ("food", "definitely")),
        ("hammer", "is it alive?", ("alive", "not")),
        ("hammer", "Is it man-made?", ("manmade", "definitely")),
        ("hammer", "is it made of glass?", ("glass", "not")),
        ("window", "What is it made of?", ("glass", "definitely")),
        ("mouse", "bigger than a house?", ("small", "definitely")),
        ("shark", "Where does it live?", ("ocean", "definitely")),
        ("shark", "Does it rhyme with park?", None),
        ("yoga", "what color?", None),
    ],
)
def test_k7_a_question_is_answered_with_a_tile(word, question, answer):
    assert tile_for_question(word, question, []) == answer


def test_an_answer_already_on_the_board_is_not_played_again():
    assert tile_for_question("banana", "red or yellow?", [("yellow", "definitely")]) is None


def test_questions_speak_only_of_real_tiles():
    named = {tile for tiles in TOPICS.values() for tile in tiles.split(", ")} | set(SYNONYMS)
    assert named <= set(knowledge().tiles)
