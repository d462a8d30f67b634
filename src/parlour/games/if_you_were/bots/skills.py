"""How well the bots play at each level."""

from dataclasses import dataclass

from parlour.engine.levels import Level


@dataclass(frozen=True)
class Skill:
    slips: float
    """The chance of saying the second thing that comes to mind instead of the first."""
    grasp_of_people: float
    """The chance of taking in the whole of a person's answer."""
    grasp_of_bots: float
    """The same for a bot's answer. It is lower, because bots share what they know."""
    haste: float
    """The chance, at each look, of guessing while a person is still thinking."""
    courtesy: float
    """The chance of leaving a turn's opening answer to a person."""


SKILLS: dict[Level, Skill] = {
    "easy": Skill(slips=0.2, grasp_of_people=0.7, grasp_of_bots=0.15, haste=0.01, courtesy=0.95),
    "normal": Skill(slips=0.1, grasp_of_people=0.9, grasp_of_bots=0.3, haste=0.04, courtesy=0.7),
    "hard": Skill(slips=0.02, grasp_of_people=1, grasp_of_bots=0.75, haste=0.35, courtesy=0),
}
