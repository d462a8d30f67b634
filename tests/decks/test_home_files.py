"""Files as teachers and families make them."""

import pytest

from parlour.decks.reading import UnclearColumn
from tests.decks.test_reading import PETS, read, texts
from tests.decks.workbooks import ods

ANIMALS = ["Lion", "Penguin", "Camel", "Otter"]
HABITATS = [list(pair) for pair in zip(ANIMALS, ["Veld", "Ice", "Desert", "River"], strict=True)]


def sheet(*top):
    return "\n".join([*top, *map(",".join, HABITATS)])


@pytest.mark.parametrize(
    "layout",
    [
        # Quizlet takes any two separators.
        "{}::dog\n{}::kitten\n{}::mouse",
        "{} -> dog\n{} -> kitten\n{} -> mouse",
        "{} - dog;{} - kitten;{} - mouse",
        "{},dog|{},kitten|{},mouse",
        "{}###dog@@@{}###kitten@@@{}###mouse@@@",
        # Lists from a word processor
        "\uf0b7\t{}\no\t{}\n\uf0a7\t{}",
        "·      {}\no   {}\n§  {}",
        "Pets\n➢ {}\n➢ {}\n➢ {}",
        "A. {}\nB. {}\nC. {}",
        "i. {}\nii. {}\niii. {}",
        "-{}\n-{}\n-{}",
        "1. {} 2. {} 3. {}",
        "1. {}\t2. {}\n3. {}",
        # Worksheets
        "List 4\nName: ______  Date: ____\nLearn these for the test.\n\n{}\n{}\n{}",
        "Year 3\nPlease practise at home, and bring this back.\n{}\n{}\n{}",
        "Lernwörter 3b\n\nBitte bis Freitag üben.\n\n{}\n{}\n{}",
        "1. {}\n2. {}\n3. {}\n\nTest on Friday!",
        "Week 1\n{}\n{}\n\nWeek 2\n{}",
        # Headers in two rows, or more than once
        "Vocabulary,,Progress\nWord,Meaning,Learnt\n{},dog,yes\n{},cat,no\n{},mouse,no",
        "German,English\n(singular),(meaning)\n{},dog\n{},cat\n{},mouse",
        "Word,Meaning\nWort,Bedeutung\n{},dog\n{},cat\n{},mouse",
        "Word,Meaning\n{},dog\n{},cat\n\nWord,Meaning\n{},mouse",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_only_the_entries_are_cards(layout, encoding):
    assert texts(layout.format(*PETS).encode(encoding)) == PETS


@pytest.mark.parametrize("header", ["Word,Habitat", "English,Welsh", "BEAST,HAUNT"])
def test_a_header_by_its_names_or_its_look(header):
    assert texts(sheet(header)) == ANIMALS
    assert texts(ods([["Unit 4"], [""], header.split(","), *HABITATS])) == ANIMALS


@pytest.mark.parametrize("header", ["Animal,Habitat", "Tier,Lebensraum", "Farbe,colour"])
def test_a_likely_word_is_a_reason_to_ask_and_never_to_drop(header):
    text = sheet("Unit 4", "", header)
    with pytest.raises(UnclearColumn) as raised:
        read(text)
    answers = [texts(text, column=choice.value) for choice in raised.value.columns]
    assert answers == [ANIMALS, [header.split(",")[0], *ANIMALS]]


@pytest.mark.parametrize(
    "lines",
    [
        ["Animal", "Apple", "Boat", "Cake"],
        ["animal", "tree", "boat", "cake"],
        ["A. Lincoln", "J. Bach", "M. Curie"],
        ["Mind your own business!", "Time flies when it rains.", "Let sleeping dogs lie.", "Oops"],
    ],
)
def test_a_first_entry_stays(lines):
    assert texts("\n".join(lines)) == lines


def test_a_doubtful_first_row_is_asked_about():
    text = "\n".join(["Animal", *ANIMALS])
    with pytest.raises(UnclearColumn, match="whether “Animal” is a header") as raised:
        read(text)
    answers = [texts(text, column=choice.value) for choice in raised.value.columns]
    assert answers == [ANIMALS, ["Animal", *ANIMALS]]


def test_the_owner_has_the_last_word_on_the_header():
    assert read(sheet("Beast,Haunt")).has_header is False
    assert texts(sheet("Beast,Haunt"), column="1:header") == ANIMALS
    assert texts(sheet("Word,Habitat"), column="1:no-header") == ["Word", *ANIMALS]


@pytest.mark.parametrize("layout", ["1,{}\n2,{}", "{},pets\n{},food", "Question,Topic\n{},a\n{},b"])
def test_unquoted_questions_keep_their_commas(layout):
    questions = ["If you were a dog, which would you be?", "If you were a pie, what, and why?"]
    assert texts(layout.format(*questions), "questions") == questions


@pytest.mark.parametrize(
    "text",
    [
        "Aunt Bea,Family\nUncle Bob,Family\nJo Lee,Friend",
        "Family:\nAunt Bea\nUncle Bob\n\nFriend:\nJo Lee",
        "Family\n- Aunt Bea\n- Uncle Bob\n\nFriend\n- Jo Lee",
        "Personaje;Categoría\nAunt Bea;Family\nUncle Bob;Family\nJo Lee;friend",
        "Prénom;Nom;Catégorie\nAunt;Bea;Family\nUncle;Bob;Family\nJo;Lee;Friend",
        "Name,Surname,Group\nAunt,Bea,Family\nUncle Bob,Bob,Family\nJo,Lee,Friend",
    ],
)
def test_people_keep_their_whole_names_and_their_groups(text):
    assert [(card.text, card.category) for card in read(text, "people").cards] == [
        ("Aunt Bea", "Family"),
        ("Uncle Bob", "Family"),
        ("Jo Lee", "Friend"),
    ]
