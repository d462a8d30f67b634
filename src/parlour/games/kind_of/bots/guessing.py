"""Bayes' rule over the deck: which word would have led a person to lay out this board?

Two models of the giver are blended. A spontaneous giver plays what comes to mind first. A thorough
one plays most of what is true, so that a missing tile is evidence too. The longer the board, the
more the second counts.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np

from parlour.decks import builtin
from parlour.games.kind_of.bots.knowledge import Board, Section, Table, knowledge, shares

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


@dataclass(frozen=True)
class Givers:
    """Word-by-tile chances of what each kind of giver plays."""

    spontaneous: dict[Section, Table]
    """The chance that this is the next tile in a section."""
    thorough: dict[Section, Table]
    """The odds of finding this tile in a section, against its being left out."""
    silence: Table
    """By word, the log chance that a thorough giver leaves every tile out."""
    length: Table
    """By word, how many tiles a thorough giver plays on average."""


def rank(board: Board, ruled_out: Iterable[str] = ()) -> list[tuple[str, float]]:
    """Every word that is not ruled out, with its probability, likeliest first."""
    known = knowledge()
    excluded = {row for word in ruled_out if (row := known.find(word)) is not None}
    rows = np.delete(np.arange(len(known.words)), list(excluded))
    chances = shares(likelihood(board)[rows])
    order = np.argsort(-chances, kind="stable")
    words = [known.words[row] for row in rows[order].tolist()]
    return list(zip(words, chances[order].tolist(), strict=True))


def likelihood(board: Board) -> Table:
    """By word, how well it explains the board, where the best explanation scores 1."""
    known, givers = knowledge(), _givers()
    # A tile exists once, so a second mention moves it.
    sections = {known.column(tile): section for tile, section in board}
    described = sum(section != "not" for section in sections.values())
    spontaneous = np.zeros(len(known.words))
    # The board may be unfinished, so discount the (Poisson) chance of its having this length.
    thorough = givers.silence + UNFINISHED * (givers.length - described * np.log(givers.length))
    unplayed = np.ones(len(known.words))
    for column, section in sections.items():
        chance = givers.spontaneous[section][:, column]
        spontaneous += np.log(chance)
        thorough += np.log(givers.thorough[section][:, column])
        if section == "definitely":
            spontaneous -= np.log(unplayed)
            unplayed -= chance
    thoroughness = described**5 / (described**5 + EVEN_LENGTH**5)
    blend = thoroughness * thorough + (1 - thoroughness) * spontaneous
    scores: Table = np.exp(np.maximum(blend - blend.max(), -500))
    return scores


def closeness(word: str, guess: str) -> float:
    """From 0 (nothing in common, or a word that the bots do not know) to 1 (the same word)."""
    known = knowledge()
    row, other = known.find(word), known.find(guess)
    return 0.0 if row is None or other is None else float(known.likeness[row, other])


@cache
def _givers() -> Givers:
    known = knowledge()
    doubt = np.where(known.usual > known.degree, DOUBT_MISSING, DOUBT_STATED)
    belief = known.degree + doubt * (known.usual - known.degree)
    belief += (1 - belief) * 0.2 * np.sqrt(known.salience)
    belief = SLIP + (1 - SLIP) * belief
    # The truer a tile, the likelier it goes under Definitely rather than Kind of.
    firm = 0.25 + 0.6 * belief
    open_ended = [tile.color in OPEN_ENDED_COLORS for tile in builtin.tiles()]
    played = np.where(open_ended, OPEN_ENDED_COVERAGE, COVERAGE) * belief
    left_out = 1 - played
    odds = played / left_out
    # People deny what is false of the word but true of others like it.
    denial = shares((1.02 - belief) ** 2 * (known.usual + 0.02))
    pull = known.salience + known.readiness * (UNOBVIOUS * belief + SLIP)
    hesitation = 1 - 0.8 * known.degree
    return Givers(
        spontaneous={
            "definitely": shares(pull),
            "kind_of": shares(pull * hesitation),
            "not": denial,
        },
        thorough={"definitely": odds * firm, "kind_of": odds * (1 - firm), "not": denial},
        silence=np.log(left_out).sum(axis=1),
        length=played.sum(axis=1),
    )
