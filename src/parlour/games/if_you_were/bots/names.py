"""Whom the bots know, and their written answers. This is cheap to load: it builds no index."""

from functools import cache
from pathlib import Path

from parlour.decks import builtin, packs
from parlour.engine.cards import UNNAMED, Card
from parlour.engine.errors import Refusal
from parlour.engine.judging import is_role
from parlour.engine.judging.folding import keys_of
from parlour.engine.judging.given_names import sex_of
from parlour.engine.judging.lexicon import word_set

KNOWLEDGE = builtin.DATA / "knowledge"

# One-word aliases that somebody's friend may go by, besides the first names that the judge knows.
NICKNAMES = word_set(
    """amadeus amitabh annie ariana ariel arnie aurora chaves dany dora evita ike indy kendrick
    macca miley mirabel po priyanka remy sly ulysses"""
)


def read_blocks(folder: Path, pattern: str = "*.txt") -> dict[str, str]:
    """The lines under each `= title`."""
    texts = (path.read_text(encoding="utf-8") for path in sorted(folder.glob(pattern)))
    blocks = (block.partition("\n") for text in texts for block in text.split("\n= ")[1:])
    return {title.strip(): lines for title, _, lines in blocks}


def fields_of(lines: str) -> dict[str, list[str]]:
    """A block's lines of `field: item; item`."""
    parts = (line.partition(":") for line in lines.splitlines() if line)
    return {field: [item.strip() for item in items.split(";")] for field, _, items in parts}


@cache
def _answers() -> dict[str, str]:
    return read_blocks(KNOWLEDGE / "answers")


def answers_of(name: str) -> dict[str, list[str]]:
    """By the key of a question: the thing, and perhaps a second part that gives more away."""
    return fields_of(_answers()[name])


@cache
def known_cards() -> dict[str, Card]:
    """The built-in cards of every pack that have answers, by name."""
    cards = packs.deck("people", packs.choose([packs.ALL]))
    return {c.text: c for c in cards if c.category not in UNNAMED and c.text in _answers()}


def _is_safe(alias: str) -> bool:
    """In somebody's own deck, "Ellen" may be an aunt, and Mr. Bean is not Rowan Atkinson."""
    return not (is_role(alias) or sex_of(alias.lower()) or alias.lower() in NICKNAMES)


@cache
def _names_by_key(*, safe: bool) -> dict[str, str]:
    cards = known_cards().values()
    aliases = [(a, card.text) for card in cards for a in card.aliases if not safe or _is_safe(a)]
    titles = [(card.text, card.text) for card in cards]
    return {key: name for text, name in (*aliases, *titles) for key in keys_of(text)}


def known_as(text: str, *, safe: bool = True) -> str | None:
    """The built-in name of the person on a card, if it is beyond doubt."""
    return next(filter(None, map(_names_by_key(safe=safe).get, keys_of(text))), None)


def named(text: str) -> Card:
    """For a request that can only mean a built-in person, so any alias will do."""
    if (name := known_as(text, safe=False)) is None:
        raise Refusal("unknown_personality", name=repr(text))
    return known_cards()[name]
