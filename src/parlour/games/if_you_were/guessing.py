"""Taking guesses, typed or spoken, and paying for them (P5 to P8, P10, P15, P16, J3)."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.bank import Claim, Reason
from parlour.engine.errors import Refusal
from parlour.engine.game import Context, Notice, Seat
from parlour.engine.judging import Roster, Verdict, judge_person, same_guess
from parlour.games.if_you_were.actions import Heard
from parlour.games.if_you_were.state import (
    Asking,
    Attempt,
    Floor,
    Guessing,
    Huddle,
    IfYouWere,
    Judging,
    Proposal,
    Reveal,
    Sealed,
)
from parlour.games.if_you_were.steps import (
    deadline_in,
    enter,
    next_question,
    restart_countdown,
    reveal,
    waiting_on,
    without,
)
from parlour.games.if_you_were.styles import style_of
from parlour.games.if_you_were.turns import guessed_by

NOBODY = Roster(())
SECONDS_TO_SEAL = 25
FORFEITS = (Reason.UNGUESSED, Reason.REVERSE_WRONG, Reason.REVERSE_MISSED)


def _roster(game: IfYouWere, ctx: Context) -> Roster:
    return NOBODY if game.turn.special == "friend" else ctx.decks.people.roster


def _attempt(game: IfYouWere, by: Seat, text: str | None, right: bool | None) -> Attempt:
    return Attempt(by, text, right, len(game.surface.clues), game.bank.round)


def _judged(game: IfYouWere, by: Seat, text: str, ctx: Context) -> Attempt:
    if judge_person(text, game.turn.card, _roster(game, ctx)) is Verdict.RIGHT:
        return _attempt(game, by, text, True)
    return _attempt(game, by, text, None if game.turn.special == "friend" else False)


def guess(
    game: IfYouWere, step: Guessing, seat: Seat, text: str, ctx: Context
) -> tuple[IfYouWere, Notice | None]:
    """J3: an unclear or repeated guess is free."""
    roster = _roster(game, ctx)
    if judge_person(text, game.turn.card, roster) is Verdict.AMBIGUOUS:
        return game, "ambiguous"
    if any(past.text and same_guess(text, past.text, roster) for past in game.surface.guesses):
        raise Refusal("already_guessed", "Somebody has tried that already. It cost you nothing.")
    if isinstance(step, Huddle):
        return _propose(game, step, Proposal(seat, text), ctx), None
    attempt = _judged(game, seat, text, ctx)
    if isinstance(step, Sealed):
        return _done(game, replace(step, attempts=(*step.attempts, attempt)), seat, ctx), None
    notices: dict[bool | None, Notice] = {True: "right", False: "wrong"}
    return _settle(game, step, (attempt,), ctx), notices.get(attempt.right)


def pass_up(game: IfYouWere, step: Guessing, seat: Seat, ctx: Context) -> IfYouWere:
    if isinstance(step, Huddle):
        return _propose(game, step, Proposal(seat, None), ctx)
    return _done(game, step, seat, ctx)


def _done(game: IfYouWere, step: Guessing, seat: Seat, ctx: Context) -> IfYouWere:
    """`seat` has had its say on this answer, and in a huddle so has its team."""
    step = replace(step, waiting=without(step.waiting, seat))
    if isinstance(step, Huddle) or all(map(ctx.company.is_absent, step.waiting)):
        return close(game, step, ctx)
    if isinstance(step, Floor) and step.first == seat:
        return restart_countdown(game, replace(step, first=None), ctx)
    if isinstance(step, Sealed) and game.turn.deadline:
        # Players who share a device seal their guesses one after another.
        soonest = deadline_in(game, SECONDS_TO_SEAL, ctx) or 0
        game = game.with_turn(deadline=max(game.turn.deadline, soonest))
    return game.with_turn(step=step)


def close(game: IfYouWere, step: Guessing, ctx: Context) -> IfYouWere:
    """Whoever has not guessed yet has passed."""
    if isinstance(step, Sealed):
        return _settle(game, step, step.attempts, ctx)
    if isinstance(step, Huddle) and step.then:
        return enter(game, Huddle(step.then), ctx)
    return next_question(game, ctx)


def stop_waiting(game: IfYouWere, step: Guessing, ctx: Context) -> IfYouWere:
    if isinstance(step, Floor) and step.first:
        return _done(game, step, step.first, ctx)
    return close(game, step, ctx)


def move_on(game: IfYouWere, step: Floor, ctx: Context) -> IfYouWere:
    """Everyone who could have guessed aloud has passed. Bots still have their say."""
    bots = tuple(filter(ctx.company.is_bot, step.waiting))
    if not bots:
        return close(game, step, ctx)
    return game.with_turn(step=Floor(bots, step.first if step.first in bots else None))


def _propose(game: IfYouWere, step: Huddle, proposal: Proposal, ctx: Context) -> IfYouWere:
    """P15: the team's guess is the first proposal that a team-mate seconds, or makes again."""
    roster = _roster(game, ctx)
    others = tuple(other for other in step.proposals if other.by != proposal.by)
    for other in others:
        ours, theirs = proposal.text, other.text
        if ours == theirs or (ours and theirs and same_guess(ours, theirs, roster)):
            return _adopt(game, step, other, ctx)
    present = tuple(seat for seat in step.waiting if not ctx.company.is_absent(seat))
    if (proposal.by,) in (present, ctx.company.humans(step.waiting)):
        return _adopt(game, step, proposal, ctx)
    return game.with_turn(step=replace(step, proposals=(*others, proposal)))


