"""M6: what a game offers to those who are watching it."""

from msgspec import Struct

from parlour.engine.cards import Card


class Riddle(Struct, frozen=True, gc=False):
    """A secret that the audience may guess at."""

    secret: Card
    prize: int
    """What a right guess is worth now. Nought while no guess is taken."""
    clue: int | None = None
    """Set where players' guesses are limited or cost something.

    The audience then has one sealed guess for each number. It learns how it did when the game
    stops offering this secret, so the game must offer it without a break until the reveal.
    """
