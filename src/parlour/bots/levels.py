"""How well bots play, and how soon."""

from dataclasses import dataclass
from random import Random
from typing import Literal

Level = Literal["easy", "normal", "hard"]


@dataclass(frozen=True)
class Skill:
    slips: float
    """The chance of saying the second thing that comes to mind instead of the first."""
    recall: float
    """Kind Of: the chance that a fitting word comes to mind at one look."""
    head_start: int
    """Kind Of: about how many tiles a person who is guessing too gets to themselves."""
    guess_seconds: float
    """Kind Of: the time to read the board and type, against such a person."""
    grasp_of_people: float
    """If You Were: the chance of taking in the whole of a person's answer."""
    grasp_of_bots: float
    """The same for a bot's answer. It is lower, because bots share what they know."""
    haste: float
    """If You Were: the chance, at each look, of guessing while a person is still thinking."""
    courtesy: float
    """If You Were: the chance of leaving a turn's opening answer to a person."""


SKILLS: dict[Level, Skill] = {
    "easy": Skill(slips=0.2, recall=0.6, head_start=7, guess_seconds=12,
                  grasp_of_people=0.7, grasp_of_bots=0.15, haste=0.01, courtesy=0.95),
    "normal": Skill(slips=0.1, recall=0.8, head_start=5, guess_seconds=9,
                    grasp_of_people=0.9, grasp_of_bots=0.3, haste=0.04, courtesy=0.7),
    "hard": Skill(slips=0.02, recall=0.97, head_start=2, guess_seconds=6,
                  grasp_of_people=1, grasp_of_bots=0.75, haste=0.35, courtesy=0),
}  # fmt: skip


def about(seconds: float, rng: Random) -> int:
    """In milliseconds, and never quite the same twice."""
    return round(seconds * rng.uniform(750, 1250))