def to_second(game: IfYouWere, seat: Seat) -> list[Proposal]:
    step = game.turn.step
    if not isinstance(step, Huddle) or seat not in step.waiting:
        return []
    return [proposal for proposal in step.proposals if proposal.by != seat]


def second(game: IfYouWere, step: Huddle, seat: Seat, by: Seat, ctx: Context) -> IfYouWere:
    proposal = next((p for p in to_second(game, seat) if p.by == by), None)
    if proposal is None:
        raise Refusal("no_proposal", f"There is no proposal by {by} for you to second.")
    return _adopt(game, step, proposal, ctx)


def _adopt(game: IfYouWere, step: Huddle, proposal: Proposal, ctx: Context) -> IfYouWere:
    if proposal.text is None:
        return close(game, step, ctx)
    return _settle(game, step, (_judged(game, proposal.by, proposal.text, ctx),), ctx)


def heard(game: IfYouWere, step: Floor | Huddle | Judging, said: Heard, ctx: Context) -> IfYouWere:
    """P5, P10: whoever holds the card rules on what the judge cannot."""
    if said.verdict == "right" and not said.confirmed:
        raise Refusal("confirm_first", "A right guess shows the card, so it must be confirmed.")
    right = said.verdict == "right"
    if isinstance(step, Judging):
        if said.verdict == "pass" or not any(
            attempt.by == said.by and attempt.right is None for attempt in step.attempts
        ):
            raise Refusal("nothing_to_judge", f"No guess by {said.by} needs that ruling.")
        attempts = [replace(a, right=right) if a.by == said.by else a for a in step.attempts]
        return _settle(restart_countdown(game, step.resume, ctx), step.resume, attempts, ctx)
    if said.by not in waiting_on(game) or ctx.company.is_bot(said.by):
        raise Refusal("not_their_guess", f"It is not for {said.by} to guess aloud just now.")
    if said.verdict == "pass":
        return _done(game, step, said.by, ctx)
    return _settle(game, step, (_attempt(game, said.by, None, right),), ctx)


def _settle(
    game: IfYouWere, step: Guessing, attempts: Sequence[Attempt], ctx: Context
) -> IfYouWere:
    """Charge for the wrong guesses, and pay for the right ones."""
    if any(attempt.right is None for attempt in attempts):
        return game.with_turn(step=Judging(tuple(attempts), step), deadline=None)
    # Fines come first, so that a payout is never cut short by a pot that then fills again.
    game = _record(game, [attempt for attempt in attempts if not attempt.right])
    if right := [attempt for attempt in attempts if attempt.right]:
        game = _reward(game, [attempt.by for attempt in right], game.bank.round)
        return reveal(_record(game, right), ctx)
    if isinstance(step, Sealed):
        return next_question(game, ctx)
    return _done(game, step, attempts[0].by, ctx)


def _record(game: IfYouWere, attempts: Sequence[Attempt]) -> IfYouWere:
    for attempt in attempts:
        bank = game.bank if attempt.right else style_of(game).fine(game, attempt.by)
        cost = (bank.pot or 0) - (game.bank.pot or 0)
        guesses = (*game.surface.guesses, replace(attempt, cost=cost))
        game = replace(game, bank=bank, surface=replace(game.surface, guesses=guesses))
    return game


def _reward(game: IfYouWere, guessers: Sequence[Seat], round_: int) -> IfYouWere:
    """P6. Guessers come first because a short pot is dealt in this order; holders are paid once."""
    style = style_of(game)
    claims = style.guessers_claims(game, guessers, round_)
    if not guessed_by(game):
        claims += style.holders_claims(game, round_)
    return replace(game, bank=game.bank.pay(*claims))


def overrulable(game: IfYouWere) -> list[Attempt]:
    """P5: the wrong guesses at the last answer, until the next question."""
    if game.turn.void or not isinstance(game.turn.step, Floor | Huddle | Asking | Reveal):
        return []
    given = len(game.surface.clues)
    return [past for past in game.surface.guesses if not past.right and past.after == given]


def overrule(game: IfYouWere, by: Seat, ctx: Context) -> IfYouWere:
    """P5: what the mistake cost comes back, and the guess is paid."""
    attempt = next((past for past in overrulable(game) if past.by == by), None)
    if attempt is None:
        raise Refusal("nothing_to_overrule", f"{by} has no wrong guess at the last answer.")
    bank = game.bank
    forfeits = [line for line in bank.ledger if line.turn == bank.turn and line.reason in FORFEITS]
    refunds = [Claim(game.account(by), attempt.cost, Reason.ADJUSTED)]
    if not guessed_by(game):
        refunds += [Claim(line.to, -line.amount, Reason.ADJUSTED) for line in forfeits]
    bank = replace(bank, round=attempt.round).pay(*refunds)
    game = _reward(replace(game, bank=bank), [by], attempt.round)
    righted = replace(attempt, right=True, cost=0)
    guesses = tuple(righted if past is attempt else past for past in game.surface.guesses)
    return reveal(replace(game, surface=replace(game.surface, guesses=guesses)), ctx)
