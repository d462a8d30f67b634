"""How well bots play, and how soon."""

from random import Random
from typing import Literal

Level = Literal["easy", "normal", "hard"]


def about(seconds: float, rng: Random) -> int:
    """In milliseconds, and never quite the same twice."""
    return round(seconds * rng.uniform(750, 1250))
