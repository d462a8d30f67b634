"""The moves of a bot that can see the card."""

from parlour.engine.bots import BowOut
from parlour.engine.game import MAX_TEXT, Action
from parlour.games.if_you_were.actions import Answer, Confer, MoveOn, SwapQuestion, Trade
from parlour.games.if_you_were.bots.answering import answer
from parlour.games.if_you_were.bots.names import known_as, known_cards
from parlour.games.if_you_were.bots.questions import recognise
from parlour.games.if_you_were.bots.skills import Skill
from parlour.games.if_you_were.view import IfYouWereView, OwnSheet

# About what a person types in a minute. It also ends a Lightning turn that has no clock.
LIGHTNING_ANSWERS = 6
# Where trades are free, a deck of strangers would keep a bot trading for ever.
MOST_TRADES = 3


def reply(view: IfYouWereView, skill: Skill) -> Action | BowOut:
    actions = view.actions
    if "move_on" in actions and len(view.surface.clues) >= LIGHTNING_ANSWERS:
        return MoveOn()
    text = _wording(view, skill)
    if text is None and "trade" in actions and _trades(view) < MOST_TRADES:
        return Trade()
    if text is None:
        return MoveOn() if "move_on" in actions else BowOut()
    # A stand-in may be left with a question that was drawn for a person.
    may_do_better = "swap_question" in actions and view.decks.questions.known_to_bots
    return SwapQuestion() if may_do_better and not _knows_question(view) else Answer(text)


def _sheet(view: IfYouWereView) -> OwnSheet | None:
    return view.hand.sheet if view.hand else None


def _trades(view: IfYouWereView) -> int:
    return (_sheet(view) or view.stage).trades


def _asked(view: IfYouWereView) -> tuple[str, int, list[str]]:
    """The question to answer, its round, and the answers so far."""
    if sheet := _sheet(view):
        said = [blank.answer for blank in sheet.blanks if blank.answer]
        return sheet.blanks[len(said)].question, len(said) + 1, said
    said = [clue.answer for clue in view.surface.clues if clue.answer]
    return view.stage.question or "", view.stage.round, said


def prompt(view: IfYouWereView, skill: Skill) -> Confer:
    text = _wording(view, skill) if _knows_question(view) else None
    idea = f"how about “{text}”?" if text else "this one is beyond me. Over to you!"
    return Confer(f"{view.stage.answerer}, {idea}"[:MAX_TEXT])


def _knows_question(view: IfYouWereView) -> bool:
    return recognise(_asked(view)[0]) is not None


def _wording(view: IfYouWereView, skill: Skill) -> str | None:
    """None for a card that the bots do not know."""
    if not view.card or not (name := known_as(view.card[0])):
        return None
    question, round_, said = _asked(view)
    return answer(
        name,
        view.decks.people.roster.card_named(view.card[0]) or known_cards()[name],
        question,
        in_full=round_ >= skill.tells_all_from,
        said=said,
    )
