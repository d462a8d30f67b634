"""How well the bots play at each level."""

from dataclasses import dataclass

from parlour.engine.levels import Level


@dataclass(frozen=True)
class Skill:
    slips: float
    """The chance of saying the second thing that comes to mind instead of the first."""
    recall: float
    """The chance that a fitting word comes to mind at one look."""
    head_start: int
    """About how many tiles a person who is guessing too gets to themselves."""
    guess_seconds: float
    """The time to read the board and type, against such a person."""
    enough_tiles: int
    """With fewer tiles on the board, it says something familiar that roughly fits."""
    knows_the_packs: bool = False
    """Whether it guesses only the built-in words that are in play, or any everyday word."""


SKILLS: dict[Level, Skill] = {
    "easy": Skill(slips=0.2, recall=0.6, head_start=9, guess_seconds=12, enough_tiles=6),
    "normal": Skill(slips=0.1, recall=0.8, head_start=7, guess_seconds=9, enough_tiles=5),
    "hard": Skill(
        slips=0.02, recall=0.97, head_start=2, guess_seconds=6, enough_tiles=1, knows_the_packs=True
    ),
}
