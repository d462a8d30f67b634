"""What the bots know of people and of traits, to guess by."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from parlour.engine.cards import Card
from parlour.games.if_you_were.bots.names import KNOWLEDGE, fields_of, known_cards, read_blocks
from parlour.games.if_you_were.bots.words import Phrase, phrases, terms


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


def personalities() -> Iterator[Personality]:
    """In the order of `known_cards`. Only the index keeps any of this."""
    blocks = read_blocks(KNOWLEDGE / "people")
    for name, card in known_cards().items():
        fields = fields_of(blocks[name])
        [pronoun] = fields["pronoun"]
        yield Personality(card, pronoun, fields["facts"], fields["traits"], fields.get("hints", []))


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
