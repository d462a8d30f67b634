"""What the bots know of people and of traits, to guess by."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from parlour.decks.answers import KNOWLEDGE, fields_of, knowledge_folder, read_blocks
from parlour.engine.cards import Card, in_language
from parlour.games.if_you_were.bots.names import known_cards
from parlour.games.if_you_were.bots.words import Phrase, phrases, terms
from parlour.languages import ENGLISH


@dataclass(frozen=True)
class Personality:
    card: Card
    pronoun: str
    facts: list[str]
    """The best known first."""
    traits: list[str]
    """The most telling first."""
    hints: list[str]
    """What a player might answer for them."""


def personalities(language: str = ENGLISH) -> Iterator[Personality]:
    """In the order of `known_cards`. Only the index keeps any of this.

    Other languages than English have only facts, and for most people only the card itself.
    """
    blocks = read_blocks(knowledge_folder(language) / "people")
    for name, card in known_cards().items():
        fields = fields_of(blocks.get(name, ""))
        [pronoun] = fields.get("pronoun", [""])
        lists = (fields.get(field, []) for field in ("facts", "traits", "hints"))
        yield Personality(in_language(card, "people", language), pronoun, *lists)


@cache
def trait_words() -> dict[str, list[str]]:
    blocks = read_blocks(KNOWLEDGE, "traits.txt")
    return {trait: fields_of(lines)["words"] for trait, lines in blocks.items()}


@cache
def traits_by_phrase() -> dict[Phrase, set[str]]:
    table = defaultdict(set)
    for trait, texts in trait_words().items():
        for text in texts:
            table[terms(text)].add(trait)
    return dict(table)


def evoked_traits(text_terms: Phrase) -> set[str]:
    """The traits that a text brings to mind."""
    table = traits_by_phrase()
    return {trait for phrase in phrases(text_terms) for trait in table.get(phrase, ())}
