"""Taking guesses and paying for them (P5 to P8, P10, P15, P16, J3)."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.bank import Bank
from parlour.engine.errors import Refusal
from parlour.engine.game import Context, Notice, Seat
from parlour.engine.judging import Verdict, is_very_name, same_guess
from parlour.games.if_you_were.state import (
    Attempt,
    Floor,
    Guessing,
    Huddle,
    IfYouWere,
    Judging,
    Proposal,
    Sealed,
)
from parlour.games.if_you_were.steps import (
    deadline_in,
    enter,
    guessed_by,
    next_question,
    restart_countdown,
    reveal,
    waiting_on,
    without,
)
from parlour.games.if_you_were.variants import style_of

SECONDS_TO_SEAL = 25


def verdict_on(game: IfYouWere, by: Seat, text: str, ctx: Context) -> Verdict | None:
    """P10: None where the ruling is for the player of a Friend card."""
    card = game.turn.card
    if game.turn.special == "friend":
        return Verdict.RIGHT if is_very_name(text, card.text, ctx.language_of(by)) else None
    return ctx.judge_person(by, text, card, exact=game.settings.exact_spelling)


def is_same(game: IfYouWere, one: Proposal, other: Proposal | Attempt, ctx: Context) -> bool:
    """Whether two guesses name the same personality, in whatever languages."""
    if not (one.text and other.text):
        return False
    if game.turn.special == "friend":
        pairs = ((one.text, other.text, one.by), (other.text, one.text, other.by))
        return any(is_very_name(text, name, ctx.language_of(by)) for text, name, by in pairs)
    exact = game.settings.exact_spelling
    ours = ctx.person_meant(one.by, one.text, exact=exact)
    theirs = ctx.person_meant(other.by, other.text, exact=exact)
    return same_guess(ours, theirs, ctx.decks.people.roster, exact=exact)


def typed(game: IfYouWere, by: Seat, text: str, verdict: Verdict | None) -> Attempt:
    right = None if verdict is None else verdict is Verdict.RIGHT
    return Attempt(by, text, right, len(game.surface.clues), game.bank.round)


def guess(
    game: IfYouWere, step: Guessing, seat: Seat, text: str, ctx: Context
) -> tuple[IfYouWere, Notice | None]:
    """J3: an unclear or repeated guess is free."""
    verdict = verdict_on(game, seat, text, ctx)
    if verdict is Verdict.AMBIGUOUS:
        return game, "ambiguous"
    if any(is_same(game, Proposal(seat, text), past, ctx) for past in game.surface.guesses):
        raise Refusal("already_guessed.tried")
    if isinstance(step, Huddle):
        return _propose(game, step, Proposal(seat, text), ctx), None
    attempt = typed(game, seat, text, verdict)
    if isinstance(step, Sealed):
        return done(game, replace(step, attempts=(*step.attempts, attempt)), seat, ctx), None
    notices: dict[bool | None, Notice] = {True: "right", False: "wrong"}
    return settle(game, step, (attempt,), ctx), notices.get(attempt.right)


def pass_up(game: IfYouWere, step: Guessing, seat: Seat, ctx: Context) -> IfYouWere:
    if isinstance(step, Huddle):
        return _propose(game, step, Proposal(seat, None), ctx)
    return done(game, step, seat, ctx)


def done(game: IfYouWere, step: Guessing, seat: Seat, ctx: Context) -> IfYouWere:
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
        return settle(game, step, step.attempts, ctx)
    if isinstance(step, Huddle) and step.then:
        return enter(game, Huddle(step.then), ctx)
    return next_question(game, ctx)


def stop_waiting(game: IfYouWere, step: Guessing, ctx: Context) -> IfYouWere:
    """T3: time is up, but the holder may still be recording what these players shouted."""
    if not isinstance(step, Sealed):
        game = game.with_turn(cut_off=(*game.turn.cut_off, *waiting_on(game)))
    if isinstance(step, Floor) and step.first:
        return done(game, step, step.first, ctx)
    return close(game, step, ctx)


def move_on(game: IfYouWere, step: Floor, ctx: Context) -> IfYouWere:
    """Everyone who could have guessed aloud has passed. Bots still have their say."""
    bots = tuple(filter(ctx.company.is_bot, step.waiting))
    if not bots:
        return close(game, step, ctx)
    return game.with_turn(step=Floor(bots, step.first if step.first in bots else None))


def _propose(game: IfYouWere, step: Huddle, proposal: Proposal, ctx: Context) -> IfYouWere:
    """P15: the team's guess is the first proposal that a team-mate seconds, or makes again."""
    if not style_of(game).needs_second:
        return adopt(game, step, proposal, ctx)
    others = tuple(other for other in step.proposals if other.by != proposal.by)
    for other in others:
        if proposal.text == other.text or is_same(game, proposal, other, ctx):
            return adopt(game, step, other, ctx)
    present = tuple(seat for seat in step.waiting if not ctx.company.is_absent(seat))
    if (proposal.by,) in (present, ctx.company.humans(step.waiting)):
        return adopt(game, step, proposal, ctx)
    return game.with_turn(step=replace(step, proposals=(*others, proposal)))


