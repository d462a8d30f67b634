import pytest

from parlour.games.kind_of.bots.giving import FULL_BOARD, next_tile, tile_for_question
from parlour.games.kind_of.bots.knowledge import knowledge
from parlour.games.kind_of.bots.questions import SYNONYMS, TOPICS


def whole_board(word):
    board = []
    while placement := next_tile(word, board):
        board.append(placement)
    return board


def test_the_obvious_tiles_come_first():
    assert whole_board("eraser")[:2] == [("rubber", "definitely"), ("pink", "definitely")]


def test_every_word_gets_a_board_of_different_tiles_that_ends():
    for word in knowledge().words:
        board = whole_board(word)
        assert 3 <= len(board) == len(dict(board)) <= FULL_BOARD, word
        assert any(section == "definitely" for _, section in board), word


def test_a_wrong_guess_is_answered_once_with_a_tile_that_tells_them_apart():
    board = [("animal", "definitely"), ("big", "definitely")]
    answer = next_tile("lion", board, ["tiger"])
    assert answer == ("striped", "not")
    board.append(answer)
    assert next_tile("lion", board, ["tiger"]) == next_tile("lion", board)


def test_a_guess_that_the_bots_do_not_know_changes_nothing():
    assert next_tile("lion", [], ["xyzzy"]) == next_tile("lion", [])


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
