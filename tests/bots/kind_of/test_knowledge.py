from parlour.decks import builtin
from parlour.games.kind_of.bots.knowledge import builtin_grades, builtin_labels, knowledge, knows


def test_the_labels_cover_exactly_the_deck():
    labelled = {name for name in builtin_labels() if name[0] not in "@="}
    assert labelled == {card.text for card in builtin.words()}


def test_the_labels_use_every_tile_and_nothing_else():
    used = {tile for labels in builtin_labels().values() for tile in labels.truth}
    assert used == {tile.name for tile in builtin.tiles()}


def test_no_two_words_have_the_same_labels():
    known = knowledge()
    assert len({row.tobytes() for row in known.truth + known.salience}) == len(known.words)


def test_a_word_is_known_by_its_aliases_in_any_case():
    assert knows("Sofa")
    assert not knows("quarterly report")


def test_a_tile_brings_along_what_goes_with_it():
    known = knowledge()
    assert known.section(known.row("peanut"), known.column("small")) == "definitely"
    assert known.section(known.row("cage"), known.column("shiny")) == "kind_of"


def test_the_grades_name_only_known_tiles_words_and_classes():
    grades = builtin_grades()
    assert set(grades) <= set(knowledge().tiles)
    assert {name for graded in grades.values() for name in graded} <= set(builtin_labels())


def test_grades_tell_apart_words_of_which_a_tile_is_equally_true():
    known = knowledge()
    rows, fast = [known.row("cheetah"), known.row("bear")], known.column("fast")
    assert known.truth[rows, fast].tolist() == [1, 1]
    cheetah, bear = known.degree[rows, fast]
    assert cheetah > bear
