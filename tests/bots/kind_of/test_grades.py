import pytest

from parlour.games.kind_of.bots.grades import grade_of, read_grades
from parlour.games.kind_of.bots.labels import read_labels

LABELS = read_labels(
    [
        "@creature: animal |",
        "@bird (creature): flies |",
        "sea eagle (bird): big |",
        "wren (bird): small |",
        "cow (creature): big |",
        "brick: red |",
    ]
)


@pytest.mark.parametrize(
    ("word", "grade"), [("sea eagle", 1), ("wren", 0.7), ("cow", 0.35), ("brick", None)]
)
def test_the_narrowest_mention_gives_the_grade(word, grade):
    graded = read_grades(["# A comment", "fast: sea_eagle | @bird | @creature |"])["fast"]
    assert grade_of((word, *LABELS[word].classes), graded) == grade


def test_a_line_without_four_parts_is_refused():
    with pytest.raises(ValueError, match="shorter"):
        read_grades(["fast: wren | cow"])
