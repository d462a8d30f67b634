"""Drawing questions and answering them (P4, P12, P13, P16)."""

from msgspec.structs import replace

from parlour.engine.cards import Card
from parlour.engine.errors import Refusal
from parlour.engine.game import Company, Context, Notice, Seat
from parlour.games.if_you_were.actions import Answer
from parlour.games.if_you_were.state import Answering, Asking, Clue, IfYouWere
from parlour.games.if_you_were.steps import deadline_in, draw_question, open_guessing
from parlour.games.if_you_were.variants import style_of

MOST_LIGHTNING_ANSWERS = 40


def ask(game: IfYouWere, step: Asking, ctx: Context) -> IfYouWere:
    deadline = deadline_in(game, style_of(game).answering_seconds, ctx)
    return draw_question(game, step.ask, ctx).with_turn(deadline=deadline)


def swap_question(game: IfYouWere, step: Answering, ctx: Context) -> IfYouWere:
    return draw_question(game, step.ask, ctx).with_turn(swapped=True)


def must_type(game: IfYouWere, company: Company) -> bool:
    """T6: bots cannot hear."""
    return any(map(company.is_bot, style_of(game).guessers(game)))


def check_for_name(by: Seat, text: str, card: Card, ctx: Context) -> Notice | None:
    """P13: the full name is refused before anyone sees it, and part of it gets a warning."""
    slip = ctx.name_in(by, text, card)
    if slip == "full":
        raise Refusal("holds_name")
    return "partial_name" if slip else None


def answer(
    game: IfYouWere, step: Answering, action: Answer, ctx: Context
) -> tuple[IfYouWere, Notice | None]:
    notice = check_for_name(step.ask.answerer, action.text, game.turn.card, ctx)
    if notice and action.careful:
        return game, notice
    return give_clue(game, step, action.text, ctx), notice


def give_clue(game: IfYouWere, step: Answering, text: str | None, ctx: Context) -> IfYouWere:
    ask = step.ask
    clues = (*game.surface.clues, Clue(ask.asker, ask.answerer, ask.round, step.question, text))
    game = replace(game, surface=replace(game.surface, clues=clues))
    if style_of(game).answering_seconds and len(clues) < MOST_LIGHTNING_ANSWERS:
        return draw_question(game, ask, ctx)
    return open_guessing(game, ask, ctx)
