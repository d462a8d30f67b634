"""What a player does next, and the trace that it must leave."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from bench.soak.phones import Json
from parlour.decks import builtin

TILES = [tile.name for tile in builtin.tiles()]
KIND_OF = {"game": "kind-of", "settings": {"rounds": 1, "seconds": None}}
UNTIMED = {"turns": 4, "timers": "off", "friends": False}
GAMES: list[tuple[int, Json]] = [
    (3, KIND_OF),
    (4, KIND_OF),
    *(
        (seats, {"game": "if-you-were", "variant": variant, "settings": UNTIMED})
        for seats, variant in [
            *((3, "standard"), (6, "teams"), (4, "lightning")),
            *((3, "challenge"), (4, "mix-and-match"), (4, "reverse")),
        ]
    ),
]
"""How many play, and what. With no clocks, nothing changes unless a player acts."""


class Move(NamedTuple):
    seat: str
    action: Json
    tally: Callable[[Json], int] | None = None
    """Something in the view that this move must raise by exactly one."""


def _nonsense(rng: Random) -> str:
    return "".join(rng.choices("bcdghjlmnpqrvwxz", k=14))


def _length(field: str) -> Callable[[Json], int]:
    return lambda view: len(view[field])


def _words_guessed(view: Json) -> int:
    return sum(line["reason"] == "guessed" for line in view["ledger"])


def kind_of(view: Json, rng: Random) -> Move:
    """From a giver's view."""
    you, stage, host = view["you"], view["stage"], view["room"]["host"]
    if rng.random() < 0.15:
        adjust = {"type": "adjust", "name": you, "amount": rng.randint(1, 9)}
        return Move(host, adjust, _length("ledger"))
    if stage["phase"] == "ready":
        return Move(you, {"type": "turn_card"})
    if not stage["chosen"]:
        return Move(you, {"type": "choose", "word": view["card"][len(stage["solved"])]})
    guesser = rng.choice([name for name in view["scores"] if name not in stage["givers"]])
    if len(view["board"]) + len(view["feed"]) >= 3:
        return Move(guesser, {"type": "guess", "text": view["hand"]["word"]}, _words_guessed)
    if rng.random() < 0.5:
        return Move(guesser, {"type": "guess", "text": _nonsense(rng)}, _length("feed"))
    tile = rng.choice([t for t in TILES if t not in {placed["tile"] for placed in view["board"]}])
    return Move(you, {"type": "place", "tile": tile, "section": "kind_of"}, _length("board"))


def if_you_were(view: Json, secret: str | None, rng: Random) -> Move | None:
    """From the view of a seat that the game waits on. None if it waits on a team-mate."""
    you, allowed = view["you"], view["actions"]
    if proposals := view["hand"]["proposals"]:
        by = proposals[0]["by"]
        return None if by == you else Move(you, {"type": "second", "by": by})
    if "answer" in allowed:
        if "move_on" in allowed:
            return Move(you, {"type": "move_on"})
        return Move(you, {"type": "answer", "text": _nonsense(rng)}, _length("clues"))
    if "guess" in allowed and rng.random() < 0.7:
        text = secret if rng.random() < 0.3 else _nonsense(rng)
        return Move(you, {"type": "guess", "text": text})
    return Move(you, {"type": "ask" if "ask" in allowed else "pass"})


def promised(actions: list[Json]) -> dict[str, Any]:
    """What the end of a game must show, from the acknowledged actions alone."""

    def each(kind: str, field: str) -> list[Any]:
        return [action[field] for action in actions if action["type"] == kind]

    return {
        "adjustments": each("adjust", "amount"),
        "words": each("choose", "word"),
        "tiles": each("place", "tile"),
        "answers": each("answer", "text"),
    }


def shown(view: Json) -> dict[str, Any]:
    solved = [word for turn in view["recap"] for word in turn.get("solved", ())]
    return {
        "adjustments": [line["amount"] for line in view["ledger"] if line["reason"] == "adjusted"],
        "words": [word["word"] for word in solved],
        "tiles": [placed["tile"] for word in solved for placed in word["board"]],
        "answers": [clue["answer"] for turn in view["recap"] for clue in turn.get("clues", ())],
    }
