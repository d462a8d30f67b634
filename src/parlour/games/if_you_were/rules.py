"""Who may do what in If You Were, and which rule each action goes to."""

from collections.abc import Container, Sequence
from typing import Any

from parlour.engine.errors import Refusal
from parlour.engine.game import Company, Context, Guess, Notice, Seat
from parlour.games.if_you_were import actions as do
from parlour.games.if_you_were import (
    answering,
    fouls,
    guessing,
    laughs,
    rulings,
    showing,
    turns,
    writing,
)
from parlour.games.if_you_were.state import (
    Answering,
    Asking,
    Floor,
    Huddle,
    IfYouWere,
    Judging,
    Naming,
    Reveal,
    Sealed,
    Showing,
    Vote,
    Whisper,
    Writing,
)
from parlour.games.if_you_were.steps import is_revealed, open_guessing, waiting_on, without
from parlour.games.if_you_were.variants import style_of

MOST_WHISPERS = 30

WHEN_WAITED_ON: dict[type, tuple[str, ...]] = {
    Naming: ("name_friend",),
    Asking: ("ask",),
    Answering: ("answer",),
    Floor: ("guess", "pass"),
    Huddle: ("guess", "pass"),
    Sealed: ("guess", "pass"),
    Showing: ("guess", "pass"),
    Judging: ("heard",),
    Reveal: ("pass",),
    Vote: ("vote",),
}


Offers = list[tuple[Sequence[str], Container[Seat]]]
"""Kinds of action, and who may take them."""


def offers(game: IfYouWere, company: Company) -> Offers:
    style, step, awaited = style_of(game), game.turn.step, waiting_on(game)
    if isinstance(step, Writing):
        return [(writing.actions(sheet, step), (sheet.seat,)) for sheet in game.sheets]
    offered: Offers = [(WHEN_WAITED_ON.get(type(step), ()), awaited)]
    if isinstance(step, Huddle):
        offered.append((["second"], [seat for seat in awaited if guessing.to_second(game, seat)]))
    if isinstance(step, Answering):
        offered.append((_answering_actions(game, company), awaited))
    if isinstance(step, Showing):
        have_bet = [bet.by for bet in step.bets]
        offered.append((["place_bet"], set(showing.onlookers(game)).difference(have_bet)))
        if game.turn.deadline:
            offered.append((["more_time"], set(awaited).difference(step.timed)))
    offered.append((["laugh"], laughs.laughers(game)))
    offered.append((_holding_actions(game, company), style.holders(game)))
    if not is_revealed(game):
        offered += [(["confer"], group) for group in style.circles(game) if len(group) > 1]
    return [*offered, (["call_foul"], fouls.accusable(game, company))]


def offered_to(seat: Seat, offered: Offers) -> tuple[str, ...]:
    return tuple([kind for kinds, seats in offered if seat in seats for kind in kinds])


def actions(game: IfYouWere, seat: Seat, company: Company) -> tuple[str, ...]:
    return offered_to(seat, offers(game, company))


def _answering_actions(game: IfYouWere, company: Company) -> list[str]:
    offered = {
        "answer_aloud": not answering.must_type(game, company),
        "swap_question": not game.turn.swapped,
        "move_on": bool(style_of(game).answering_seconds and game.surface.clues),
    }
    return [name for name, offer in offered.items() if offer]


def _holding_actions(game: IfYouWere, company: Company) -> list[str]:
    step = game.turn.step
    unanswered = isinstance(step, Naming | Asking | Answering) and not game.surface.clues
    spoken = bool(rulings.speakers(game, company))
    offered = {
        "trade": unanswered and (style_of(game).free_trades or not game.turn.traded),
        "heard": spoken or bool(rulings.late_speakers(game, company)),
        "move_on": spoken and isinstance(step, Floor) and style_of(game).timed_floor,
        "overrule": bool(rulings.overrulable(game)),
        "undo_wrong": bool(rulings.undoable(game)),
    }
    return [name for name, offer in offered.items() if offer]


def act(
    game: IfYouWere, seat: Seat, action: do.IfYouWereAction, ctx: Context
) -> tuple[IfYouWere, Notice | None]:
    # `actions` has already matched the action to the step.
    step: Any = game.turn.step
    if isinstance(action, do.Ruling) and action.answer_id not in (None, game.turn.answer_id):
        raise Refusal("too_late.answer")
    if isinstance(action, do.Laugh):
        return laughs.laugh(game, seat, action.clue), None
    if isinstance(step, Writing):
        return writing.act(game, step, seat, action, ctx)
    if isinstance(step, Showing):
        return showing.act(game, step, seat, action, ctx)
    if isinstance(action, do.Answer):
        return answering.answer(game, step, action, ctx)
    if isinstance(action, Guess):
        return guessing.guess(game, step, seat, action.text, ctx)
    return _play(game, step, seat, action, ctx), None


def _play(  # noqa: C901 - one flat case for each action
    game: IfYouWere, step: Any, seat: Seat, action: do.IfYouWereAction, ctx: Context
) -> IfYouWere:
    match action:
        case do.Pass() if isinstance(step, Reveal):
            if waiting := ctx.company.humans(without(step.waiting, seat)):
                return game.with_turn(step=Reveal(waiting))
            return turns.finish_turn(game, ctx)
        case do.Pass():
            return guessing.pass_up(game, step, seat, ctx)
        case do.Ask():
            return answering.ask(game, step, ctx)
        case do.AnswerAloud():
            return answering.give_clue(game, step, None, ctx)
        case do.SwapQuestion():
            return answering.swap_question(game, step, ctx)
        case do.NameFriend():
            return turns.name_friend(game, action.text, ctx)
        case do.Trade():
            return turns.trade(game, seat, ctx)
        case do.Second():
            return guessing.second(game, step, seat, action.by, ctx)
        case do.Heard():
            return rulings.heard(game, action, ctx)
        case do.MoveOn() if isinstance(step, Answering):
            return open_guessing(game, step.ask, ctx)
        case do.MoveOn():
            return guessing.move_on(game, step, ctx)
        case do.Overrule():
            return rulings.overrule(game, action.by, ctx)
        case do.UndoWrong():
            return rulings.undo_wrong(game, action.by, ctx)
        case do.Confer():
            return _confer(game, Whisper(seat, action.text))
        case do.CallFoul():
            return fouls.call(game, seat, action.clue, ctx)
        case do.Vote():
            return fouls.vote(game, step, seat, agree=action.agree, ctx=ctx)
    raise AssertionError(action)


def _confer(game: IfYouWere, whisper: Whisper) -> IfYouWere:
    """Each group keeps its own last few lines, so that one cannot push out the other's."""
    group = style_of(game).confidants(game, whisper.by)
    ours = [past for past in game.turn.whispers if past.by in group]
    theirs = [past for past in game.turn.whispers if past.by not in group]
    return game.with_turn(whispers=(*theirs, *[*ours, whisper][-MOST_WHISPERS:]))


def deadline(game: IfYouWere) -> int | None:
    return game.turn.deadline
