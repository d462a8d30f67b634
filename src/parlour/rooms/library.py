"""People's own decks, each stored once and held in memory once, however many rooms play it."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary, finalize

from parlour.engine.cards import DeckKind
from parlour.engine.dealing import Deck, Decks
from parlour.engine.errors import Refusal
from parlour.rooms.shelf import PackedDeck, decks_of, playable
from parlour.rooms.space import KB, LARGE_BYTES, SERVER, Space
from parlour.rooms.state import OwnDeck, Shelf
from parlour.store import Store

Result = TypeVar("Result")

# Long enough for the room that asked for a deck to be stored, which then keeps it.
HOLD_SECONDS = 60
USUAL_HOLD_SECONDS = 24 * 60 * 60
# A deck smaller than this is made ready sooner than a process could be started for it.
QUICK_BYTES = 32 * KB
# What a deck takes besides its cards and their indexes.
OVERHEAD_BYTES = 16 * KB


class Workers(Protocol):
    async def run(self, job: Callable[[], Result], payer: str, *, heavy: bool) -> Result: ...


@dataclass(frozen=True)
class UsualDecks:
    """What the server's own options put in every new room."""

    shelf: Shelf = field(default_factory=Shelf)
    packed: Sequence[PackedDeck] = ()


class Library:
    def __init__(self, store: Store, space: Space, workers: Workers, usual: UsualDecks) -> None:
        self.usual, self.space = usual, space
        self._store, self._workers = store, workers
        # A deck stays in memory for just as long as some room's runner has it.
        self._in_play: WeakValueDictionary[tuple[DeckKind, str, bool], Deck] = WeakValueDictionary()
        self._loading: dict[tuple[DeckKind, str, bool], asyncio.Task[Deck]] = {}
        self._usual_decks: Decks | None = None
        self._built_in: Decks | None = None
        self._reading_built_in = asyncio.Lock()

    async def for_new_room(self) -> Decks:
        if self._usual_decks is None:
            await self.hold_usual()
            self._usual_decks = await self.decks(self.usual.shelf)
        return self._usual_decks

    async def hold_usual(self) -> None:
        for deck in self.usual.packed:
            await self.hold(deck.id, deck.body, SERVER, USUAL_HOLD_SECONDS)

    async def hold(self, deck: str, body: bytes, payer: str, seconds: float = HOLD_SECONDS) -> None:
        """Store a deck, whatever the space left."""
        if await self._store.add_deck(deck, body, payer, seconds):
            self.space.disk.add(payer, len(body))

    async def check_disk(self, payer: str, size: int) -> None:
        """Refuse `size` more bytes unless they fit, once what nobody needs has gone."""
        try:
            self.space.disk.check(payer, size)
        except Refusal:
            await self.sweep()
            self.space.disk.recount(await self._store.sizes())
            self.space.disk.check(payer, size)

    async def sweep(self) -> None:
        await self._store.kept.delete_expired()
        await self._store.delete_unused_decks()

    async def add(self, kind: DeckKind, own: OwnDeck, body: bytes) -> Deck:
        """Store a deck that fits its payer's shares. It stays ready while the result is held."""
        await self.check_disk(own.payer, len(body))
        deck = await self._deck(kind, own, body)
        # Other decks may have come while this was made ready.
        self.space.disk.check(own.payer, len(body))
        await self.hold(own.id, body, own.payer)
        return deck

    async def body(self, deck: str) -> bytes:
        if (body := await self._store.read_deck(deck)) is None:
            raise LookupError(deck)
        return body

    async def decks(self, shelf: Shelf) -> Decks:
        async with self._reading_built_in:
            built_in = self._built_in = self._built_in or await asyncio.to_thread(decks_of, {})
        own = {kind: await self._deck(kind, deck) for kind, deck in shelf.decks.items()}
        return decks_of(own) if own else built_in

    async def _deck(self, kind: DeckKind, own: OwnDeck, body: bytes | None = None) -> Deck:
        key = (kind, own.id, own.mixed)
        if deck := self._in_play.get(key):
            return deck
        if key not in self._loading:
            self._loading[key] = task = asyncio.create_task(self._load(kind, own, body))
            task.add_done_callback(lambda _: self._loading.pop(key))
        return await asyncio.shield(self._loading[key])

    async def _load(self, kind: DeckKind, own: OwnDeck, body: bytes | None) -> Deck:
        memory, body = self.space.memory, body or await self.body(own.id)
        memory.check(own.payer, len(body))
        job = partial(playable, kind, body, mixed=own.mixed)
        if len(body) <= QUICK_BYTES:
            deck, size = await asyncio.to_thread(job)
        else:
            deck, size = await self._workers.run(job, own.payer, heavy=len(body) > LARGE_BYTES)
        size += OVERHEAD_BYTES
        memory.check(own.payer, size)
        memory.add(own.payer, size)
        finalize(deck, memory.add, own.payer, -size)
        self._in_play[kind, own.id, own.mixed] = deck
        return deck
