"""The moves of a bot that is trying to name the personality, alone or in a team."""

from functools import cache, lru_cache
from random import Random

from parlour.bots.if_you_were.guessing import Clue, categories, rank
from parlour.bots.levels import Skill
from parlour.decks import builtin
from parlour.engine.game import Action, Guess
from parlour.engine.judging import Roster
from parlour.games.if_you_were.actions import Confer, Pass, Second
from parlour.games.if_you_were.view import IfYouWereSight

Ideas = tuple[tuple[str, float], ...]
"""The likeliest names, with their chances."""

# Of an answer that it does not grasp, a bot takes in only the opening: "A teapot".
HALF_HEARD_WORDS = 2
# Lightning answers go by too fast to dwell on.
LIGHTNING_GRASP = 0.5
# The chance, at each look, of seconding a person whom another person might second.
READY_TO_SECOND = 0.4
WORTH_MENTIONING = 0.12


def move(sight: IfYouWereSight, skill: Skill, rng: Random) -> Action | None:
    """On the open floor, or sealed."""
    stage = sight.stage
    choice = _choice(sight, skill, rng)
    racing = stage.phase == "floor" and any(seat in sight.humans for seat in stage.undecided)
    if not racing or isinstance(choice, Pass):
        return choice
    if stage.first is None:
        return choice if rng.random() < skill.haste / _bots_guessing(sight) else None
    return Pass() if len(sight.surface.clues) == 1 and rng.random() < skill.courtesy else choice


def _bots_guessing(sight: IfYouWereSight) -> int:
    """However many bots are on the floor, together they are as quick and as sharp as one."""
    return sum(seat != sight.stage.lead and seat not in sight.humans for seat in sight.scores) or 1


def huddle(sight: IfYouWereSight, skill: Skill, rng: Random, *, speaks: bool) -> Action | None:
    """P15. With people in the team, one bot `speaks` and none seconds a bot, so people decide."""
    assert sight.hand is not None
    proposers = [proposal.by for proposal in sight.hand.proposals]
    if not any(seat in sight.humans for seat in sight.stage.undecided):
        mates = [seat for seat in proposers if seat != sight.you]
        return Second(mates[0]) if mates else _choice(sight, skill, rng)
    if people := [seat for seat in proposers if seat in sight.humans]:
        return Second(people[0]) if speaks and rng.random() < READY_TO_SECOND else None
    if not speaks or proposers:
        return None
    ideas = _ideas(sight, skill)
    advice = _advice(sight, ideas)
    if all(whisper.text != advice for whisper in sight.hand.whispers):
        return Confer(advice)
    return Guess(ideas[0][0]) if _pays(sight, ideas) else None


def _advice(sight: IfYouWereSight, ideas: Ideas) -> str:
    names = [name for name, chance in ideas if chance >= WORTH_MENTIONING]
    if _pays(sight, ideas):
        return f"I think it's {ideas[0][0]}."
    if names:
        return f"Maybe {' or '.join(names)}? I'm not sure."
    return "No idea yet. Passing is free."


def _choice(sight: IfYouWereSight, skill: Skill, rng: Random) -> Guess | Pass:
    ideas = _ideas(sight, skill)
    if not _pays(sight, ideas):
        return Pass()
    name, _ = ideas[len(ideas) > 1 and rng.random() < skill.slips]
    return Guess(name)


def _pays(sight: IfYouWereSight, ideas: Ideas) -> bool:
    """Whether the odds beat the chip. In Reverse play a pass costs as much as a wrong guess."""
    if not ideas:
        return False
    stage, chance = sight.stage, ideas[0][1]
    stake = 0 if stage.style == "reverse" else min(stage.stake, sight.scores[_account(sight)])
    return chance * stage.prize > (1 - chance) * stake


def _account(sight: IfYouWereSight) -> str:
    return next((team.name for team in sight.stage.teams if sight.you in team.members), sight.you)


def _ideas(sight: IfYouWereSight, skill: Skill) -> Ideas:
    stage = sight.stage
    if stage.special == "friend":
        return ()
    category = stage.category if stage.category in categories() else None
    tried = tuple(attempt.text for attempt in sight.surface.guesses if attempt.text)
    return _likeliest(category, _clues_as_heard(sight, skill), tried)


def _clues_as_heard(sight: IfYouWereSight, skill: Skill) -> tuple[Clue, ...]:
    stage, account = sight.stage, _account(sight)
    share = LIGHTNING_GRASP if stage.style == "lightning" else 1
    crowd = _bots_guessing(sight) if stage.style == "interview" else 1
    heard = []
    for clue in sight.surface.clues:
        if clue.answer is None:
            continue
        by_person = clue.answerer in sight.humans
        grasp = skill.grasp_of_people if by_person else skill.grasp_of_bots * share / crowd
        # Seeded, so that an answer means the same to it at every look.
        grasped = _luck(f"{account} {stage.turn} {clue.answer}") < grasp
        opening = " ".join(clue.answer.split()[:HALF_HEARD_WORDS])
        heard.append((clue.question, clue.answer if grasped else opening))
    return tuple(heard)


@lru_cache(maxsize=4096)
def _luck(seed: str) -> float:
    return Random(seed).random()


@lru_cache(maxsize=1024)
def _likeliest(category: str | None, clues: tuple[Clue, ...], tried: tuple[str, ...]) -> Ideas:
    # The judge knows who was meant by a surname or a misspelling.
    meant = filter(None, map(_roster().bearers.find, tried))
    return tuple(rank(category, clues, [card.text for found in meant for card in found.cards])[:2])


@cache
def _roster() -> Roster:
    return Roster(builtin.people())
