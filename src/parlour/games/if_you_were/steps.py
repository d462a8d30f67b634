"""Moving from one step of a turn to the next."""

from msgspec.structs import replace

from parlour.engine.game import Context, Seat
from parlour.games.if_you_were import dealing
from parlour.games.if_you_were.state import (
    Answering,
    Ask,
    Asking,
    Clue,
    Floor,
    Huddle,
    IfYouWere,
    Judging,
    Naming,
    Over,
    Reveal,
    Sealed,
    Showing,
    Step,
    Vote,
    Writing,
)
from parlour.games.if_you_were.variants import style_of

TIMER_STRETCH = {"normal": 1, "long": 2, "off": 0}
FEWEST_VOTERS = 2


def deadline_in(game: IfYouWere, seconds: int | None, ctx: Context) -> int | None:
    milliseconds = (seconds or 0) * TIMER_STRETCH[game.settings.timers] * 1000
    return ctx.now + milliseconds if milliseconds else None


def restart_countdown(game: IfYouWere, step: Step, ctx: Context) -> IfYouWere:
    seconds = style_of(game).seconds(game, step)
    return game.with_turn(step=step, deadline=deadline_in(game, seconds, ctx))


def new_prompt(game: IfYouWere) -> IfYouWere:
    return replace(game, surface=replace(game.surface, prompt=game.surface.prompt + 1))


def enter(game: IfYouWere, step: Step, ctx: Context) -> IfYouWere:
    return restart_countdown(new_prompt(game), step, ctx)


def next_question(game: IfYouWere, ctx: Context) -> IfYouWere:
    """P8: with no questions left, nobody has got it."""
    if not game.turn.queue:
        return reveal(replace(game, bank=style_of(game).forfeit(game)), ctx)
    ask, *rest = game.turn.queue
    if ask.round != game.bank.round:
        game = replace(game, bank=replace(game.bank, round=ask.round))
    return enter(game.with_turn(queue=tuple(rest)), Asking(ask), ctx)


def draw_question_for(game: IfYouWere, answerer: Seat, ctx: Context) -> tuple[IfYouWere, str]:
    card, pile = dealing.question(game, answerer, ctx)
    return replace(game, seen=replace(game.seen, questions=pile)), card.text


def draw_question(game: IfYouWere, ask: Ask, ctx: Context) -> IfYouWere:
    game, question = draw_question_for(game, ask.answerer, ctx)
    step = Answering(ask, question, len(game.surface.clues))
    return new_prompt(game).with_turn(step=step, cut_off=())


def open_guessing(game: IfYouWere, ask: Ask, ctx: Context) -> IfYouWere:
    game = game.with_turn(answer_id=game.surface.prompt)
    step = style_of(game).after_answer(game, ask)
    if isinstance(step, Floor) and step.first and ctx.company.is_absent(step.first):
        step = replace(step, first=None)
    return enter(game, step, ctx) if step else next_question(game, ctx)


def guessed_by(game: IfYouWere) -> tuple[str, ...]:
    guesses = (*game.surface.guesses, *game.turn.held)
    return tuple([guess.team or guess.by for guess in guesses if guess.right])


def show_next_answer(game: IfYouWere, ctx: Context) -> IfYouWere:
    """M2: for as long as the sheet has one, and somebody here is not yet right."""
    right, unshown = guessed_by(game), game.turn.unshown
    waiting = tuple([seat for seat in game.others(game.turn.lead) if seat not in right])
    if not unshown or (right and all(map(ctx.company.is_absent, waiting))):
        return reveal(game, ctx)
    game = replace(game, bank=replace(game.bank, round=unshown[0].round))
    return enter(_show(game, unshown[:1]), Showing(waiting), ctx)


def _show(game: IfYouWere, clues: tuple[Clue, ...]) -> IfYouWere:
    old = game.surface
    surface = replace(old, clues=old.clues + clues, laughs=old.laughs + (0,) * len(clues))
    return replace(game, surface=surface).with_turn(unshown=game.turn.unshown[len(clues) :])


def show_everything(game: IfYouWere) -> IfYouWere:
    """M2: the answers that were not needed, and the guesses that were kept back."""
    game = _show(game, game.turn.unshown)
    surface = replace(game.surface, guesses=game.surface.guesses + game.turn.held)
    return replace(game, surface=surface).with_turn(held=())


def voters(game: IfYouWere, clue: int, humans: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """P13: every other human present, if there are enough of them."""
    others = without(humans, game.surface.clues[clue].answerer)
    return others if len(others) >= FEWEST_VOTERS else ()


def reveal(game: IfYouWere, ctx: Context) -> IfYouWere:
    """Show the card, and hold the vote on a foul if one has been called."""
    foul, humans = game.turn.foul, ctx.company.humans(game.seats)
    if foul and foul.upheld is None:
        if waiting := without(voters(game, foul.clue, humans), foul.by):
            return enter(game, Vote(waiting), ctx)
        game = game.with_turn(foul=replace(foul, upheld=False))
    return enter(show_everything(game), Reveal(humans), ctx)


def void(game: IfYouWere, ctx: Context) -> IfYouWere:
    return reveal(game.with_turn(void=True), ctx)


def without(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple([other for other in seats if other != seat])


def is_revealed(game: IfYouWere) -> bool:
    return isinstance(game.turn.step, Reveal | Vote | Over)


def waiting_on(game: IfYouWere) -> tuple[Seat, ...]:
    match game.turn.step:
        case Naming() | Judging():
            return (game.turn.lead,)
        case Asking(ask):
            return (ask.asker,)
        case Answering(ask):
            return (ask.answerer,)
        case Floor(first=str(first)):
            return (first,)
        case Floor(waiting) | Huddle(waiting) | Sealed(waiting) | Reveal(waiting) | Vote(waiting):
            return waiting
        case Writing(waiting) | Showing(waiting):
            return waiting
    return ()
