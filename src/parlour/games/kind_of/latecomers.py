"""M7: seating those who arrive once the game has begun."""

from msgspec.structs import replace

from parlour.engine.game import Context, Entrant
from parlour.games.kind_of.state import KindOf, Over
from parlour.games.kind_of.variants import VARIANTS

MOST_NAMES = 60
"""Leavers count too, so that coming and going cannot make a game grow for ever."""


def admit(game: KindOf, entrant: Entrant, ctx: Context) -> KindOf:
    variant, before = VARIANTS[game.settings.variant], game
    names = {name for givers in game.order for name in givers}
    if isinstance(game.turn, Over) or len(game.seats) >= variant.most or len(names) >= MOST_NAMES:
        return game
    game = variant.place(game, entrant)
    seated = [name for givers in game.order for name in givers if name not in names]
    accounts = [*game.bank.scores, *(variant.account(game, name) for name in seated)]
    scores = {account: game.bank.scores.get(account, 0) for account in accounts}
    game = replace(game, seats=(*game.seats, *seated), bank=replace(game.bank, scores=scores))
    return _replanned(game) if len(game.order) > len(before.order) else game


def _replanned(game: KindOf) -> KindOf:
    """The new givers come last in each round that is left, this one included."""
    missed = game.missed_turns + game.bank.round - 1
    if game.settings.turns:
        return replace(game, missed_turns=missed)
    planned = VARIANTS[game.settings.variant].turns(game.settings, game.order)
    turns = max(planned, game.bank.round * len(game.order))
    return replace(game, missed_turns=missed, turns=turns - missed)
