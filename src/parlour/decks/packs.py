"""M9: the packs of built-in cards, and the deck that a choice of them makes."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from parlour import languages
from parlour.decks import builtin
from parlour.engine.cards import UNNAMED, WORDS_PER_FACE, Card, DeckKind, in_language
from parlour.engine.errors import Refusal
from parlour.languages import ENGLISH
from parlour.languages.cards import has_local_people, local_people, rows, split

BOX, ALL = "box", "all"
FOLDER = builtin.DATA / "packs"
IN_THE_BOX = {"words": builtin.words, "people": builtin.people, "questions": builtin.questions}
KINDS: tuple[DeckKind, ...] = ("words", "people", "questions")
FEWEST_CARDS = 2 * WORDS_PER_FACE


class Pack(Struct, frozen=True):
    name: str
    youngest: int
    oldest: int | None
    local: bool = False
    """It has the personalities whom a language's speakers know, and is named by its tag."""


class Packs(Struct, frozen=True, gc=False):
    """A choice of packs, and the categories that are switched off in them."""

    names: tuple[str, ...] = (BOX,)
    without: tuple[str, ...] = ()


THE_BOX = Packs()


@cache
def every_pack() -> tuple[Pack, ...]:
    listed = rows(FOLDER / "packs.tsv")
    shared = [Pack(r["pack"], int(r["youngest"]), int(r["oldest"] or 0) or None) for r in listed]
    spoken = [tag for tag in languages.available() if has_local_people(tag)]
    return (*shared, *(Pack(tag, shared[0].youngest, None, local=True) for tag in spoken))


def _local_card(row: dict[str, str]) -> Card:
    names = (name for name in (row["text"], *split(row["aliases"])) if name != row["id"])
    return Card(row["id"], row["category"], tuple(names), row["english_note"])


@cache
def cards_in(pack: str, kind: DeckKind) -> tuple[Card, ...]:
    """A row with no category stands for the box's card of that name."""
    if pack == BOX:
        return IN_THE_BOX[kind]()
    if pack in languages.available():
        return tuple(map(_local_card, local_people(pack))) if kind == "people" else ()
    if not (path := FOLDER / pack / f"{kind}.tsv").exists():
        return ()
    box = {card.text: card for card in cards_in(BOX, kind)}
    return tuple(card if card.category else box[card.text] for card in builtin.read_cards(path))


def supplying(kind: DeckKind, names: Iterable[str]) -> tuple[str, ...]:
    """Those of the packs that have this kind of card. Where none has, the box supplies it."""
    return tuple(name for name in names if name == BOX or cards_in(name, kind)) or (BOX,)


def _mixed(kind: DeckKind, names: Iterable[str]) -> list[Card]:
    cards: list[Card] = []
    for name in supplying(kind, names):
        seen = {card.text for card in cards}
        cards += [card for card in cards_in(name, kind) if card.text not in seen]
    return cards


def deck(kind: DeckKind, packs: Packs = THE_BOX, language: str = ENGLISH) -> tuple[Card, ...]:
    without = () if kind == "questions" else packs.without
    cards = (card for card in _mixed(kind, packs.names) if card.category not in without)
    return tuple(in_language(card, kind, language) for card in cards)


def is_in_faces(packs: Packs) -> bool:
    """Whether each run of six words is still the card that it was put together as."""
    return deck("words", packs) == cards_in(supplying("words", packs.names)[0], "words")


def categories(kind: DeckKind, names: Iterable[str]) -> tuple[str, ...]:
    """Those that can be switched off."""
    cards = () if kind == "questions" else _mixed(kind, names)
    return tuple(dict.fromkeys(card.category for card in cards))


def choose(names: Iterable[str], without: Iterable[str] = ()) -> Packs:
    """The same packs in any order are the same choice."""
    known, wanted, off = [pack.name for pack in every_pack()], set(names) or {BOX}, set(without)
    if wanted == {BOX} and not off:
        return THE_BOX
    if unknown := wanted - {*known, ALL}:
        raise Refusal("unknown_pack", name=min(unknown), known=", ".join([*known, ALL]))
    if unknown := off - {category for kind in KINDS for category in categories(kind, known)}:
        raise Refusal("unknown_pack.category", name=min(unknown))
    wanted |= {pack.name for pack in every_pack() if ALL in wanted and not pack.local}
    packs = Packs(tuple(name for name in known if name in wanted), tuple(sorted(off)))
    for kind in KINDS:
        if sum(card.category not in UNNAMED for card in deck(kind, packs)) < FEWEST_CARDS:
            raise Refusal("empty_deck.categories", fewest=FEWEST_CARDS)
    return packs
