from parlour.decks import builtin, packs
from parlour.engine.manners import is_rude
from parlour.games.kind_of.bots.everyday import adult_words
from parlour.games.kind_of.bots.knowledge import builtin_grades, builtin_labels, knowledge
from parlour.games.kind_of.bots.vocabulary import everyday_words, find

LISTED = [card.text for card in (*builtin.words(), *everyday_words())]


def test_m9_every_listed_word_and_every_word_of_a_pack_has_a_line():
    packed = [card.text for card in packs.deck("words", packs.choose([packs.ALL]))]
    unlabelled = {*LISTED, *packed} - set(knowledge().words)
    assert len(unlabelled) == 0, sorted(unlabelled)[:20]


def test_every_line_and_every_adult_word_is_of_a_listed_word():
    labelled = {name for name in builtin_labels() if name[0] not in "@="}
    assert (labelled | adult_words()) - set(LISTED) == set()


def test_m9_no_pack_for_children_holds_an_adult_word():
    for_children = [pack.name for pack in packs.every_pack() if pack.youngest < 12]
    words = {card.text for name in for_children for card in packs.cards_in(name, "words")}
    assert len(words) > 300
    assert words & adult_words() == set()


def test_the_family_filter_lets_bots_say_every_word():
    assert list(filter(is_rude, LISTED)) == []


def test_every_word_is_found_as_itself():
    assert [word for row, word in enumerate(knowledge().words) if find(word) != row] == []


def test_the_labels_use_every_tile_and_nothing_else():
    used = {tile for labels in builtin_labels().values() for tile in labels.truth}
    assert used == {tile.name for tile in builtin.tiles()}


def test_no_two_words_of_the_box_have_the_same_labels():
    known, box = knowledge(), len(builtin.words())
    assert len({row.tobytes() for row in (known.truth + known.salience)[:box]}) == box


def test_an_everyday_word_has_its_classs_grade_only_where_its_line_allows():
    known = knowledge()
    assert known.degree[known.row("slug"), known.column("fast")] == 0
    assert known.degree[known.row("emu"), known.column("flies")] == 0
    assert known.degree[known.row("emu"), known.column("tall")] > 0.8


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
