"""Bayes' rule over the words in mind: which word would have led a person to lay out this board?

Two models of the giver are blended. A spontaneous giver plays what comes to mind first. A thorough
one plays most of what is true, so that a missing tile is evidence too. The longer the board, the
more the second counts.
"""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from parlour.decks import builtin
from parlour.games.kind_of.bots.choices import Choices
from parlour.games.kind_of.bots.knowledge import Board, Placement, Section, Table, knowledge, shares
from parlour.games.kind_of.bots.vocabulary import find

# How far a word's labels give way to its neighbours'. A label is more often missing than wrong.
DOUBT_MISSING = 0.5
DOUBT_STATED = 0.3
# Beside the most salient tile at 1: the pull of one that is merely true, and of any tile at all.
UNOBVIOUS = 0.2
SLIP = 0.002
# With this many tiles on the board, the two kinds of giver count equally.
EVEN_LENGTH = 5.5
UNFINISHED = 0.6
# The share of the true tiles that a thorough giver plays.
COVERAGE = 0.8
# Opinions and cultural ties have no end, so even a thorough giver plays fewer of them.
OPEN_ENDED_COLORS = ("white", "orange", "purple")
OPEN_ENDED_COVERAGE = 0.5
# The pull of a Not that a line puts first, beside one that is only false of a word like it at 1.
STATED_NOT = 3.0


@dataclass(frozen=True)
class Givers:
    """Tile-by-word chances of what each kind of giver plays."""

    spontaneous: dict[Section, Table]
    """The chance that this is the next tile in a section."""
    thorough: dict[Section, Table]
    """The odds of finding this tile in a section, against its being left out."""
    silence: Table
    """By word, the log chance that a thorough giver leaves every tile out."""
    length: Table
    """By word, how many tiles a thorough giver plays on average."""


def rank(board: Board, choices: Choices, most: int, trust: float = 1) -> list[tuple[int, float]]:
    """The places among the choices of the likeliest words, best first, with their chances.

    With a `trust` under 1 the tiles count for less, and a word's familiarity for more.
    """
    fit = trust * log_likelihood(tuple(board))[choices.rows]
    if not len(fit):
        return []
    chances = shares(choices.prior * np.exp(fit - fit.max()))
    best = _highest(chances, most)
    return list(zip(best.tolist(), chances[best].tolist(), strict=True))


def _highest(scores: Table, most: int) -> NDArray[np.intp]:
    places = np.sort(np.argpartition(-scores, min(most, len(scores)) - 1)[:most])
    return places[np.argsort(-scores[places], kind="stable")]


# The giver and every guesser look at the same board.
@lru_cache(maxsize=16)
def log_likelihood(board: tuple[Placement, ...]) -> Table:
    """By word, how well it explains the board."""
    known, givers = knowledge(), _givers()
    # A tile exists once, so a second mention moves it.
    sections = {known.column(tile): section for tile, section in board}
    described = sum(section != "not" for section in sections.values())
    spontaneous = np.zeros_like(givers.length)
    # The board may be unfinished, so discount the (Poisson) chance of its having this length.
    thorough = givers.silence + UNFINISHED * (givers.length - described * np.log(givers.length))
    unplayed = np.ones_like(givers.length)
    for column, section in sections.items():
        chance = givers.spontaneous[section][column]
        thorough += np.log(givers.thorough[section][column])
        if section == "definitely":
            # Rounding can take what is left below the one tile's chance.
            spontaneous += np.log(chance / np.maximum(unplayed, chance))
            unplayed -= chance
        else:
            spontaneous += np.log(chance)
    thoroughness = described**5 / (described**5 + EVEN_LENGTH**5)
    blend: Table = thoroughness * thorough + (1 - thoroughness) * spontaneous
    return blend


def closeness(word: str, guess: str) -> float:
    """From 0 (nothing in common, or a word that the bots do not know) to 1 (the same word)."""
    row, other, directions = find(word), find(guess), knowledge().directions
    return 0.0 if row is None or other is None else float(directions[row] @ directions[other])


@cache
def _givers() -> Givers:
    known = knowledge()
    doubt = np.where(known.usual > known.degree, DOUBT_MISSING, DOUBT_STATED).astype(np.float32)
    belief = known.degree + doubt * (known.usual - known.degree)
    belief += (1 - belief) * 0.2 * np.sqrt(known.salience)
    belief = SLIP + (1 - SLIP) * belief
    # The truer a tile, the likelier it goes under Definitely rather than Kind of.
    firm = 0.25 + 0.6 * belief
    open_ended = [tile.color in OPEN_ENDED_COLORS for tile in builtin.tiles()]
    played = np.where(open_ended, OPEN_ENDED_COVERAGE, COVERAGE).astype(np.float32) * belief
    left_out = 1 - played
    odds = played / left_out
    # People deny what is false of the word but true of others like it.
    denial = (1.02 - belief) ** 2 * (known.usual + 0.02) + STATED_NOT * known.surprise
    denial = _by_tile(shares(denial))
    pull = known.salience + known.readiness * (UNOBVIOUS * belief + SLIP)
    hesitation = 1 - 0.8 * known.degree
    return Givers(
        spontaneous={
            "definitely": _by_tile(shares(pull)),
            "kind_of": _by_tile(shares(pull * hesitation)),
            "not": denial,
        },
        thorough={
            "definitely": _by_tile(odds * firm),
            "kind_of": _by_tile(odds * (1 - firm)),
            "not": denial,
        },
        silence=np.log(left_out).sum(axis=1),
        length=played.sum(axis=1),
    )


def _by_tile(table: Table) -> Table:
    return np.ascontiguousarray(table.T)
