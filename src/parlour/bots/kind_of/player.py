"""A bot at a table of Kind Of: when it looks up, and which role it then plays."""

from random import Random

from parlour.bots.levels import SKILLS, Level, Skill, about
from parlour.engine.game import Action
from parlour.games.kind_of.actions import TurnCard
from parlour.games.kind_of.view import KindOfSight

# Seconds, for a bot that leads and for one that leaves the lead to a person.
TURN_CARD = (5, 25)
CHOOSE = (2, 15)
FIRST_TILE = (1.5, 10)
NEXT_TILE = (4, 9)
# Two bots giving together must not fill the board faster than people can read it.
PAIR_SLOWDOWN = 1.8
# With nobody to race, a guess is the giver's only feedback and should come soon.
UNRIVALLED_GUESS = 4


def has_human_partner(sight: KindOfSight) -> bool:
    return any(giver in sight.humans for giver in sight.stage.givers)


def pause(sight: KindOfSight, level: Level, rng: Random) -> int | None:
    if "guess" in sight.actions:
        return _guessers_pause(sight, SKILLS[level], rng) if sight.surface.board else None
    follows = has_human_partner(sight)
    if "turn_card" in sight.actions:
        return about(TURN_CARD[follows], rng)
    if "choose" not in sight.actions:
        return None
    if not sight.stage.chosen:
        return about(CHOOSE[follows], rng)
    seconds = (NEXT_TILE if sight.surface.board else FIRST_TILE)[follows]
    paired = len(sight.stage.givers) > 1 and not follows
    return about(seconds * (PAIR_SLOWDOWN if paired else 1), rng)


def _guessers_pause(sight: KindOfSight, skill: Skill, rng: Random) -> int:
    givers = sight.stage.givers
    rivals = sum(human not in givers for human in sight.humans)
    seconds = skill.guess_seconds if rivals else UNRIVALLED_GUESS
    tiles_to_come = max(skill.head_start - len(sight.surface.board), 0) if rivals else 0
    # The more bots there are, the longer each may dawdle, so together they are no quicker than one.
    bots = len(sight.scores) - len(givers) - rivals
    dawdling = rng.random() * seconds * max(bots - 1, 0)
    return about(seconds + tiles_to_come * NEXT_TILE[0] + dawdling, rng)


def decide(sight: KindOfSight, level: Level, rng: Random) -> Action | None:
    # These load the knowledge, which `pause` must not wait for.
    from parlour.bots.kind_of import giver, guesser

    if "turn_card" in sight.actions:
        return TurnCard()
    if "guess" in sight.actions:
        return guesser.move(sight, SKILLS[level], rng)
    if "choose" not in sight.actions:
        return None
    role = giver.assist if has_human_partner(sight) else giver.lead
    return role(sight, SKILLS[level], rng)
