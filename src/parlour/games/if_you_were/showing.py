"""M2: a card that was written ahead, shown an answer at a time to free, sealed guesses."""

from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Context, Guess, Notice, Seat
from parlour.engine.judging import Verdict
from parlour.games.if_you_were import actions as do
from parlour.games.if_you_were import guessing
from parlour.games.if_you_were.state import Bet, IfYouWere, Outcome, Proposal, Showing
from parlour.games.if_you_were.steps import (
    guessed_by,
    restart_countdown,
    show_next_answer,
    without,
)


def onlookers(game: IfYouWere) -> list[Seat]:
    """Those who know the card, and so may bet on the others instead."""
    return [seat for seat in (game.turn.lead, *guessed_by(game)) if seat in game.seats]


def outcomes(game: IfYouWere) -> tuple[Outcome, ...]:
    """What may be bet on."""
    several = len(game.seats) - len(onlookers(game)) > 1
    return ("none", "some", "all") if several else ("none", "all")


def act(
    game: IfYouWere, step: Showing, seat: Seat, action: do.IfYouWereAction, ctx: Context
) -> tuple[IfYouWere, Notice | None]:
    match action:
        case Guess():
            return _guess(game, step, seat, action.text, ctx)
        case do.PlaceBet():
            if action.on not in outcomes(game):
                raise Refusal("no_such_bet")
            return game.with_turn(step=replace(step, bets=(*step.bets, Bet(seat, action.on)))), None
        case do.MoreTime():
            return restart_countdown(game, replace(step, timed=(*step.timed, seat)), ctx), None
    return done(game, step, seat, ctx), None


def _guess(
    game: IfYouWere, step: Showing, seat: Seat, text: str, ctx: Context
) -> tuple[IfYouWere, Notice | None]:
    """J3. Only the seat's own earlier guesses count as tried, since it has seen no others."""
    verdict = guessing.verdict_on(game, seat, text, ctx)
    if verdict is Verdict.AMBIGUOUS:
        return game, "ambiguous"
    own = [past.text for past in game.turn.held if past.by == seat and past.text]
    if any(guessing.is_same(game, Proposal(seat, text), Proposal(seat, past), ctx) for past in own):
        raise Refusal("already_guessed.yours")
    attempts = (*step.attempts, guessing.typed(game, seat, text, verdict))
    return done(game, replace(step, attempts=attempts), seat, ctx), None


def done(game: IfYouWere, step: Showing, seat: Seat, ctx: Context) -> IfYouWere:
    step = replace(step, waiting=without(step.waiting, seat))
    if all(map(ctx.company.is_absent, step.waiting)):
        return close(game, step, ctx)
    return game.with_turn(step=step)


def close(game: IfYouWere, step: Showing, ctx: Context) -> IfYouWere:
    """The table learns who was right. What anybody guessed stays hidden until the reveal."""
    right = [attempt.by for attempt in step.attempts if attempt.right]
    guessers = len(game.seats) - len(onlookers(game))
    outcome = "none" if not right else "some" if len(right) < guessers else "all"
    if right:
        game = guessing.reward(game, right, game.bank.round)
    game = game.with_turn(
        held=(*game.turn.held, *step.attempts),
        bets_won=(*game.turn.bets_won, *[bet.by for bet in step.bets if bet.on == outcome]),
    )
    return show_next_answer(game, ctx)
