from parlour.bots.kind_of.knowledge import builtin_labels, knowledge, knows
from parlour.decks import builtin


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
