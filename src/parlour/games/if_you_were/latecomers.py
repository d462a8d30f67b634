"""M7: seating somebody who came after the game began."""

from msgspec.structs import replace

from parlour.engine.game import Context, Entrant, Seat
from parlour.games.if_you_were import sheets, turns
from parlour.games.if_you_were.planning import OPENING_CHIPS
from parlour.games.if_you_were.state import Asking, IfYouWere, Naming, Showing, Writing
from parlour.games.if_you_were.variants import VARIANTS

MOST_EVER_SEATED = 60
"""In one game, counting those who have left."""


def admit(game: IfYouWere, entrant: Entrant, ctx: Context) -> IfYouWere:
    if not _has_room(game, entrant.name):
        return game
    seat, step = entrant.name, game.turn.step
    if isinstance(step, Writing):
        game = sheets.deal(_seated(game, entrant), seat, ctx)
    elif isinstance(step, Showing):
        game = _seated(game, entrant)
    elif isinstance(step, Asking | Naming) and not game.surface.clues:
        # The questions are shared out afresh, so that the newcomer has their part in this turn.
        return turns.begin(_with_their_turn(_seated(game, entrant)), ctx)
    else:
        return game
    return game.with_turn(step=replace(step, waiting=(*step.waiting, seat)))


def _has_room(game: IfYouWere, seat: Seat) -> bool:
    """P1: their opening chips come out of the pot, and must not empty it (P14)."""
    pot, most = game.bank.pot, VARIANTS[game.settings.variant].most
    affordable = bool(game.teams) or pot is None or pot > OPENING_CHIPS
    is_new = seat not in game.order and seat not in game.bank.scores
    return affordable and is_new and len(game.seats) < most and len(game.order) < MOST_EVER_SEATED


def _seated(game: IfYouWere, entrant: Entrant) -> IfYouWere:
    seat, bank = entrant.name, game.bank
    game = replace(game, order=(*game.order, seat), seats=(*game.seats, seat))
    if game.teams:
        return _in_a_team(game, entrant)
    chips = 0 if bank.pot is None else OPENING_CHIPS
    pot = None if bank.pot is None else bank.pot - chips
    return replace(game, bank=replace(bank, scores=bank.scores | {seat: chips}, pot=pot))


def _in_a_team(game: IfYouWere, entrant: Entrant) -> IfYouWere:
    """The smaller one, or of equal teams the one wished for."""
    teams = list(game.teams)
    sizes = [len(set(team.members) & set(game.seats)) for team in teams]
    side = min(range(len(teams)), key=lambda side: (sizes[side], side != entrant.team))
    teams[side] = replace(teams[side], members=(*teams[side].members, entrant.name))
    return replace(game, teams=tuple(teams))


def _with_their_turn(game: IfYouWere) -> IfYouWere:
    """P18: a game of one card each grows by a card, unless the host has cut it shorter."""
    variant = VARIANTS[game.settings.variant]
    if not variant.one_card_each:
        return game
    return replace(game, turns=variant.turns(game.settings.turns, (game.turns or 0) + 1))