def to_second(game: IfYouWere, seat: Seat) -> list[Proposal]:
    step = game.turn.step
    if not isinstance(step, Huddle) or seat not in step.waiting:
        return []
    return [proposal for proposal in step.proposals if proposal.by != seat]


def second(game: IfYouWere, step: Huddle, seat: Seat, by: Seat, ctx: Context) -> IfYouWere:
    proposal = next((p for p in to_second(game, seat) if p.by == by), None)
    if proposal is None:
        raise Refusal("no_proposal", name=by)
    return adopt(game, step, proposal, ctx)


def adopt(game: IfYouWere, step: Huddle, proposal: Proposal, ctx: Context) -> IfYouWere:
    if proposal.text is None:
        return close(game, step, ctx)
    verdict = verdict_on(game, proposal.by, proposal.text, ctx)
    attempt = typed(game, proposal.by, proposal.text, verdict)
    return settle(game, step, (attempt,), ctx)


def settle(game: IfYouWere, step: Guessing, attempts: Sequence[Attempt], ctx: Context) -> IfYouWere:
    """Charge for the wrong guesses, and pay for the right ones."""
    if any(attempt.right is None for attempt in attempts):
        return game.with_turn(step=Judging(tuple(attempts), step), deadline=None)
    # Fines come first, so that a payout is never cut short by a pot that then fills again.
    game = record(game, [attempt for attempt in attempts if not attempt.right])
    if right := [attempt for attempt in attempts if attempt.right]:
        game = reward(game, [attempt.by for attempt in right], game.bank.round)
        return reveal(record(game, right), ctx)
    if isinstance(step, Sealed):
        return next_question(game, ctx)
    return done(game, step, attempts[0].by, ctx)


def record(game: IfYouWere, attempts: Sequence[Attempt]) -> IfYouWere:
    """Show the guesses to the table, and fine the wrong ones (P7)."""
    for attempt in attempts:
        bank = game.bank if attempt.right else _fined(game, attempt)
        cost = (bank.pot or 0) - (game.bank.pot or 0)
        guesses = (*game.surface.guesses, replace(attempt, cost=cost))
        game = replace(game, bank=bank, surface=replace(game.surface, guesses=guesses))
    return game


def _fined(game: IfYouWere, attempt: Attempt) -> Bank:
    def fine(then: Bank) -> Bank:
        return style_of(game).fine(replace(game, bank=then), attempt.by)

    return game.bank.backdated(game.bank.turn, attempt.round, fine)


def reward(game: IfYouWere, guessers: Sequence[Seat], round_: int) -> IfYouWere:
    """P6. Guessers come first because a short pot is dealt in this order; holders are paid once."""
    style = style_of(game)
    claims = style.guessers_claims(game, guessers, round_)
    if not guessed_by(game):
        claims += style.holders_claims(game, round_)
    return replace(game, bank=style.pay(game, claims))
