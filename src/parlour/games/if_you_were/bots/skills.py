"""How well the bots play at each level."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from parlour.engine.levels import Level


@dataclass(frozen=True)
class Skill:
    slips: float
    """The chance of saying the second thing that comes to mind instead of the first."""
    grasp_of_people: float
    """The chance of taking in the whole of a person's answer."""
    grasp_of_bots: float
    """The same for a bot's answer."""
    haste: float
    """The chance, at each look, of guessing while a person is still thinking."""
    courtesy: float
    """The chance of leaving a turn's opening answer to a person."""
    tells_all_from: int
    """The first round in which its own answers have their second part."""


SKILLS: dict[Level, Skill] = {
    "easy": Skill(
        slips=0.2,
        grasp_of_people=0.7,
        grasp_of_bots=0.1,
        haste=0.01,
        courtesy=0.95,
        tells_all_from=1,
    ),
    "normal": Skill(
        slips=0.1,
        grasp_of_people=0.9,
        grasp_of_bots=1,
        haste=0.04,
        courtesy=0.7,
        tells_all_from=2,
    ),
    "hard": Skill(
        slips=0.02, grasp_of_people=1, grasp_of_bots=1, haste=0.35, courtesy=0, tells_all_from=2
    ),
}


@lru_cache(maxsize=4096)
def luck(seed: str) -> float:
    """From 0 to 1, and the same at every look: a bot remembers nothing."""
    return Random(seed).random()
