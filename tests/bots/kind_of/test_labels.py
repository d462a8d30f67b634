import pytest

from parlour.games.kind_of.bots.labels import NO, PARTLY, YES, read_labels

BIRDS = [
    "# A comment",
    "@bird: flies animal | legs",
    "penguin (bird): cold ~small | funny -flies",
]


def test_a_word_inherits_from_its_class_and_may_overrule_it():
    assert read_labels(BIRDS)["penguin"].truth == {
        "animal": YES,
        "has legs": YES,
        "cold": YES,
        "funny": YES,
        "small": PARTLY,
        "flies": NO,
    }


def test_only_true_tiles_before_the_bar_are_salient_and_the_class_comes_last():
    salience = read_labels(BIRDS)["penguin"].salience
    assert sorted(salience, key=salience.get, reverse=True) == ["cold", "small", "animal"]


def test_a_not_before_the_bar_is_kept_with_its_weight():
    labels = read_labels([*BIRDS, "emu (bird): tall -flies | -small"])["emu"]
    assert labels.surprise == {"flies": 0.75}


@pytest.mark.parametrize("line", ["emu (bird): tall", "penguin: cold |"])
def test_a_malformed_or_repeated_line_is_named(line):
    with pytest.raises(ValueError, match="malformed or repeated") as error:
        read_labels([*BIRDS, line])
    assert line in str(error.value)
