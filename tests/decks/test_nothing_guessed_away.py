"""Entries that look like something else stay, doubts are asked about, and the rest is reported."""

from collections import Counter

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from parlour.decks.grid import page
from parlour.decks.reading import UnclearColumn
from parlour.decks.report import Edits
from parlour.engine.cards import Card
from parlour.engine.errors import Refusal
from tests.decks.test_reading import read, texts
from tests.decks.workbooks import xlsx

SMALL = ["otter", "lamp", "kite", "fern", "drum", "barn"]
NAMES = ["Aunt Bea", "Uncle Bob", "Granny Jo", "Cousin Al"]
ASKING = [f"If you were a {thing}, which?" for thing in SMALL]


@pytest.mark.parametrize(
    ("kind", "lines"),
    [
        ("words", ["Hot chocolate", *SMALL]),
        ("words", ["New York", *SMALL]),
        ("words", ["expression", *SMALL]),
        ("words", ["question", *SMALL]),
        ("words", ["Apollo 13", "Jaws", "The Lion King", "Up"]),
        ("words", ["Alien: Romulus", "Jaws", "Rocky: The Musical", "Tron: Legacy"]),
        ("words", ["Kick the bucket", "Break a leg", "It is raining cats and dogs"]),
        ("words", ["Floße", "Flosse", "Ruß", "Russ"]),
        ("words", ["2+2=4", "3+3=6", "4+4=8"]),
        ("people", ["Village People", *NAMES]),
        ("people", ["50 Cent", "Cher", "Pelé", "Madonna"]),
        ("questions", ["Name your ideal holiday.", *ASKING]),
        ("questions", [*ASKING[:2], "Name your ideal holiday.", *ASKING[2:]]),
        ("questions", ["If you were a dog,which?", "If you were a pie,which?"]),
    ],
)
def test_every_line_is_a_card(kind, lines):
    assert texts("\n".join(lines), kind) == lines


@pytest.mark.parametrize(
    "layout",
    [
        "{} {} {} {} {} {}",
        "{}  {}  {}  {}  {}  {}",
        "This week: {}, {}, {}, {}, {}, {}",
        "Year 4 Spellings - Autumn\nWeek 3\n\n{}\n{}\n{}\n{}\n{}\n{}",
        "Week 1\n{}\n{}\n{}\nWeek 2\n{}\n{}\n{}",
        "Vocabulary\n{}\n{}\n{}\n{}\n{}\n{}",
        "Mots de la semaine\n{}\n{}\n{}\n{}\n{}\n{}",
        "Charades\n========\n{}\n{}\n{}\n{}\n{}\n{}",
        "{} – a\n{} - b\n{}- c\n{} — d\n{} = e\n{} -> f",
        "{}: An animal, wet\n{}: A light\n{}: It flies\n{}: A plant\n{}: Loud\n{}: A shed",
        "Timestamp,Email Address,Your word\n" + "2026/12/01 10:00,a@b.test,{}\n" * 6,
        "Word,Level,Points\n" + "{},easy,2\n" * 6 + "Total,,12",
        "Week 3\nWord\n" + "{}\n" * 6,
        "Our class, spring term\n\nWord,Meaning\n" + "{},a thing\n" * 6,
        "Year 3\nLearn these for Friday.\n\n{}, {}, {}, {}, {}, {}",
        "Name,Word\nAda,{}\nBo,{}\nCy,{}\nDi,{}\nEd,{}\nFlo,{}",
        "An {{{{c1::{}::animal}}}} by a {{{{c2::{}}}}}\textra\n{}\ta\n{}\tb\n{}\tc\n{}\td",
    ],
)
def test_the_structure_settles_it(layout):
    assert texts(layout.format(*SMALL)) == SMALL


@pytest.mark.parametrize(
    ("layout", "answer"),
    [
        ("Mon: {}, {}, {}\nTue: {}, {}, {}", "groups"),
        ("Mon - {}, {}, {}\nTue - {}, {}, {}", "groups"),
        ("Pets:\n{}, {}, {}\n\nToys:\n{}, {}, {}", "all"),
        ("Mon,{},{},{}\nTue,{},{},{}", "2,3,4"),
        ("{0} {1} {2} {3} {4}\n{5} {0} {1} {2} {3}", "spaces"),
        ("Games night,\n,\nSet 1,Set 2\n{},{}\n{},{}\n{},{}", "all"),
        ("Pets,Fruits\n{},{}\n{},{}\n{},{}", "all"),
        ("Spelling words\n{}\n{}\n{}\n{}\n{}\n{}", "1:header"),
        ("Summer\n{}\n{}\n{}\n\nWinter\n{}\n{}\n{}", "1:header"),
        ("When,Your name,Something to guess\n" + "".join(f"1,{n},{{}}\n" for n in "ABCDEF"), "3"),
    ],
)
def test_a_doubt_is_asked_about(layout, answer):
    text = layout.format(*SMALL)
    with pytest.raises(UnclearColumn) as raised:
        read(text)
    assert set(answer.split(",")) <= {choice.value for choice in raised.value.columns}
    assert texts(text, column=answer) == SMALL


def test_titles_with_colons_are_not_cut_unasked():
    films = ["Alien: Romulus", "Rocky: The Musical", "Top Gun: Maverick"]
    with pytest.raises(UnclearColumn, match="lines = Whole lines"):
        read("\n".join(films))
    assert texts("\n".join(films), column="lines") == films
    assert texts("\n".join(films), column="1") == ["Alien", "Rocky", "Top Gun"]


