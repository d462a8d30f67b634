"""The game that every table plays, on every server."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from parlour.decks import builtin

SEATS, TURNS = 8, 12
# For each word, after choosing it and before the right guess: a tile, or a wrong guess.
PLAY = "TTGTTGTG"
ACTIONS_A_TURN = 1 + 6 * (1 + len(PLAY) + 1)

TILES = [tile.name for tile in builtin.tiles()]
WORDS = [card.text for card in builtin.words()]
SECTIONS = ("definitely", "definitely", "kind_of", "not")

Move = tuple[int, dict[str, Any]]
"""A seat and its action."""


def moves(card_of: Callable[[int], list[str]], rng: Random) -> Iterator[Move]:
    """Game after game. `card_of` is asked for a turn's card once it has been turned over."""
    while True:
        yield 0, {"type": "start"}
        for turn in range(1, TURNS + 1):
            first = (turn - 1) % 4 * 2
            guessers = [seat for seat in range(SEATS) if seat not in (first, first + 1)]
            yield first, {"type": "turn_card"}
            card = card_of(turn)
            for word in card:
                yield first, {"type": "choose", "word": word}
                for step, tile in zip(PLAY, rng.sample(TILES, len(PLAY)), strict=True):
                    if step == "T":
                        place = {"type": "place", "tile": tile, "section": rng.choice(SECTIONS)}
                        yield first + rng.getrandbits(1), place
                    else:
                        while (wrong := rng.choice(WORDS)) in card:
                            pass
                        yield rng.choice(guessers), {"type": "guess", "text": wrong}
                yield rng.choice(guessers), {"type": "guess", "text": word}
