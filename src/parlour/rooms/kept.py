"""Decks that outlive their rooms.

Each is in a collection, which one secret key opens: a browser's, or the server's own machine's.
A deck's link lets anybody copy it into a collection of their own, and do nothing else.
"""

import asyncio
from collections.abc import Sequence
from itertools import count
from time import time
from typing import Literal

from msgspec import Struct, msgpack
from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.languages import ENGLISH
from parlour.rooms import keys
from parlour.rooms.library import Library
from parlour.rooms.shelf import PackedDeck, id_of
from parlour.rooms.space import KB, MB, SERVER
from parlour.rooms.state import OwnDeck, Shelf
from parlour.store.kept import KeptRow, KeptTable

Kind = Literal["words", "people", "questions", "tiles"]

DAY = 24 * 60 * 60
KEPT_DAYS, DELETED_DAYS = 400, 30
LONGEST_DECK_NAME = 100
MOST_IN_A_COLLECTION = 200
# Each counts for this much besides its cards, which bounds their number.
RECORD_BYTES = 16 * KB
# They stay so long that they must never crowd rooms out of a share, or out of the whole disk.
PART_OF_DISK = 0.5

NOT_KEPT = Refusal("no_such_deck.gone")
DEAD_LINK = Refusal("no_such_deck.link")


class About(Struct, frozen=True, gc=False):
    """What is stored of a kept deck, besides its cards."""

    kind: Kind
    name: str
    """Only its keepers see this, so it may give cards away."""
    shown: str
    """What everybody in a room sees it called."""
    cards: int
    mixed: bool
    known_to_bots: int
    salt: str = ""
    """It makes the link, together with the collection's key."""
    language: str = ENGLISH


class KeptDeck(Struct, frozen=True, gc=False):
    """As its keeper sees it."""

    id: str
    kind: Kind
    name: str
    cards: int
    link: str
    expires: int
    """In seconds since 1970."""
    deleted: bool


def kept_id(kind: Kind, deck: str) -> str:
    """The same cards have the same id, and no others do."""
    return f"{kind}-{deck}"


def pack_labels(labels: dict[str, str]) -> PackedDeck:
    body = msgpack.encode(labels, order="sorted")
    return PackedDeck(id_of(body), body, len(labels), 0)


def ids_in_play(shelf: Shelf) -> list[str]:
    labels = [kept_id("tiles", pack_labels(shelf.tile_labels).id)] if shelf.tile_labels else []
    return [kept_id(kind, deck.id) for kind, deck in shelf.decks.items()] + labels


def about_of(row: KeptRow) -> About:
    return msgpack.decode(row.about, type=About)


def _link(key: str, about: About) -> str:
    return keys.derive(keys.key_of(f"link {key}"), about.salt)


def _listed(key: str, row: KeptRow) -> KeptDeck:
    about = about_of(row)
    link, expires = _link(key, about), int(row.expires)
    return KeptDeck(row.id, about.kind, about.name, about.cards, link, expires, bool(row.deleted))


def _in_days(days: int) -> float:
    return time() + days * DAY


def _free_name(name: str, deck: str, rows: Sequence[KeptRow]) -> str:
    """Two weeks of one workbook must be told apart."""
    taken = {about_of(row).name for row in rows if row.id != deck and not row.deleted}
    endings = (f" ({n})" if n > 1 else "" for n in count(1))
    names = (name[: LONGEST_DECK_NAME - len(ending)] + ending for ending in endings)
    return next(name for name in names if name not in taken)


def _find(deck: str, rows: Sequence[KeptRow]) -> KeptRow | None:
    return next((row for row in rows if row.id == deck), None)