def test_entries_above_a_subheading_are_no_titles():
    assert texts("Rome\nOslo\n\nThings:\n" + "\n".join(SMALL)) == ["Rome", "Oslo", *SMALL]


def test_sequels_are_not_taken_for_subheadings():
    films = ["Rocky 2", "Jaws", "Up", "Rocky 3", "Frozen"]
    with pytest.raises(UnclearColumn, match="“Rocky 2”, “Rocky 3”"):
        read("\n".join(films))
    assert texts("\n".join(films), column="1:no-header") == films


def test_a_second_column_is_reported():
    (dropped,) = read("otter,lamp\nkite,fern").dropped
    assert (dropped.reason, dropped.count, dropped.examples) == (
        "other_column",
        2,
        ("lamp", "fern"),
    )


FAMILY = "Name,Group,Nickname,Notes\nAunt Bea,Family,Beatrice,owes us money\nBob,Work,,\nbob,Pub,,"


def test_notes_are_left_out_unless_chosen():
    reading = read(FAMILY, "people")
    assert reading.cards[0] == Card("Aunt Bea", "Family", ("Beatrice",))
    assert reading.dropped[-1].examples == ("owes us money",)
    assert read(FAMILY, "people", edits=Edits(notes=True)).cards[0].note == "owes us money"


def test_notes_in_parlours_own_columns_stay_unless_declined():
    text = "name,category,aliases,note\nAunt Bea,,,Brings the trifle"
    assert read(text, "people").cards[0].note == "Brings the trifle"
    assert read(text, "people", edits=Edits(notes=False)).cards[0].note == ""


def test_rows_and_cells_are_removed_restored_and_mended():
    edits = Edits(
        skip_columns={3}, skip_rows={3}, keep_rows={1}, mend=((1, 1, " Nana "), (1, 2, ""))
    )
    assert read(FAMILY, "people", edits=edits).cards == (
        Card("Nana"),
        Card("Aunt Bea", "Family"),
        Card("bob", "Pub"),
    )


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        (Edits(skip_rows={0}), "no row 0"),
        (Edits(keep_rows={9}), "no row 9"),
        (Edits(mend=((2, 5, "x"),)), "no column 5"),
        (Edits(skip_rows={2, 3, 4}), "leaves no cards"),
    ],
)
def test_a_bad_edit_is_named(edits, cause):
    with pytest.raises(Refusal, match=cause):
        read(FAMILY, "people", edits=edits)


def test_rows_and_columns_run_on_through_sheets():
    book = xlsx(One=[["otter"], ["lamp"]], Two=[["kite"], ["fern"]], Three=[["drum"]])
    reading = read(book, column="one, Two", edits=Edits(skip_rows={3}, mend=((4, 2, "barn"),)))
    assert [card.text for card in reading.cards] == ["otter", "lamp", "barn"]
    grid = page(reading.tables, "words", sheet=1)
    assert [sheet.used for sheet in grid.sheets] == [True, True, False]
    assert [(row.number, row.left_out) for row in grid.rows] == [(3, "removed"), (4, "")]


def test_a_long_grid_is_paged_and_searched():
    tables = read("\n".join(f"w{number}" for number in range(1, 121))).tables
    last = page(tables, "words", start=999)
    assert (last.start, last.total, len(last.rows)) == (100, 120, 20)
    assert [row.number for row in page(tables, "words", find="W12").rows] == [12, 120]


LOOKS = ["{}", "{}", "{}", "A{}", "A{} b c d.", "A{}:", "{}?", "1. {}", "{}" + "x" * 300]
FIXED = ["", "", "", "Word", "name", "Notes", "category", "aka", "surname", "same", "7"]
CELLS = st.sampled_from(LOOKS + FIXED)


@seed(1)
@settings(max_examples=500, deadline=None, database=None)
@given(
    st.lists(st.lists(CELLS, max_size=4), min_size=1, max_size=9),
    st.sampled_from([",", "\t", ";", " - ", ": ", " "]),
    st.sampled_from(["words", "people", "questions"]),
    st.integers(0, 9),
)
def test_every_cell_is_a_card_or_part_of_one_or_is_reported(looks, separator, kind, answer):
    tokens = (f"q{a}{b}z" for a in "bcdfghjk" for b in "bcdfghjk")
    rows = [[(look, next(tokens)) for look in row] for row in looks]
    text = "\n".join(separator.join(look.format(token) for look, token in row) for row in rows)
    try:
        try:
            reading = read(text, kind)
        except UnclearColumn as asked:
            reading = read(text, kind, column=asked.columns[answer % len(asked.columns)].value)
    except Refusal as refusal:
        if refusal.code in ("empty_deck", "uneven_row"):
            return
        raise

    # Nothing typed is missing from the grid, but for the end of a cell that is too long.
    grid, on_cards = page(reading.tables, kind), repr(reading.cards)
    shown = [cell for row in grid.rows for cell in row.cells if cell.text]
    if not any(cell.text.endswith("…") for cell in shown):
        typed = [token for row in rows for look, token in row if "{}" in look]
        assert all(any(token in cell.text for cell in shown) for token in typed)
    # What the grid does not mark is on a card, and what it marks is counted.
    for cell in (cell for cell in shown if not cell.left_out):
        assert all(part.strip() in on_cards for part in cell.text.replace(";", ",").split(","))
    marked = Counter(row.left_out for row in grid.rows if row.left_out)
    marked.update(c.left_out for row in grid.rows for c in row.cells if not row.left_out)
    del marked[""]
    assert marked == {d.reason: d.count for d in reading.dropped if d.reason != "blank"}
