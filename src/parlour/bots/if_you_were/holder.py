"""The moves of a bot that can see the card."""

from random import Random

from parlour.bots.if_you_were.answering import answer, knows, knows_question
from parlour.bots.if_you_were.knowledge import personality
from parlour.bots.players import BowOut
from parlour.engine.game import MAX_TEXT, Action
from parlour.engine.judging import name_in
from parlour.engine.manners import is_rude
from parlour.games.if_you_were.actions import Answer, Confer, MoveOn, SwapQuestion, Trade
from parlour.games.if_you_were.view import IfYouWereSight

# About what a person types in a minute. It also ends a Lightning turn that has no clock.
LIGHTNING_ANSWERS = 6
DRAFTS = 4


def reply(sight: IfYouWereSight, rng: Random) -> Action | BowOut:
    actions = sight.actions
    if "move_on" in actions and len(sight.surface.clues) >= LIGHTNING_ANSWERS:
        return MoveOn()
    text = _wording(sight, rng)
    if text is None and "trade" in actions:
        return Trade()
    if text is None:
        return MoveOn() if "move_on" in actions else BowOut()
    if "swap_question" in actions and not knows_question(sight.stage.question or ""):
        return SwapQuestion()
    return Answer(text)


def prompt(sight: IfYouWereSight, rng: Random) -> Confer:
    text = _wording(sight, rng)
    idea = f"how about “{text}”?" if text else "this one is beyond me. Over to you!"
    return Confer(f"{sight.stage.answerer}, {idea}"[:MAX_TEXT])


def _wording(sight: IfYouWereSight, rng: Random) -> str | None:
    """An answer that the rules will take in any room, or None for an unknown card."""
    if not sight.card or not knows(name := sight.card[0]):
        return None
    said = [clue.answer for clue in sight.surface.clues if clue.answer]
    for _ in range(DRAFTS):
        text = answer(name, sight.stage.question or "", said, rng)
        if (
            len(text) <= MAX_TEXT
            and not name_in(text, personality(name).card)
            and not is_rude(text)
        ):
            return text
        said.append(text)
    return None
