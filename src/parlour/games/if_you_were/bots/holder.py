"""The moves of a bot that can see the card."""

from random import Random

from parlour.engine.bots import BowOut
from parlour.engine.game import MAX_TEXT, Action
from parlour.engine.judging import name_in
from parlour.engine.manners import is_rude
from parlour.games.if_you_were.actions import Answer, Confer, MoveOn, SwapQuestion, Trade
from parlour.games.if_you_were.bots.answering import answer, knows, knows_question
from parlour.games.if_you_were.bots.knowledge import personality
from parlour.games.if_you_were.view import IfYouWereView

# About what a person types in a minute. It also ends a Lightning turn that has no clock.
LIGHTNING_ANSWERS = 6
DRAFTS = 4


def reply(view: IfYouWereView, rng: Random) -> Action | BowOut:
    actions = view.actions
    if "move_on" in actions and len(view.surface.clues) >= LIGHTNING_ANSWERS:
        return MoveOn()
    text = _wording(view, rng)
    if text is None and "trade" in actions:
        return Trade()
    if text is None:
        return MoveOn() if "move_on" in actions else BowOut()
    if "swap_question" in actions and not knows_question(view.stage.question or ""):
        return SwapQuestion()
    return Answer(text)


def prompt(view: IfYouWereView, rng: Random) -> Confer:
    text = _wording(view, rng)
    idea = f"how about “{text}”?" if text else "this one is beyond me. Over to you!"
    return Confer(f"{view.stage.answerer}, {idea}"[:MAX_TEXT])


def _wording(view: IfYouWereView, rng: Random) -> str | None:
    """An answer that the rules will take in any room, or None for an unknown card."""
    if not view.card or not knows(name := view.card[0]):
        return None
    said = [clue.answer for clue in view.surface.clues if clue.answer]
    for _ in range(DRAFTS):
        text = answer(name, view.stage.question or "", said, rng)
        if (
            len(text) <= MAX_TEXT
            and not name_in(text, personality(name).card)
            and not is_rude(text)
        ):
            return text
        said.append(text)
    return None
