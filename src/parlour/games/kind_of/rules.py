"""What the room asks of a game in play. A turn is a card (`cards.py`) or a race (`race.py`)."""

from msgspec.structs import replace

from parlour.engine.audience import Riddle
from parlour.engine.game import Company, Context, Notice, Seat
from parlour.games.kind_of import actions as do
from parlour.games.kind_of import cards, jokes, race, turns
from parlour.games.kind_of.state import Describing, KindOf, Race, Racing, Reveal
from parlour.games.kind_of.variants import VARIANTS


def actions(game: KindOf, seat: Seat, company: Company) -> tuple[str, ...]:
    if isinstance(game.turn, Race):
        return race.actions(game, game.turn, seat)
    return cards.actions(game, seat)


def act(
    game: KindOf, seat: Seat, action: do.KindOfAction, ctx: Context
) -> tuple[KindOf, Notice | None]:
    if seat in game.turn.excused:
        # A skipped giver who acts again is waited on again.
        game = game.with_turn(excused=())
    if isinstance(game.turn, Race):
        return race.act(game, game.turn, seat, action, ctx)
    return cards.act(game, seat, action, ctx)


def expire(game: KindOf, ctx: Context) -> KindOf:
    if isinstance(game.turn, Race):
        return race.expire(game, game.turn, ctx)
    return cards.expire(game, ctx)


def skip(game: KindOf, ctx: Context) -> KindOf:
    """T2: skipping somebody who is away never ends a present partner's turn."""
    skipped, is_absent = ctx.company.to_skip(turns.waiting_on(game)), ctx.company.is_absent
    if any(map(is_absent, skipped)) and not all(map(is_absent, game.turn.givers)):
        # They stay a giver, because they may have seen the card.
        return turns.prompted_anew(game.with_turn(excused=skipped))
    if isinstance(game.turn, Race):
        return race.move_on(game, "skipped", ctx)
    return turns.end_turn(game, "skipped")


def end(game: KindOf) -> KindOf:
    game = race.close(game, "ended", Company())
    return turns.end_turn(replace(game, turns=game.bank.turn), "ended")


def leave(game: KindOf, seat: Seat, ctx: Context) -> KindOf:
    game = replace(game, seats=tuple(other for other in game.seats if other != seat))
    too_few = len(game.seats) < VARIANTS[game.settings.variant].fewest - 1
    if too_few or any(set(game.seats) <= set(pair) for pair in game.order):
        return end(game)
    if seat in game.turn.givers and len(game.turn.givers) > 1:
        givers = tuple(giver for giver in game.turn.givers if giver != seat)
        return game.with_turn(givers=givers, excused=())
    if isinstance(game.turn, Race):
        return race.leave(game, seat, ctx)
    return turns.end_turn(game, "skipped") if seat in game.turn.givers else game


def riddle(game: KindOf) -> Riddle | None:
    """M6: players guess for free, so the audience can learn nothing that they could not."""
    turn = game.turn
    if isinstance(turn, Racing):
        return Riddle(turn.word, race.prize(turn))
    return Riddle(turn.word, 1) if isinstance(turn, Describing) and turn.word else None


def applause(game: KindOf) -> tuple[str, ...]:
    return ("laugh_at",) if isinstance(game.turn, Racing | Reveal) else ()


def applaud(game: KindOf, action: do.KindOfAction) -> KindOf:
    assert isinstance(action, do.LaughAt)
    return jokes.laugh(game, action.at, None)
