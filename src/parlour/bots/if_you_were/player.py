"""A bot at a table of If You Were: when it looks up, and which role it then plays."""

from collections.abc import Sequence
from random import Random

from parlour.bots.levels import SKILLS, Level, about
from parlour.bots.players import BowOut
from parlour.engine.game import Action, Seat
from parlour.games.if_you_were.actions import Ask, Pass, Trade, Vote
from parlour.games.if_you_were.view import IfYouWereSight

# Seconds. Waits are short and repeated, so that a bot moves soon after a person has.
GLANCE = 2
ASK = 1.5
ANSWER = 4
LIGHTNING_ANSWER = 8
# Long enough for people to read an answer, or to overrule a wrong guess (P5).
READ = 3.5
# Long enough to record a shout that came with the buzzer (T3).
RECORD = 7

CHORES = frozenset({"name_friend", "pass", "vote"})


def pause(sight: IfYouWereSight, level: Level, rng: Random) -> int | None:
    seconds = _seconds(sight)
    return None if seconds is None else about(seconds, rng)


def _seconds(sight: IfYouWereSight) -> float | None:
    stage, surface, actions = sight.stage, sight.surface, sight.actions
    if "ask" in actions:
        just_guessed = surface.guesses and surface.guesses[-1].after == len(surface.clues)
        if any(seat in sight.humans for seat in stage.cut_off) and stage.lead in sight.humans:
            return RECORD
        return READ if just_guessed else ASK
    if "answer" in actions:
        return LIGHTNING_ANSWER if stage.style == "lightning" and surface.clues else ANSWER
    if "guess" in actions and sight.you == stage.first:
        return GLANCE if set(sight.humans) <= set(stage.holders) else READ
    if not CHORES.isdisjoint(actions) or _must_judge(sight):
        return GLANCE
    return READ if _may_prompt(sight) else None


def _must_judge(sight: IfYouWereSight) -> bool:
    return sight.stage.phase == "judging" and "heard" in sight.actions


def _speaks_for_bots(sight: IfYouWereSight, group: Sequence[Seat]) -> bool:
    """One voice is help and several are noise."""
    return sight.you == next((seat for seat in group if seat not in sight.humans), None)


def _may_prompt(sight: IfYouWereSight) -> bool:
    """In Reverse play, a person who has to answer is offered one idea."""
    stage = sight.stage
    if stage.style != "reverse" or stage.phase != "answering" or stage.answerer not in sight.humans:
        return False
    whispers = sight.hand.whispers if sight.hand else ()
    offered = any(w.by == sight.you and w.text.startswith(f"{stage.answerer},") for w in whispers)
    return not offered and _speaks_for_bots(sight, stage.holders)


def decide(sight: IfYouWereSight, level: Level, rng: Random) -> Action | BowOut | None:
    # These load the knowledge, which `pause` must not wait for.
    from parlour.bots.if_you_were import guesser, holder

    actions, skill = sight.actions, SKILLS[level]
    if "answer" in actions:
        return holder.reply(sight, rng)
    if "guess" in actions and sight.stage.phase == "huddle":
        speaks = _speaks_for_bots(sight, sight.stage.undecided)
        return guesser.huddle(sight, skill, rng, speaks=speaks)
    if "guess" in actions:
        return guesser.move(sight, skill, rng)
    return holder.prompt(sight, rng) if _may_prompt(sight) else _chore(sight)


def _chore(sight: IfYouWereSight) -> Action | BowOut | None:
    actions = sight.actions
    if "ask" in actions:
        return Ask()
    if "name_friend" in actions or _must_judge(sight):
        # A stand-in does not know the table's friends (P10).
        return Trade() if "trade" in actions else BowOut()
    if "vote" in actions:
        return Vote(agree=False)
    return Pass() if "pass" in actions else None