class KeptDecks:
    def __init__(self, table: KeptTable, library: Library) -> None:
        self._table, self._library, self._disk = table, library, library.space.disk
        # Or decks that came together would all find room, and all take the same name.
        self._one_at_a_time = asyncio.Lock()

    async def listed(self, key: str) -> list[KeptDeck]:
        """The last used comes first."""
        return [_listed(key, row) for row in await self._table.collection(keys.key_of(key))]

    async def keep(self, key: str, about: About, body: bytes, payer: str) -> KeptDeck:
        """Cards that are in the collection already stay there once, with their name and link."""
        collection, deck = keys.key_of(key), await asyncio.to_thread(id_of, body)
        name, size = kept_id(about.kind, deck), len(body) + RECORD_BYTES
        async with self._one_at_a_time:
            rows = await self._table.collection(collection)
            if (row := _find(name, rows)) and not row.deleted:
                again = msgpack.encode(
                    replace(
                        about_of(row),
                        mixed=about.mixed,
                        language=about.language,
                        known_to_bots=about.known_to_bots,
                    )
                )
                return _listed(key, await self._renew(row, about=again))
            await self._make_room(rows, payer, size)
            about = replace(about, name=_free_name(about.name, name, rows), salt=keys.new_token())
            link, expires = keys.key_of(_link(key, about)), _in_days(KEPT_DAYS)
            row = KeptRow(
                collection, name, link, deck, payer, size, expires, False, msgpack.encode(about)
            )
            await self._library.hold(deck, body, payer)
            await self._table.put(row)
            self._disk.add(payer, size)
        return _listed(key, row)

    async def _make_room(self, rows: Sequence[KeptRow], payer: str, size: int) -> None:
        """Deleted decks give way, oldest first, but only if that is enough."""
        own, total = await self._table.sizes(payer)
        deleted = [row for row in rows if row.deleted]
        going: list[KeptRow] = []
        while refusal := self._no_room(len(rows) - len(going), payer, own + size, total + size):
            if not deleted:
                raise refusal
            going.append(row := deleted.pop())
            own, total = own - row.size * (row.payer == payer), total - row.size
        await self._library.check_disk(payer, size - sum(r.size for r in going if r.payer == payer))
        for row in going:
            await self._table.purge(row)
            self._disk.add(row.payer, -row.size)

    def _no_room(self, others: int, payer: str, own: int, total: int) -> Refusal | None:
        share = int(self._disk.share * PART_OF_DISK)
        if others >= MOST_IN_A_COLLECTION:
            return Refusal("over_share.decks", most=MOST_IN_A_COLLECTION)
        if payer != SERVER and own > share:
            return Refusal("over_share.kept", megabytes=share // MB)
        if total > self._disk.total * PART_OF_DISK:
            return Refusal("no_space.kept")
        return None

    async def _renew(self, row: KeptRow, *, deleted: bool = False, **columns: bytes) -> KeptRow:
        expires = _in_days(DELETED_DAYS if deleted else KEPT_DAYS)
        await self._table.update(row, expires=expires, deleted=deleted, **columns)
        return replace(row, expires=expires, deleted=deleted, **columns)

    async def change(self, key: str, deck: str, name: str | None, deleted: bool | None) -> KeptDeck:
        """Rename a deck, delete it or bring it back."""
        async with self._one_at_a_time:
            rows = await self._table.collection(keys.key_of(key))
            if (row := _find(deck, rows)) is None:
                raise NOT_KEPT.anew()
            about = about_of(row)
            free = _free_name(name or about.name, deck, rows)
            about = replace(about, name=free, shown=name or about.shown)
            deleted = bool(row.deleted) if deleted is None else deleted
            row = await self._renew(row, deleted=deleted, about=msgpack.encode(about))
        return _listed(key, row)

    async def use(self, key: str, deck: str) -> KeptRow:
        row = _find(deck, await self._table.collection(keys.key_of(key)))
        if row is None or row.deleted:
            raise NOT_KEPT.anew()
        return await self._renew(row)

    async def follow(self, link: str) -> KeptRow:
        """It does not renew the deck: a stranger must not prolong what another pays for."""
        if (row := await self._table.linked(keys.key_of(link))) is None:
            raise DEAD_LINK.anew()
        return row

    async def shelve(self, row: KeptRow, shelf: Shelf, payer: str) -> Shelf:
        about = about_of(row)
        if about.kind == "tiles":
            labels = msgpack.decode(await self._library.body(row.deck), type=dict[str, str])
            return replace(shelf, tile_labels=labels)
        own = OwnDeck(
            about.shown,
            row.deck,
            about.cards,
            about.mixed,
            about.known_to_bots,
            payer,
            about.language,
        )
        return replace(shelf, decks=shelf.decks | {about.kind: own})
