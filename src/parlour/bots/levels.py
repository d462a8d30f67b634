"""How well bots play."""

from typing import Literal

Level = Literal["easy", "normal", "hard"]
