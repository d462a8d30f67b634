"""What the bots know of personalities, kinds of thing and traits, read from text files."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from parlour.decks import builtin
from parlour.engine.cards import Card
from parlour.engine.errors import Refusal
from parlour.games.if_you_were.bots.words import KNOWLEDGE, Phrase, phrases, terms, words

Traits = Mapping[str, float]
"""How telling each trait is, from 0 to 1."""


@dataclass(frozen=True)
class Personality:
    card: Card
    pronoun: str
    facts: Sequence[str]
    traits: Traits
    touches: Sequence[str]
    answers: Mapping[str, str]
    """By the name of a kind."""


@dataclass(frozen=True)
class Thing:
    text: str
    traits: Traits


@dataclass(frozen=True)
class Kind:
    name: str
    other_names: Sequence[str]
    includes: Sequence[str]
    """Narrower kinds whose answers will do for this one: a dog is a pet."""
    things: Sequence[Thing]


def read_blocks(path: Path) -> Iterator[tuple[str, dict[str, list[str]]]]:
    """Each `= title` with its lines of `field: item; item`."""
    for block in path.read_text(encoding="utf-8").split("\n= ")[1:]:
        title, *lines = block.splitlines()
        fields = defaultdict(list)
        for line in lines:
            field, _, items = line.partition(":")
            fields[field] = [item.strip() for item in items.split(";") if item.strip()]
        yield title.strip(), fields


def _pairs(items: Sequence[str]) -> dict[str, str]:
    return dict(item.split(" = ") for item in items)


def _weigh(traits: Sequence[str]) -> Traits:
    return {trait: 1 / (1 + place / 4) for place, trait in enumerate(traits)}


@cache
def personalities() -> tuple[Personality, ...]:
    """In the order of the deck."""
    files = (KNOWLEDGE / "people").glob("*.txt")
    blocks = dict(block for path in files for block in read_blocks(path))
    return tuple(
        Personality(
            card=card,
            pronoun="".join(fields["pronoun"]),
            facts=fields["facts"],
            traits=_weigh(fields["traits"]),
            touches=fields["touches"],
            answers=_pairs(fields["answers"]),
        )
        for card in builtin.people()
        if (fields := blocks.get(card.text))
    )


@cache
def _by_name() -> dict[Phrase, Personality]:
    aliases = {words(alias): who for who in personalities() for alias in who.card.aliases}
    return aliases | {words(who.card.text): who for who in personalities()}


def find(name: str) -> Personality | None:
    """By name or alias, whatever the letter case, accents or punctuation."""
    return _by_name().get(words(name))


def knows(name: str) -> bool:
    return find(name) is not None


def personality(name: str) -> Personality:
    who = find(name)
    if who is None:
        raise Refusal("unknown_personality", name=repr(name))
    return who


@cache
def kinds() -> tuple[Kind, ...]:
    return tuple(
        Kind(
            name=name,
            other_names=fields["also"],
            includes=fields["includes"],
            things=[
                Thing(text, _weigh(traits.split(", ")))
                for text, traits in _pairs(fields["things"]).items()
            ],
        )
        for name, fields in read_blocks(KNOWLEDGE / "things.txt")
    )


@cache
def trait_words() -> dict[str, list[str]]:
    return {trait: fields["words"] for trait, fields in read_blocks(KNOWLEDGE / "traits.txt")}


@cache
def _traits_by_phrase() -> dict[Phrase, set[str]]:
    table = defaultdict(set)
    for trait, texts in trait_words().items():
        for text in texts:
            table[terms(text)].add(trait)
    return dict(table)


def evoked_traits(text_terms: Phrase) -> set[str]:
    """The traits that a text brings to mind."""
    table = _traits_by_phrase()
    return {trait for phrase in phrases(text_terms) for trait in table.get(phrase, ())}
