"""People's own decks, each stored once and held in memory once, however many rooms play it."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary, finalize

from parlour.decks.packs import KINDS
from parlour.engine.cards import DeckKind
from parlour.engine.dealing import Deck, Decks
from parlour.engine.errors import Refusal
from parlour.rooms.shelf import PackedDeck, Recipe, decks_of, playable, recipe_for
from parlour.rooms.space import KB, LARGE_BYTES, SERVER, Space
from parlour.rooms.state import Shelf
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
        self._in_play: WeakValueDictionary[Recipe, Deck] = WeakValueDictionary()
        self._loading: dict[Recipe, asyncio.Task[Deck]] = {}
        self._usual_decks: Decks | None = None
        self._built_in: Decks | None = None
        self._reading_built_in = asyncio.Lock()

    async def for_new_room(self, shelf: Shelf, payer: str = SERVER) -> Decks:
        if self._usual_decks is None:
            await self.hold_usual()
            self._usual_decks = await self.decks(self.usual.shelf)
        return self._usual_decks if shelf == self.usual.shelf else await self.decks(shelf, payer)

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

    async def add(self, kind: DeckKind, shelf: Shelf, body: bytes) -> Deck:
        """Store a shelf's new deck if it fits its payer's shares. The result keeps it ready."""
        own = shelf.decks[kind]
        await self.check_disk(own.payer, len(body))
        deck = await self._deck(recipe_for(kind, shelf), own.payer, body)
        # Other decks may have come while this was made ready.
        self.space.disk.check(own.payer, len(body))
        await self.hold(own.id, body, own.payer)
        return deck

    async def body(self, deck: str) -> bytes:
        if (body := await self._store.read_deck(deck)) is None:
            raise LookupError(deck)
        return body

    async def decks(self, shelf: Shelf, payer: str = SERVER) -> Decks:
        """`payer` pays for a deck that is made of packs alone."""
        async with self._reading_built_in:
            built_in = self._built_in = self._built_in or await asyncio.to_thread(decks_of, {})
        others = {}
        for kind in KINDS:
            if (recipe := recipe_for(kind, shelf)) != Recipe(kind):
                own = shelf.decks.get(kind)
                others[kind] = await self._deck(recipe, own.payer if own else payer)
        return decks_of(others) if others else built_in

    async def _deck(self, recipe: Recipe, payer: str, body: bytes | None = None) -> Deck:
        if deck := self._in_play.get(recipe):
            return deck
        if recipe not in self._loading:
            self._loading[recipe] = task = asyncio.create_task(self._load(recipe, payer, body))
            task.add_done_callback(lambda _: self._loading.pop(recipe))
        return await asyncio.shield(self._loading[recipe])

    async def _load(self, recipe: Recipe, payer: str, body: bytes | None) -> Deck:
        memory, body = (
            self.space.memory,
            body or (await self.body(recipe.own) if recipe.own else b""),
        )
        memory.check(payer, len(body))
        job = partial(playable, recipe, body)
        if len(body) <= QUICK_BYTES:
            deck, size = await asyncio.to_thread(job)
        else:
            deck, size = await self._workers.run(job, payer, heavy=len(body) > LARGE_BYTES)
        size += OVERHEAD_BYTES
        memory.check(payer, size)
        memory.add(payer, size)
        finalize(deck, memory.add, payer, -size)
        self._in_play[recipe] = deck
        return deck
