import pickle

import pytest

from parlour.decks.reading import UnclearColumn, read_deck
from parlour.decks.report import Edits
from parlour.engine.cards import Card
from tests.decks.workbooks import ods, xlsx

PETS = ["Hund", "Kätzchen", "weiße Maus"]
PAIRS = [["Hund", "dog"], ["Kätzchen", "kitten"], ["weiße Maus", "white mouse"]]


def read(data, kind="words", **options):
    return read_deck(data.encode() if isinstance(data, str) else data, kind, **options)


def texts(data, kind="words", **options):
    return [card.text for card in read(data, kind, **options).cards]


@pytest.mark.parametrize(
    "text",
    [
        "Hund\nKätzchen\nweiße Maus",
        "Hund\r\n\r\n Kätzchen \rweiße Maus\n\n",
        "Hund\n\nKätzchen\n\nweiße Maus\n",
        "Hund\n\nKätzchen\nweiße Maus\n",
        "Hund\nKa\u0308tzchen\nweiße Maus",
        "Hund, Kätzchen, weiße Maus",
        "Hund;Kätzchen;weiße Maus;",
        "Hund、Kätzchen、weiße Maus",
        "Hund,\nKätzchen,\nweiße Maus",
        "Pets:\nHund, Kätzchen, weiße Maus, Hund",
        "Pets:\nHund, Kätzchen, weiße Maus",
        '"Hund"\n"Kätzchen"\n"weiße Maus"',
        "1. Hund\n2. Kätzchen\n3. weiße Maus",
        "1) Hund, 2) Kätzchen, 3) weiße Maus",
        "1 Hund\n2 Kätzchen\n3 weiße Maus",
        "1.\tHund\n2.\tKätzchen\n3.\tweiße Maus",
        "•\tHund\n•\tKätzchen\n•\tweiße Maus",
        "Haustiere\n- Hund\n- Kätzchen\n- weiße Maus",
        "# Pets\n\n* Hund\n* Kätzchen\n\n## Small\n* weiße Maus",
        "Spellings for week 12\nHund\nKätzchen\nweiße Maus",
        "Alle meine Haustiere\n\nHund\nKätzchen\nweiße Maus",
        ",word\n0,Hund\n1,Kätzchen\n2,weiße Maus",
        "Big:\nHund\n\nSmall:\nKätzchen\nweiße Maus",
        "WORD\nHund\nKätzchen\nweiße Maus",
        "My pets\n\nWord\nHund\nKätzchen\nweiße Maus",
        "```\nHund\nKätzchen\nweiße Maus\n```",
        "Hund - dog, hound\nKätzchen - kitten, kitty\nweiße Maus - white mouse",
        "1. Hund = dog\n2. Kätzchen = kitten\n3. weiße Maus = white mouse",
        "Hund;dog, hound\nKätzchen;kitten, kitty\nweiße Maus;mouse, white",
        "Hund,dog; hound\nKätzchen,kitten; kitty\nweiße Maus,mouse; white",
        "Hund,dog;Kätzchen,kitten;weiße Maus,white mouse;",
        'Hund\t"a dog\nKätzchen\tkitten\nweiße Maus\t"white" mouse',
        "sep=;\nHund;dog\nKätzchen;kitten\nweiße Maus;mouse",
        "id,meaning,word\n1,dog,Hund\n2,kitten,Kätzchen\n3,mouse,weiße Maus",
        "Nº,Bestiole\n1,Hund\n2,Kätzchen\n3,weiße Maus",
        "English meaning,German\ndog,Hund\nkitten,Kätzchen\nmouse,weiße Maus",
        "By,Ada\nOn,Monday\n\nTerm,Definition\nHund,dog\nKätzchen,kitten\nweiße Maus,mouse",
        "| Word | Meaning |\n|---|---|\n| Hund | dog |\n| Kätzchen | cat |\n| weiße Maus | mouse |",
        "#separator:Semicolon\n#html:true\n#deck column:1\n"
        'Pets;<b>Hund</b>[sound:a.mp3];dog\nPets;"K&auml;tzchen";cat\nPets;weiße<br>Maus;mouse',
        '["Hund", "Kätzchen", null, "weiße Maus"]',
        '{"about": "Pets", "deck": {"list": ["Hund", "Kätzchen", "weiße Maus"]}}',
        '{"Hund": "dog", "Kätzchen": "kitten", "weiße Maus": "mouse"}',
        '[{"en": "dog", "word": "Hund"}, {"word": "Kätzchen"}, {"word": "weiße Maus"}]',
        '{"text": "Hund"}\n{"text": "Kätzchen"}\n{"text": "weiße Maus"}\n',
    ],
)
def test_lists_as_people_have_them(text):
    assert texts(text) == PETS


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
@pytest.mark.parametrize("header", [[], [["Word", "Meaning"]], [["DEUTSCH", "ENGLISCH"]]])
@pytest.mark.parametrize("title", [[], [["Our pets"], []], [["Pets", ""], ["", ""]]])
def test_separator_header_title_and_empty_rows_change_nothing(separator, header, title):
    rows = [*title, *header, *PAIRS[:2], [], PAIRS[2]]
    assert texts("\n".join(map(separator.join, rows))) == PETS


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("utf-8-sig", "été forêt garçon"),
        ("utf-16", "été 猫 כלב"),
        ("utf-16-le", "été forêt garçon château"),
        ("cp1252", "été forêt garçon château école fenêtre œuf crème"),
        ("cp1251", "кошка собака яблоко школа дерево"),
        ("cp1255", "חתול כלב תפוח שולחן חלון"),
        ("cp932", "ねこ いぬ 学校 りんご 電車"),
    ],
)
def test_encodings(encoding, words):
    assert texts("\r\n".join(words.split()).encode(encoding)) == words.split()


