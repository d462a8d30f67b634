"""A bot at a table of Kind Of: when it looks up, and which role it then plays."""

from random import Random

from parlour.engine.bots import BowOut
from parlour.engine.game import Action
from parlour.engine.levels import Level, about
from parlour.games.kind_of.actions import TurnCard
from parlour.games.kind_of.bots.skills import SKILLS, Skill
from parlour.games.kind_of.view import KindOfView

TURN_CARD_SECONDS = 5
# Seconds, for a bot that leads and for one that leaves the lead to a person.
CHOOSE = (2, 15)
FIRST_TILE = (1.5, 10)
NEXT_TILE = (4, 9)
# Two bots giving together must not fill the board faster than people can read it.
PAIR_SLOWDOWN = 1.8
# With nobody to race, a guess is the giver's only feedback and should come soon.
UNRIVALLED_GUESS = 4
# In a race each bot must have its own chance, however many there are.
MOST_DAWDLING = 2


def has_human_partner(view: KindOfView) -> bool:
    return any(giver in view.humans and giver != view.you for giver in view.stage.givers)


def _is_giving(view: KindOfView) -> bool:
    return "choose" in view.actions or "place" in view.actions


def pause(view: KindOfView, level: Level, rng: Random) -> int | None:
    if "guess" in view.actions:
        return _guessers_pause(view, SKILLS[level], rng) if view.surface.board else None
    follows = has_human_partner(view)
    if "turn_card" in view.actions:
        # K4: a person may browse the tiles for as long as they like.
        return None if follows else about(TURN_CARD_SECONDS, rng)
    if not _is_giving(view):
        return None
    if not view.stage.chosen:
        return about(CHOOSE[follows], rng)
    seconds = (NEXT_TILE if view.surface.board else FIRST_TILE)[follows]
    paired = len(view.stage.givers) > 1 and not follows
    return about(seconds * (PAIR_SLOWDOWN if paired else 1), rng)


def _guessers_pause(view: KindOfView, skill: Skill, rng: Random) -> int:
    givers, racing = view.stage.givers, view.stage.phase == "racing"
    rivals = sum(human not in givers for human in view.humans)
    seconds = skill.guess_seconds if rivals else UNRIVALLED_GUESS
    # In a race a person loses only a point by coming second, and there is just a minute.
    head_start = skill.head_start - racing * (skill.head_start // 3)
    tiles_to_come = max(head_start - len(view.surface.board), 0) if rivals else 0
    # The more bots there are, the longer each may dawdle, so together they are no quicker than one.
    others = max(len(view.stage.guessers) - rivals - 1, 0)
    dawdling = rng.random() * seconds * (min(others, MOST_DAWDLING) if racing else others)
    return about(seconds + tiles_to_come * NEXT_TILE[0] + dawdling, rng)


def decide(view: KindOfView, level: Level, rng: Random) -> Action | BowOut | None:
    # These load the knowledge, which `pause` must not wait for.
    from parlour.games.kind_of.bots.interpreting import as_dealt, in_english

    move = _move(in_english(view), level, rng)
    return as_dealt(move, view) if isinstance(move, Action) else move


def _move(view: KindOfView, level: Level, rng: Random) -> Action | BowOut | None:
    from parlour.games.kind_of.bots import giver, guesser

    if "turn_card" in view.actions:
        return None if has_human_partner(view) else TurnCard()
    if "guess" in view.actions:
        return guesser.move(view, SKILLS[level], rng)
    if not _is_giving(view):
        return None
    role = giver.assist if has_human_partner(view) else giver.lead
    return role(view, SKILLS[level], rng)
