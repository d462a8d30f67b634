"""Putting words into the givers' hands."""

from msgspec.structs import replace

from parlour.engine.cards import WORDS_PER_FACE, Card
from parlour.engine.game import Context
from parlour.games.kind_of.state import KindOf, KindOfSurface, Picking
from parlour.games.kind_of.word_bank import word_bank

WORDS_ON_OFFER = 3
PICKING_MS = 10_000


def deal(game: KindOf, ctx: Context, size: int = WORDS_PER_FACE) -> tuple[KindOf, tuple[Card, ...]]:
    """A card of so many words, and the game with a clear table for it."""
    deck = ctx.decks.words
    card, pile = deck.draw_face(game.seen.words, ctx.rng, size)
    words = word_bank(deck, card, pile, ctx.rng) if game.settings.word_bank else ()
    surface = KindOfSurface(game.surface.prompt + 1, word_bank=words)
    if len(card) > size:
        card = tuple(ctx.rng.sample(card, size))
    return replace(game, seen=replace(game.seen, words=pile), surface=surface), card


def offer_words(game: KindOf, ctx: Context) -> KindOf:
    """M1: three words to pick from. Trades restart the countdown, but cannot double it (M9)."""
    turn = game.turn
    latest = turn.latest if isinstance(turn, Picking) else ctx.now + 2 * PICKING_MS
    game, card = deal(game, ctx, WORDS_ON_OFFER)
    return replace(game, turn=Picking(turn.givers, card, min(ctx.now + PICKING_MS, latest), latest))
