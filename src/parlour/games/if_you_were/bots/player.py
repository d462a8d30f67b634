"""A bot at a table of If You Were: when it looks up, and which role it then plays."""

from collections.abc import Sequence
from random import Random

from parlour.engine.bots import BowOut
from parlour.engine.game import Action, Seat
from parlour.engine.levels import Level, about
from parlour.games.if_you_were.actions import Ask, Laugh, Pass, Trade, Vote
from parlour.games.if_you_were.bots.skills import SKILLS, luck
from parlour.games.if_you_were.view import IfYouWereView

# Seconds. Waits are short and repeated, so that a bot moves soon after a person has.
GLANCE = 2
ASK = 1.5
ANSWER = 4
LIGHTNING_ANSWER = 8
# Long enough for people to read an answer, or to overrule a wrong guess (P5).
READ = 3.5
# Long enough to record a shout that came with the buzzer (T3).
RECORD = 7
# The share of answers that a bot finds funny. It is small, so that people decide who wins by it.
SENSE_OF_HUMOUR = 0.12

CHORES = frozenset({"name_friend", "pass", "vote"})


def pause(view: IfYouWereView, level: Level, rng: Random) -> int | None:
    seconds = _seconds(view)
    return None if seconds is None else about(seconds, rng)


def _seconds(view: IfYouWereView) -> float | None:
    stage, surface, actions = view.stage, view.surface, view.actions
    if "ask" in actions:
        just_guessed = surface.guesses and surface.guesses[-1].after == len(surface.clues)
        if any(seat in view.humans for seat in stage.cut_off) and stage.lead in view.humans:
            return RECORD
        return READ if just_guessed else ASK
    if _must_answer(view):
        return LIGHTNING_ANSWER if stage.style == "lightning" and surface.clues else ANSWER
    if "guess" in actions and view.you == stage.first:
        return GLANCE if set(view.humans) <= set(stage.holders) else READ
    if stage.phase == "showing" and "guess" in actions:
        return READ
    if not CHORES.isdisjoint(actions) or _must_judge(view):
        return GLANCE
    return READ if _may_prompt(view) or _laugh(view) else None


def _must_answer(view: IfYouWereView) -> bool:
    handed_in = view.stage.phase == "writing" and view.you not in view.stage.undecided
    return "answer" in view.actions and not handed_in


def _laugh(view: IfYouWereView) -> Laugh | None:
    if "laugh" not in view.actions or view.hand is None:
        return None
    funny = (
        Laugh(number)
        for number, clue in enumerate(view.surface.clues)
        if number not in view.hand.laughed and luck(f"{view.you} {clue.answer}") < SENSE_OF_HUMOUR
    )
    return next(funny, None)


def _must_judge(view: IfYouWereView) -> bool:
    return view.stage.phase == "judging" and "heard" in view.actions


def _speaks_for_bots(view: IfYouWereView, group: Sequence[Seat]) -> bool:
    """One voice is help and several are noise."""
    return view.you == next((seat for seat in group if seat not in view.humans), None)


def _may_prompt(view: IfYouWereView) -> bool:
    """In Reverse play, a person who has to answer is offered one idea."""
    stage = view.stage
    if stage.style != "reverse" or stage.phase != "answering" or stage.answerer not in view.humans:
        return False
    whispers = view.hand.whispers if view.hand else ()
    offered = any(w.by == view.you and w.text.startswith(f"{stage.answerer},") for w in whispers)
    return not offered and _speaks_for_bots(view, stage.holders)


def decide(view: IfYouWereView, level: Level, rng: Random) -> Action | BowOut | None:
    # These load the knowledge, which `pause` must not wait for.
    from parlour.games.if_you_were.bots import guesser, holder

    actions, skill = view.actions, SKILLS[level]
    if _must_answer(view):
        return holder.reply(view, skill)
    if laugh := _laugh(view):
        return laugh
    if "guess" in actions and view.stage.phase == "huddle":
        speaks = _speaks_for_bots(view, view.stage.undecided)
        return guesser.huddle(view, skill, rng, speaks=speaks)
    if "guess" in actions:
        return guesser.move(view, skill, rng)
    return holder.prompt(view, skill) if _may_prompt(view) else _chore(view)


def _chore(view: IfYouWereView) -> Action | BowOut | None:
    actions = view.actions
    if "ask" in actions:
        return Ask()
    if "name_friend" in actions or _must_judge(view):
        # A stand-in does not know the table's friends (P10).
        return Trade() if "trade" in actions else BowOut()
    if "vote" in actions:
        return Vote(agree=False)
    return Pass() if "pass" in actions else None