@pytest.mark.parametrize(
    "lines",
    [
        ["#import", "<script>", "=1+1", "\x1b[31mred"],
        ["word1", "word2", "word3"],
        ["Lesson 1", "Lesson 2", "Lesson 3"],
        ["magic words", "Village People", "cat"],
        ["Martin Luther King, Jr.", "Sammy Davis, Jr.", "Cher"],
        ["person", "place", "thing"],
        ["English", "French", "German", "Welsh"],
        ["-ing", "3.14", "1984", "4. Juli", "7 Up"],
        ["Crosby, Stills and Nash", "Cher", '"Weird Al" Yankovic'],
        ["[noun] cat", "ice cream", "icecream", "ice-cream", "café", "cafe"],
    ],
)
def test_entries_that_look_like_something_else_are_kept(lines):
    assert texts("\n".join(lines)) == lines


def test_what_is_dropped_is_counted():
    reading = read("word\nStraße\n\nSTRASSE\n straße\n" + "x" * 301 + "\nword\n")
    assert [card.text for card in reading.cards] == ["Straße", "word"]
    assert {dropped.reason: dropped.count for dropped in reading.dropped} == {
        "blank": 1,
        "duplicate": 2,
        "too_long": 1,
        "heading": 1,
    }
    assert reading.dropped[1].examples == ("STRASSE", "straße")


def test_a_header_in_another_script_than_its_column():
    assert texts("Hiragana\nねこ\nいぬ\nとり") == ["ねこ", "いぬ", "とり"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Animals\n\ncat\ndog", ["cat", "dog"]),
        ("ice cream\n\ncat\ndog", ["ice cream", "cat", "dog"]),
        ("Our family\n\nAunt Bea\nUncle Bob", ["Aunt Bea", "Uncle Bob"]),
        ("Granny Jo\n\nAunt Bea\nUncle Bob", ["Granny Jo", "Aunt Bea", "Uncle Bob"]),
        ("cat\tKatze\nname\tName", ["cat", "name"]),
        ("word1,meaning1\nword2,meaning2", ["word1", "word2"]),
        ("1. Word\n2. Cat", ["Word", "Cat"]),
    ],
)
def test_a_heading_is_unlike_the_entries(text, expected):
    assert texts(text) == expected


