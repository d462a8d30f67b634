"""Going on when time runs out, or somebody is skipped or leaves (T2)."""

from functools import reduce

from msgspec.structs import replace

from parlour.engine.game import Context, Seat
from parlour.games.if_you_were import answering, fouls, guessing, showing, writing
from parlour.games.if_you_were.state import (
    Answering,
    Asking,
    Floor,
    Huddle,
    IfYouWere,
    Judging,
    Reveal,
    Sealed,
    Showing,
    Step,
    Vote,
    Writing,
)
from parlour.games.if_you_were.steps import is_revealed, open_guessing, void, waiting_on, without
from parlour.games.if_you_were.turns import end, finish_turn
from parlour.games.if_you_were.variants import VARIANTS, style_of

FEWEST_TO_GO_ON = 2


def expire(game: IfYouWere, ctx: Context) -> IfYouWere:
    match step := game.turn.step:
        case Asking():
            return answering.ask(game, step, ctx)
        case Answering():
            return open_guessing(game, step.ask, ctx)
        case Floor() | Huddle() | Sealed():
            return guessing.stop_waiting(game, step, ctx)
        case Writing():
            return writing.close(game, ctx)
        case Showing():
            return showing.close(game, step, ctx)
        case Vote():
            return fouls.decide(game, upheld=False, ctx=ctx)
        case _:
            return finish_turn(game, ctx)


def _needs_its_lead(game: IfYouWere) -> bool:
    """Answers that were written ahead can be shown without their author."""
    return not is_revealed(game) and not style_of(game).written_ahead


def skip(game: IfYouWere, ctx: Context) -> IfYouWere:
    """A turn is void without the player whose turn it is. Anyone else is passed over."""
    step, awaited = game.turn.step, waiting_on(game)
    if awaited == (game.turn.lead,) and _needs_its_lead(game):
        return void(game, ctx)
    skipped = ctx.company.to_skip(awaited)
    if isinstance(step, Huddle) and len(step.proposals) == 1:
        # P15: a proposal needs no second from team-mates who are skipped.
        [proposal] = step.proposals
        if proposal.by in ctx.company.humans(awaited) and {*awaited} == {*skipped, proposal.by}:
            return guessing.adopt(game, step, proposal, ctx)
    if skipped == awaited:
        return expire(game, ctx)
    return game.with_turn(step=reduce(_step_without, skipped, step))


def _step_without(step: Step, seat: Seat) -> Step:
    match step:
        case Judging():
            return replace(step, resume=_step_without(step.resume, seat))
        case Floor():
            return Floor(without(step.waiting, seat), None if step.first == seat else step.first)
        case Huddle():
            return replace(step, waiting=without(step.waiting, seat), then=without(step.then, seat))
        case Sealed() | Writing() | Showing() | Reveal() | Vote():
            return replace(step, waiting=without(step.waiting, seat))
    return step


def _without_their_turn(game: IfYouWere) -> IfYouWere:
    """P18: nobody takes a second card in place of somebody who has left."""
    if not VARIANTS[game.settings.variant].one_card_each or game.turns is None:
        return game
    leads = {*(past.lead for past in game.recap), game.turn.lead, *game.seats}
    return replace(game, turns=min(game.turns, len(leads)))


def leave(game: IfYouWere, seat: Seat, ctx: Context) -> IfYouWere:
    """Their chips stay on the table, so that there are still 150."""
    alone = waiting_on(game) == (seat,)
    sheets = tuple(sheet for sheet in game.sheets if sheet.seat != seat)
    game = replace(game, seats=without(game.seats, seat), sheets=sheets)
    sides = [set(team.members) & set(game.seats) for team in game.teams] or [set(game.seats)]
    if min(map(len, sides)) < FEWEST_TO_GO_ON:
        return end(game)
    game, turn = _without_their_turn(game), game.turn
    if seat == turn.lead and _needs_its_lead(game):
        return void(game, ctx)
    # A question that they were to put is put by somebody else, so that the rounds stay whole.
    deputy = (game.side(turn.lead) or game.others(turn.lead))[0]
    queue = tuple(
        replace(ask, asker=deputy) if ask.asker == seat else ask
        for ask in turn.queue
        if ask.answerer != seat
    )
    game = game.with_turn(queue=queue)
    if isinstance(turn.step, Asking) and turn.step.ask.answerer == seat:
        return open_guessing(game, turn.step.ask, ctx)
    return expire(game, ctx) if alone else game.with_turn(step=_step_without(turn.step, seat))
