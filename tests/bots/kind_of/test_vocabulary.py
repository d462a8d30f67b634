import pytest

from parlour.engine.cards import Card
from parlour.games import DECK_USES
from parlour.games.kind_of.bots.vocabulary import Vocabulary

WORDS = """glass, glasses, wood, woods, Jaws, jaw, fish, fishing, running, dancing, singing, goose,
    tooth, mouse, knife, cherry, peas, snowman, ice cream, brushing teeth, color, bank, bed, pin,
    seven, T-shirt, shredding"""
CARDS = [*(Card(text.strip()) for text in WORDS.split(",")), Card("couch", aliases=("sofa",))]


@pytest.mark.parametrize(
    ("word", "texts"),
    [
        ("glass", ["Glass", "a glass"]),
        ("glasses", ["GLASSES", "my glasses"]),
        ("woods", ["the woods"]),
        ("jaw", ["jaw"]),
        ("Jaws", ["Jaws"]),
        ("fish", ["fishes", "fish (noun)", "a fish"]),
        ("fishing", ["to fish", "fished", "fish (verb)"]),
        ("running", ["run", "to run", "runs"]),
        ("dancing", ["dance", "danced"]),
        ("shredding", ["shred", "shredded"]),
        ("singing", ["sing"]),
        ("goose", ["geese"]),
        ("tooth", ["teeth"]),
        ("mouse", ["mice", "mouse (animal)"]),
        ("knife", ["knives"]),
        ("cherry", ["cherries"]),
        ("peas", ["pea"]),
        ("snowman", ["snowmen", "snow man"]),
        ("ice cream", ["icecreams", "an ice-cream"]),
        ("brushing teeth", ["brush teeth"]),
        ("color", ["colour", "colours"]),
        ("seven", ["7"]),
        ("T-shirt", ["tshirt", "T-shirts"]),
        ("couch", ["Sofa", "sofas", "settee/sofa"]),
        (None, ["banking", "banked", "pine", "bee", "glas", "quarterly report", "?", "", "猫"]),
    ],
)
def test_j1_a_word_is_found_in_any_form_that_the_judge_accepts(word, texts):
    rows = map(Vocabulary(CARDS).find, texts)
    assert [row if row is None else CARDS[row].text for row in rows] == [word] * len(texts)


def test_a_deck_is_told_which_of_its_words_bots_know():
    knows = DECK_USES["words"].bots_know
    assert list(map(knows, ["Zebras", "a pear", "Aunt Flo"])) == [True, True, False]