def test_workbooks():
    assert texts(ods([["Term", "Meaning"], *PAIRS])) == PETS
    offset = [[], *([None, *row] for row in [["Word", "Meaning"], *PAIRS, [1984, "year"]])]
    reading = read(xlsx(Notes=[["Made by Ada"]], Deck=offset))
    assert [card.text for card in reading.cards] == [*PETS, "1984"]
    assert [dropped.examples[:1] for dropped in reading.dropped[-2:]] == [("Notes",), ("dog",)]


def test_two_sheets_of_words_are_asked_about():
    book = xlsx(Pets=PAIRS, Food=[["Brot", "bread"], ["Käse", "cheese"]])
    with pytest.raises(UnclearColumn, match="Food"):
        read(book)
    assert texts(book, column="food") == ["Brot", "Käse"]
    assert texts(book, column="all") == [*PETS, "Brot", "Käse"]


@pytest.mark.parametrize(
    ("kind", "text", "column", "expected"),
    [
        ("people", '{"duos": ["A and B"], "halves": ["A"]}', "duos", ["A and B"]),
        ("people", "Curie, Marie\nBach, Jo", "lines", ["Curie, Marie", "Bach, Jo"]),
        ("people", "Al Fry,Bo Day\nCy Lee,Di Orr", "all", ["Al Fry", "Bo Day", "Cy Lee", "Di Orr"]),
        ("words", "gato-cat\nperro-dog\npez-fish", "1", ["gato", "perro", "pez"]),
        ("words", "yo-yo\nT-shirt\nX-ray", "lines", ["yo-yo", "T-shirt", "X-ray"]),
        ("words", "Pets,Fruits\ncat,fig\ndog,pear", "all", ["cat", "fig", "dog", "pear"]),
        ("words", "a,b,c\nd,e,f", "all", list("abcdef")),
        ("words", "a, b, c, d\ne\nf, g", "all", list("abcdefg")),
        ("words", "it barks at the postman\tdog\nit purrs on your lap\tcat", "2", ["dog", "cat"]),
        ("words", "Word,Meaning\n,dog\n,kitten", "2", ["dog", "kitten"]),
    ],
)
def test_an_unclear_file_is_asked_about(kind, text, column, expected):
    with pytest.raises(UnclearColumn) as raised:
        read(text, kind)
    asked = pickle.loads(pickle.dumps(raised.value))
    assert (asked.code, asked.columns) == ("unclear_column", raised.value.columns)
    for choice in asked.columns:
        assert read(text, kind, column=choice.value).column == choice.value
    assert texts(text, kind, column=column) == expected


def test_an_unknown_column_names_the_choices():
    with pytest.raises(UnclearColumn, match=r"no column or list “7”.*2 = Meaning \(dog\)"):
        read("Word,Meaning\nHund,dog", column="7")


def test_people_have_categories_aliases_and_notes():
    reading = read(
        "Category;Name;Also known as;Note\n"
        "Movie & stage stars;Meryl Streep;;An actor\n"
        "MUSIC;Elvis Presley;Elvis, The King\n"
        "Family;Aunt Bea\nFriend;A friend\nfriend;A friend\n",
        "people",
        edits=Edits(notes=True),
    )
    assert reading.cards == (
        Card("Meryl Streep", "screen", note="An actor"),
        Card("Elvis Presley", "music", ("Elvis", "The King")),
        Card("Aunt Bea", "Family"),
        *[Card("A friend", "friend")] * 2,
    )


def test_categories_are_found_without_a_header():
    cards = read("leaders,Cleopatra\nmusic,Cher", "people").cards
    assert cards == (Card("Cleopatra", "leaders"), Card("Cher", "music"))


@pytest.mark.parametrize(
    "layout",
    [
        "{}\n{}",
        "{}, {}",
        "1. {}\n2. {}",
        "Question\n{}\n{}",
        'question,topic\n"{}",pets\n"{}",food',
        'pets,"{}"\nfood,"{}"',
        "{}\tpets\n{}\tfood",
    ],
)
def test_a_question_keeps_its_comma(layout):
    questions = ["If you were a dog, which would you be?", "If you were a pie, which?"]
    assert texts(layout.format(*questions), "questions") == questions
