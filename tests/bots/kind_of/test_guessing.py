import pytest

from parlour.decks import builtin
from parlour.games.kind_of.bots import guessing
from parlour.games.kind_of.bots.choices import among
from parlour.games.kind_of.bots.guessing import closeness
from parlour.games.kind_of.bots.knowledge import knowledge


def rank(board):
    box = among(builtin.words())
    return [(box.cards[place].text, chance) for place, chance in guessing.rank(board, box, 600)]


def definitely(*tiles):
    return [(tile, "definitely") for tile in tiles]


def chance(word, board):
    return dict(rank(board))[word]


@pytest.mark.parametrize(
    ("tiles", "word"),
    [
        (("animal", "striped", "African"), "zebra"),
        (("kitchen", "cold", "electric"), "refrigerator"),
        (("European", "metal", "tall"), "Eiffel Tower"),
    ],
)
def test_a_plain_board_is_guessed(tiles, word):
    assert rank(definitely(*tiles))[0][0] == word


def test_one_false_tile_does_not_lose_the_word():
    board = definitely("animal", "striped", "African", "black", "white", "plastic")
    assert rank(board)[0][0] == "zebra"


def test_a_not_tile_counts_against_the_words_it_is_true_of():
    board = definitely("animal", "black", "white")
    denied = [*board, ("striped", "not")]
    assert chance("zebra", denied) < chance("zebra", board)
    assert chance("panda", denied) > chance("panda", board)


def test_a_tile_mentioned_twice_counts_once_where_it_was_last_put():
    assert rank([("red", "definitely"), ("RED", "not")]) == rank([("red", "not")])


@pytest.mark.parametrize("section", ["definitely", "kind_of", "not"])
def test_a_board_with_every_tile_still_gives_probabilities(section):
    ranked = rank([(tile, section) for tile in knowledge().tiles])
    assert sum(chance for _, chance in ranked) == pytest.approx(1)


def test_closeness_falls_from_the_same_word_to_an_unknown_one():
    scores = [closeness("lion", guess) for guess in ("lion", "tiger", "spoon", "xyzzy")]
    assert scores[0] == pytest.approx(1)
    assert scores[0] > scores[1] > scores[2] >= scores[3] == 0
