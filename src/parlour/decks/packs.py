"""M9: the packs of built-in cards, and the deck that a choice of them makes."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from parlour.decks import builtin
from parlour.engine.cards import UNNAMED, WORDS_PER_FACE, Card, DeckKind
from parlour.engine.errors import Refusal
from parlour.languages.cards import rows

BOX, ALL = "box", "all"
FOLDER = builtin.DATA / "packs"
IN_THE_BOX = {"words": builtin.words, "people": builtin.people, "questions": builtin.questions}
KINDS: tuple[DeckKind, ...] = ("words", "people", "questions")
FEWEST_CARDS = 2 * WORDS_PER_FACE


class Pack(Struct, frozen=True):
    name: str
    youngest: int
    oldest: int | None


class Packs(Struct, frozen=True, gc=False):
    """A choice of packs, and the categories that are switched off in them."""

    names: tuple[str, ...] = (BOX,)
    without: tuple[str, ...] = ()


THE_BOX = Packs()


@cache
def every_pack() -> tuple[Pack, ...]:
    listed = rows(FOLDER / "packs.tsv")
    return tuple(Pack(r["pack"], int(r["youngest"]), int(r["oldest"] or 0) or None) for r in listed)


@cache
def cards_in(pack: str, kind: DeckKind) -> tuple[Card, ...]:
    """A row with no category stands for the box's card of that name."""
    if pack == BOX:
        return IN_THE_BOX[kind]()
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


def deck(kind: DeckKind, packs: Packs = THE_BOX) -> tuple[Card, ...]:
    without = () if kind == "questions" else packs.without
    return tuple(card for card in _mixed(kind, packs.names) if card.category not in without)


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
    packs = Packs(tuple(n for n in known if n in wanted or ALL in wanted), tuple(sorted(off)))
    for kind in KINDS:
        if sum(card.category not in UNNAMED for card in deck(kind, packs)) < FEWEST_CARDS:
            raise Refusal("empty_deck.categories", fewest=FEWEST_CARDS)
    return packs
