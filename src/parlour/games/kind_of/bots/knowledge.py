"""What the bots know: tables with a row for each word and a column for each tile."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from parlour.decks import builtin
from parlour.engine.errors import Refusal
from parlour.games.kind_of.bots.grades import grade_of, read_grades
from parlour.games.kind_of.bots.labels import INHERITED, NO, YES, Labels, read_labels, tile_name
from parlour.games.kind_of.bots.vocabulary import FOLDER, find, label_lines, vocabulary

Section = Literal["definitely", "kind_of", "not"]
SECTIONS: tuple[Section, ...] = ("definitely", "kind_of", "not")
Placement = tuple[str, Section]
Board = Sequence[Placement]
Table = NDArray[np.float32]

# The higher it is, the more a word's nearest neighbours outweigh the rest.
NEIGHBOUR_SHARPNESS = 10.0
# A tile that only tends to go with another counts for a little less than a stated "partly".
IMPLIED_POWER = 1.2
# Raising truth to this power makes "partly" count for less than half.
PARTLY_POWER = 2.0
# How much a tile's grades count against a word's own line.
GRADE_WEIGHT = 0.6
# A word of the box that a tile's grades leave out is a weak example of it, whatever its line says.
UNGRADED = 0.3
# The everyday words were never graded, so there a true tile gets a middling grade.
NEVER_GRADED = 0.7
# Comparing every pair of everyday words would take seconds, so one in so many is a neighbour.
NEIGHBOUR_STEP = 5
ROWS_AT_ONCE = 500


@dataclass(frozen=True)
class Knowledge:
    words: tuple[str, ...]
    tiles: tuple[str, ...]
    columns: Mapping[str, int]
    """By tile, case-folded."""
    truth: Table
    degree: Table
    """How firmly people would agree: the truth, weighed with the tile's grades."""
    salience: Table
    surprise: Table
    """The salience of tiles under Not."""
    denied: NDArray[np.bool_]
    """Where a label says "no" outright; elsewhere a truth of 0 only means that none says "yes"."""
    usual: Table
    """How true each tile is of the words most like each word."""
    directions: Table
    """The product of two words' rows is how alike they are, from 0 to 1."""
    readiness: Table
    """For each tile, how readily people play it where it is true; 1 is average."""

    def row(self, word: str) -> int:
        row = find(word)
        if row is None:
            raise Refusal("unknown_word", word=repr(word))
        return row

    def column(self, tile: str) -> int:
        column = self.columns.get(tile.strip().casefold())
        if column is None:
            raise Refusal("unknown_tile.bots", tile=repr(tile))
        return column

    def section(self, row: int, column: int) -> Section:
        """Where an honest giver puts this tile for this word."""
        truth = self.truth[row, column]
        return "definitely" if truth == YES else "kind_of" if truth > NO else "not"


def builtin_labels() -> dict[str, Labels]:
    return read_labels(label_lines())


def builtin_grades() -> dict[str, dict[str, float]]:
    return read_grades((FOLDER / "grades.txt").read_text("utf-8").splitlines())


@cache
def knowledge() -> Knowledge:
    labels, box = builtin_labels(), len(builtin.words())
    words = {card.text: labels[card.text] for card in vocabulary().cards}
    tiles = tuple(tile.name for tile in builtin.tiles())
    stated = _table([each.truth for each in words.values()], tiles, np.nan)
    salience = _table([each.salience for each in words.values()], tiles)
    truth, denied = _with_implied(stated, labels, tiles), stated == NO
    grades = _grades(words, tiles)
    # An everyday word has only its class's grade, which its own line overrules.
    grades[box:][denied[box:] | (salience[box:] > INHERITED)] = np.nan
    ungraded = np.ones_like(truth)
    graded_tiles = ~np.isnan(grades).all(axis=0)
    ungraded[:box, graded_tiles], ungraded[box:, graded_tiles] = UNGRADED, NEVER_GRADED
    blended = _weighed(truth, grades, ungraded)
    directions = blended / np.linalg.norm(blended, axis=1, keepdims=True)
    rate = np.sqrt((salience[:box].sum(axis=0) + 0.3) / (truth[:box].sum(axis=0) + 1))
    return Knowledge(
        words=tuple(words),
        tiles=tiles,
        columns={tile.casefold(): column for column, tile in enumerate(tiles)},
        truth=truth,
        degree=_weighed(truth**PARTLY_POWER, grades, ungraded),
        salience=salience,
        surprise=_table([each.surprise for each in words.values()], tiles),
        denied=denied,
        usual=_usual(blended, directions, box),
        directions=directions,
        readiness=rate / rate.mean(),
    )


def shares(table: Table) -> Table:
    """Scale each row to add up to one."""
    scaled: Table = table / table.sum(axis=-1, keepdims=True)
    return scaled


def _table(rows: Sequence[Mapping[str, float]], tiles: Sequence[str], blank: float = 0) -> Table:
    columns = {tile: column for column, tile in enumerate(tiles)}
    table = np.full((len(rows), len(tiles)), blank, np.float32)
    at_rows = np.repeat(np.arange(len(rows)), [len(row) for row in rows])
    at_columns = [columns[tile] for row in rows for tile in row]
    table[at_rows, at_columns] = [value for row in rows for value in row.values()]
    return table


def _with_implied(stated: Table, labels: Mapping[str, Labels], tiles: Sequence[str]) -> Table:
    """Where nothing is stated (NaN), what the `=tile` lines make of the tiles that are."""
    causes = {tile_name(name[1:]): each for name, each in labels.items() if name[0] == "="}
    implied = np.zeros_like(stated)
    for cause, effects in causes.items():
        degree = stated[:, tiles.index(cause)]
        for tile, share in effects.truth.items():
            column = implied[:, tiles.index(tile)]
            np.fmax(column, degree * share**IMPLIED_POWER, out=column)
    return np.where(np.isnan(stated), implied, stated)


def _grades(words: Mapping[str, Labels], tiles: Sequence[str]) -> Table:
    """NaN where a word has none. Words that no grade names share those of their classes."""
    by_tile = builtin_grades()
    named = {name for graded in by_tile.values() for name in graded}

    @cache
    def row(names: tuple[str, ...]) -> Table:
        return np.array([grade_of(names, by_tile.get(tile, {})) for tile in tiles], np.float32)

    return np.array(
        [
            row((word, *each.classes) if word in named else each.classes)
            for word, each in words.items()
        ]
    )


def _weighed(truth: Table, grades: Table, ungraded: Table) -> Table:
    return truth + GRADE_WEIGHT * (np.where(np.isnan(grades), ungraded * truth, grades) - truth)


def _usual(features: Table, directions: Table, box: int) -> Table:
    """The box's words, whose lines are the surest, take only each other as neighbours."""

    def among(rows: NDArray[np.intp], others: NDArray[np.intp]) -> Table:
        weights = np.exp(NEIGHBOUR_SHARPNESS * directions[rows] @ directions[others].T)
        weights[rows[:, None] == others] = 0
        return shares(weights) @ features[others]

    boxed, rest = np.split(np.arange(len(features)), [box])
    sample = np.append(boxed, rest[::NEIGHBOUR_STEP])
    parts = np.array_split(rest, len(rest) // ROWS_AT_ONCE + 1)
    return np.vstack([among(boxed, boxed), *(among(part, sample) for part in parts)])
