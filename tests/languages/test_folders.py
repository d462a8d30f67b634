"""Every language's folder is whole. Its messages are checked in test_catalogue.py."""

from collections import defaultdict

import pytest

from parlour import languages
from parlour.decks import builtin, packs
from parlour.engine.cards import UNNAMED
from parlour.engine.judging.folding import words_of
from parlour.languages.cards import local_people, rows, wordings

OTHERS = [language for language in languages.available() if language != "en"]
EVERYTHING = packs.choose(["all"])
FEWEST_PEOPLE, FEWEST_QUESTIONS = 100, 24

pytestmark = pytest.mark.parametrize("language", OTHERS)


def ids(kind):
    if kind == "tiles":
        return {tile.name for tile in builtin.tiles()}
    return {card.text for card in packs.deck(kind, EVERYTHING)}


@pytest.mark.parametrize("kind", [*packs.KINDS, "tiles"])
def test_l1_no_card_or_tile_is_missing_or_there_twice(language, kind):
    table = rows(languages.FOLDER / language / "cards" / f"{kind}.tsv")
    assert sorted(row["id"] for row in table) == sorted(ids(kind))
    needed = ("text", "note") if kind == "people" else ("text",)
    assert [row["id"] for row in table if not all(map(row.get, needed))] == []


@pytest.mark.parametrize("kind", [*packs.KINDS, "tiles"])
def test_no_two_cards_share_a_word(language, kind):
    bearers = defaultdict(set)
    for card, wording in wordings(language, kind).items():
        # A tile's other words only help to find it.
        for text in (wording.text, *(() if kind == "tiles" else wording.aliases)):
            bearers["".join(words_of(text))].add(card)
    assert {text: cards for text, cards in bearers.items() if len(cards) > 1} == {}


def test_each_language_has_48_personalities_of_its_own(language):
    people = local_people(language)
    assert len({row["id"] for row in people} - ids("people")) == len(people) == 48
    assert all(row["text"] and row["note"] and row["english_note"] for row in people)
    assert {row["category"] for row in people} <= set(languages.labels("categories")) - UNNAMED
    assert len(packs.deck("people", packs.choose([language]))) == 48
    assert language not in EVERYTHING.names


def lines_by_card(folder):
    cards = {}
    for path in sorted(folder.glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            if line.startswith("= "):
                card = cards.setdefault(line[2:], {})
            elif line and not line.startswith("#"):
                key, _, card[key] = line.partition(": ")
    return cards


def test_no_bot_answer_is_missing(language):
    folder = languages.FOLDER / language / "bots"
    if not (folder.parent / "messages").exists():
        pytest.skip("the language is still being written")
    answers, facts = lines_by_card(folder / "answers"), lines_by_card(folder / "people")
    assert len(answers) >= FEWEST_PEOPLE
    assert answers.keys() == facts.keys() <= ids("people")
    asked = {key for lines in answers.values() for key in lines}
    known = {row["key"] for row in rows(builtin.DATA / "knowledge/answers/questions.tsv")}
    assert len(asked) >= FEWEST_QUESTIONS
    assert asked <= known
    assert [card for card in answers if not all(map(answers[card].get, asked))] == []
    assert [card for card in facts if not facts[card].get("facts")] == []
