"""Laughing at wrong guesses. It scores nothing, but decides which of them a reveal shows."""

from msgspec.structs import replace

from parlour.engine.errors import Refusal
from parlour.engine.game import Seat
from parlour.games.kind_of.state import Joke, KindOf, KindOfSurface

MOST_JOKES = 20
SHOWN = 3


def _wrong_guesses(surface: KindOfSurface) -> dict[int, Joke]:
    """A guess that got a laugh is remembered after it has left the feed."""
    said = [Joke(one.id, one.by, one.text) for one in surface.feed if one.kind == "guess"]
    return {joke.id: joke for joke in (*said, *surface.jokes)}


def laugh(game: KindOf, at: int, seat: Seat | None) -> KindOf:
    """With no seat, the laugh is from the audience."""
    jokes = {joke.id: joke for joke in game.surface.jokes}
    joke = _wrong_guesses(game.surface).get(at)
    if joke is None:
        raise Refusal("no_such_guess")
    if seat == joke.by:
        raise Refusal("own_guess")
    if seat in joke.laughers:
        return game
    if at not in jokes and len(jokes) >= MOST_JOKES:
        del jokes[min(jokes, key=lambda other: jokes[other].laughs)]
    laughers = (*joke.laughers, seat) if seat else joke.laughers
    jokes[at] = replace(joke, laughs=joke.laughs + 1, laughers=laughers)
    return game.with_surface(jokes=tuple(jokes.values()))


def shortlist(surface: KindOfSurface) -> tuple[Joke, ...]:
    """The most laughed at, and then the longest, with one from each author before any second."""
    ranked = sorted(_wrong_guesses(surface).values(), key=lambda j: (-j.laughs, -len(j.text)))
    distinct: dict[str, Joke] = {}
    for joke in ranked:
        distinct.setdefault(joke.text.casefold(), joke)
    best = {joke.by: joke for joke in reversed(distinct.values())}
    return tuple(sorted(distinct.values(), key=lambda j: (-j.laughs, j is not best[j.by]))[:SHOWN])
