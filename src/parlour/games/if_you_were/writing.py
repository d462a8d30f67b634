"""M2: everybody answers their three questions at once, against one clock."""

from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Context, Notice, Seat
from parlour.games.if_you_were import actions as do
from parlour.games.if_you_were import sheets
from parlour.games.if_you_were.answering import check_for_name
from parlour.games.if_you_were.state import Blank, IfYouWere, Sheet, Writing
from parlour.games.if_you_were.steps import (
    deadline_in,
    draw_question_for,
    restart_countdown,
    without,
)
from parlour.games.if_you_were.turns import show_first_sheet

SECONDS_TO_BEGIN = 25
"""How long those who have finished wait for people who have not typed a letter."""


def actions(sheet: Sheet, step: Writing) -> tuple[str, ...]:
    answered, awaited = sheet.answered, sheet.seat in step.waiting
    unfinished = answered < len(sheet.blanks)
    offered = {
        "answer": unfinished,
        "rewrite": answered,
        "draft": unfinished,
        "drop_draft": unfinished and sheet.blanks[answered].draft,
        "trade": not answered,
        "swap_question": unfinished and not sheet.swapped,
        "move_on": awaited,
        "more_time": awaited and step.closes and sheet.seat not in step.timed,
    }
    return tuple([name for name, offer in offered.items() if offer])


def act(
    game: IfYouWere, step: Writing, seat: Seat, action: do.IfYouWereAction, ctx: Context
) -> tuple[IfYouWere, Notice | None]:
    sheet = sheets.sheet_of(game, seat)
    match action:
        case do.Answer() | do.Rewrite():
            return _write(game, step, sheet, action, ctx)
        case do.Draft():
            game = _fill(game, sheet, sheet.answered, draft=action.text)
        case do.DropDraft():
            game = _fill(game, sheet, sheet.answered, draft="")
        case do.Trade():
            game = sheets.trade(game, seat, ctx)
        case do.SwapQuestion():
            game, question = draw_question_for(game, seat, ctx)
            swapped = replace(sheet, swapped=True)
            game = _fill(game, swapped, sheet.answered, question=question, draft="")
        case do.MoreTime():
            game = restart_countdown(game, step, ctx)
            step = replace(step, closes=game.turn.deadline, timed=(*step.timed, seat))
        case do.MoveOn():
            game = _fill(game, sheet, sheet.answered, draft="")
            step = replace(step, waiting=without(step.waiting, seat))
    return go_on(game, step, ctx), None


def _fill(game: IfYouWere, sheet: Sheet, place: int, **changes: str) -> IfYouWere:
    blanks = list(sheet.blanks)
    blanks[place] = replace(blanks[place], **changes)
    return sheets.with_sheet(game, replace(sheet, blanks=tuple(blanks)))


def _write(
    game: IfYouWere, step: Writing, sheet: Sheet, action: do.Answer | do.Rewrite, ctx: Context
) -> tuple[IfYouWere, Notice | None]:
    place = action.clue if isinstance(action, do.Rewrite) else sheet.answered
    if isinstance(action, do.Rewrite) and place not in range(sheet.answered):
        raise Refusal("no_such_answer")
    notice = check_for_name(sheet.seat, action.text, sheet.card, ctx)
    if notice and action.careful:
        return game, notice
    if isinstance(action, do.Answer) and place + 1 == len(sheet.blanks):
        step = replace(step, waiting=without(step.waiting, sheet.seat))
    return go_on(_fill(game, sheet, place, answer=action.text, draft=""), step, ctx), notice


def go_on(game: IfYouWere, step: Writing, ctx: Context) -> IfYouWere:
    if all(map(ctx.company.is_absent, step.waiting)):
        return close(game, ctx)
    return game.with_turn(step=step, deadline=_deadline(game, step, ctx))


def _deadline(game: IfYouWere, step: Writing, ctx: Context) -> int | None:
    """The clock is cut short while it runs only for blank sheets, and goes back if one is begun."""
    has_finished = any(seat not in step.waiting for seat in ctx.company.humans(game.seats))
    begun = any(seat in step.timed for seat in step.waiting) or any(
        sheet.answered or sheet.trades or sheet.blanks[0].draft
        for sheet in game.sheets
        if sheet.seat in step.waiting
    )
    now, soon = game.turn.deadline, deadline_in(game, SECONDS_TO_BEGIN, ctx)
    return min(now, soon) if now and soon and has_finished and not begun else step.closes


def close(game: IfYouWere, ctx: Context) -> IfYouWere:
    """What was being typed counts as an answer. A card with no answers is put away unseen."""
    finished = [
        replace(sheet, blanks=tuple(filter(None, [_kept(one, sheet, ctx) for one in sheet.blanks])))
        for sheet in game.sheets
    ]
    return show_first_sheet(replace(game, sheets=tuple([s for s in finished if s.blanks])), ctx)


def _kept(blank: Blank, sheet: Sheet, ctx: Context) -> Blank | None:
    if blank.answer is not None:
        return blank
    is_fair = blank.draft and ctx.name_in(sheet.seat, blank.draft, sheet.card) != "full"
    return Blank(blank.question, blank.draft) if is_fair else None
