"""What the card's holder rules on: spoken guesses, late shouts, and their own mistakes."""

from msgspec.structs import replace

from parlour.engine.bank import ADJUSTED, Claim
from parlour.engine.errors import Refusal
from parlour.engine.game import Company, Context, Seat
from parlour.games.if_you_were import guessing
from parlour.games.if_you_were.actions import Heard
from parlour.games.if_you_were.state import (
    Asking,
    Attempt,
    Floor,
    Huddle,
    IfYouWere,
    Judging,
    Reason,
    Reveal,
    Vote,
)
from parlour.games.if_you_were.steps import enter, guessed_by, restart_countdown, reveal, waiting_on
from parlour.games.if_you_were.variants import style_of

PAIR = 2
FORFEITS = (Reason.UNGUESSED, Reason.REVERSE_WRONG, Reason.REVERSE_MISSED)


def _may_correct(game: IfYouWere) -> bool:
    """P5: from an answer until the next question, or until the turn's card is put away."""
    turn = game.turn
    if turn.void or style_of(game).written_ahead:
        return False
    return isinstance(turn.step, Floor | Huddle | Asking | Vote | Reveal)


def speakers(game: IfYouWere, company: Company) -> list[Seat]:
    """Who may guess aloud just now."""
    if not isinstance(game.turn.step, Floor | Huddle):
        return []
    return [seat for seat in waiting_on(game) if not company.is_bot(seat)]


def late_speakers(game: IfYouWere, company: Company) -> list[Seat]:
    """T3: who may have shouted just before the countdown ended their chance."""
    if not game.turn.cut_off or not _may_correct(game):
        return []
    return [seat for seat in game.turn.cut_off if seat in game.seats and not company.is_bot(seat)]


def heard(game: IfYouWere, said: Heard, ctx: Context) -> IfYouWere:
    """P5, P10: whoever holds the card rules on what the judge cannot."""
    if said.verdict == "right" and not said.confirmed:
        raise Refusal("confirm_first")
    step = game.turn.step
    if isinstance(step, Judging):
        return _judge(game, step, said, ctx)
    if said.by in late_speakers(game, ctx.company):
        return _heard_late(game, said, ctx)
    if not isinstance(step, Floor | Huddle) or said.by not in speakers(game, ctx.company):
        raise Refusal("not_their_guess", name=said.by)
    if said.verdict == "pass":
        return guessing.done(game, step, said.by, ctx)
    return guessing.settle(game, step, [_spoken(game, said)], ctx)


def team_voice(game: IfYouWere, seat: Seat) -> str | None:
    """The holder hears a team as one voice, unless there is only one other player."""
    return game.account(seat) if game.teams and len(game.seats) > PAIR else None


def _spoken(game: IfYouWere, said: Heard) -> Attempt:
    clues = game.surface.clues
    round_ = clues[-1].round if clues else game.bank.round
    team = team_voice(game, said.by)
    return Attempt(said.by, None, said.verdict == "right", len(clues), round_, team=team)


def _judge(game: IfYouWere, step: Judging, said: Heard, ctx: Context) -> IfYouWere:
    if said.verdict == "pass" or not any(
        attempt.by == said.by and attempt.right is None for attempt in step.attempts
    ):
        raise Refusal("nothing_to_judge", name=said.by)
    right = said.verdict == "right"
    attempts = [replace(a, right=right) if a.by == said.by else a for a in step.attempts]
    return guessing.settle(restart_countdown(game, step.resume, ctx), step.resume, attempts, ctx)


def _heard_late(game: IfYouWere, said: Heard, ctx: Context) -> IfYouWere:
    """T3: the shout is settled as it would have been before the countdown ran out."""
    side = game.side(said.by)
    game = game.with_turn(cut_off=tuple(seat for seat in game.turn.cut_off if seat not in side))
    if said.verdict == "pass":
        return game
    attempt = _spoken(game, said)
    if attempt.right:
        game = _pay_after_all(game, attempt, ctx)
    return guessing.record(game, [attempt])


def _pay_after_all(game: IfYouWere, attempt: Attempt, ctx: Context) -> IfYouWere:
    """Pay a guess as of its own round, and return what the turn forfeited for want of it."""
    bank = replace(game.bank, round=attempt.round)
    if not guessed_by(game):
        lost = [line for line in bank.ledger if line.turn == bank.turn and line.reason in FORFEITS]
        bank = bank.pay(*(Claim(line.to, -line.amount, ADJUSTED) for line in lost))
    game = guessing.reward(replace(game, bank=bank), [attempt.by], attempt.round)
    return game if isinstance(game.turn.step, Vote) else reveal(game, ctx)


def _refund(game: IfYouWere, attempt: Attempt) -> IfYouWere:
    fine = Claim(game.account(attempt.by), attempt.cost, ADJUSTED)
    bank = game.bank.backdated(game.bank.turn, attempt.round, lambda then: then.pay(fine))
    return replace(game, bank=bank)


def overrulable(game: IfYouWere) -> list[Attempt]:
    """P5: the wrong guesses at the last answer."""
    if not _may_correct(game):
        return []
    given = len(game.surface.clues)
    return [past for past in game.surface.guesses if not past.right and past.after == given]


def overrule(game: IfYouWere, by: Seat, ctx: Context) -> IfYouWere:
    """P5: what the mistake cost comes back, and the guess is paid."""
    attempt = next((past for past in overrulable(game) if past.by == by), None)
    if attempt is None:
        raise Refusal("nothing_to_overrule", name=by)
    game = _pay_after_all(_refund(game, attempt), attempt, ctx)
    righted = replace(attempt, right=True, cost=0)
    guesses = tuple(righted if past is attempt else past for past in game.surface.guesses)
    return replace(game, surface=replace(game.surface, guesses=guesses))


def undoable(game: IfYouWere) -> list[Attempt]:
    """T11: the holder's own Wrongs, where taking one back returns a chip or a chance to guess."""
    turn = game.turn
    return [
        past
        for past in overrulable(game)
        if (past.text is None or turn.special == "friend")
        and (past.cost or isinstance(turn.step, Floor | Huddle))
    ]


def undo_wrong(game: IfYouWere, by: Seat, ctx: Context) -> IfYouWere:
    """T11: as if the guess had never been made."""
    attempt = next((past for past in undoable(game) if past.by == by), None)
    if attempt is None:
        raise Refusal("nothing_to_undo", name=by)
    guesses = tuple(past for past in game.surface.guesses if past is not attempt)
    game = replace(_refund(game, attempt), surface=replace(game.surface, guesses=guesses))
    step, side = game.turn.step, game.side(by)
    if isinstance(step, Huddle) and side:
        # The team had its say before its rivals, and has it first again.
        return enter(game, Huddle(side, then=step.waiting), ctx)
    if isinstance(step, Floor):
        waiting = tuple(s for s in game.others(game.turn.lead) if s in (*step.waiting, *side))
        return game.with_turn(step=replace(step, waiting=waiting))
    return game
