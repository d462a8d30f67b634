"""What the bots know: tables with a row for each word and a column for each tile."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from parlour.decks import builtin
from parlour.engine.errors import Refusal
from parlour.games.kind_of.bots.grades import grade_of, read_grades
from parlour.games.kind_of.bots.labels import NO, YES, Labels, read_labels, tile_name

Section = Literal["definitely", "kind_of", "not"]
SECTIONS: tuple[Section, ...] = ("definitely", "kind_of", "not")
Placement = tuple[str, Section]
Board = Sequence[Placement]
Table = NDArray[np.float64]

# The higher it is, the more a word's nearest neighbours outweigh the rest.
NEIGHBOUR_SHARPNESS = 10.0
# A tile that only tends to go with another counts for a little less than a stated "partly".
IMPLIED_POWER = 1.2
# Raising truth to this power makes "partly" count for less than half.
PARTLY_POWER = 2.0
# How much a tile's grades count against a word's own line.
GRADE_WEIGHT = 0.6
# A word that a tile's grades leave out is a weak example of it, whatever its own line says.
UNGRADED = 0.3


@dataclass(frozen=True)
class Knowledge:
    words: tuple[str, ...]
    tiles: tuple[str, ...]
    rows: Mapping[str, int]
    """By word or alias, case-folded."""
    columns: Mapping[str, int]
    """By tile, case-folded."""
    truth: Table
    degree: Table
    """How firmly people would agree: the truth, weighed with the tile's grades."""
    salience: Table
    denied: NDArray[np.bool_]
    """Where a label says "no" outright; elsewhere a truth of 0 only means that none says "yes"."""
    usual: Table
    """How true each tile is of the words most like each word."""
    likeness: Table
    """Word by word, from 0 to 1."""

    def find(self, word: str) -> int | None:
        return self.rows.get(word.strip().casefold())

    def row(self, word: str) -> int:
        row = self.find(word)
        if row is None:
            raise Refusal("unknown_word", word=repr(word))
        return row

    def column(self, tile: str) -> int:
        column = self.columns.get(tile.strip().casefold())
        if column is None:
            raise Refusal("unknown_tile.bots", tile=repr(tile))
        return column

    @cached_property
    def readiness(self) -> Table:
        """For each tile, how readily people play it where it is true; 1 is average."""
        rate: Table = np.sqrt((self.salience.sum(axis=0) + 0.3) / (self.truth.sum(axis=0) + 1))
        return rate / float(rate.mean())

    def section(self, row: int, column: int) -> Section:
        """Where an honest giver puts this tile for this word."""
        truth = self.truth[row, column]
        return "definitely" if truth == YES else "kind_of" if truth > NO else "not"


def knows(word: str) -> bool:
    """Whether a bot can describe and guess this word, given as on its card or by an alias."""
    return knowledge().find(word) is not None


def builtin_labels() -> dict[str, Labels]:
    paths = sorted((builtin.DATA / "knowledge" / "words").glob("*.txt"))
    return read_labels(line for path in paths for line in path.read_text("utf-8").splitlines())


def builtin_grades() -> dict[str, dict[str, float]]:
    return read_grades((builtin.DATA / "knowledge" / "grades.txt").read_text("utf-8").splitlines())


@cache
def knowledge() -> Knowledge:
    cards, labels = builtin.words(), builtin_labels()
    tiles = tuple(tile.name for tile in builtin.tiles())
    implied = {tile_name(name[1:]): each.truth for name, each in labels.items() if name[0] == "="}
    truths = [_with_implied(labels[card.text].truth, implied) for card in cards]
    truth = _table(truths, tiles)
    salience = _table([labels[card.text].salience for card in cards], tiles)
    grades = _grades({card.text: labels[card.text] for card in cards})
    blended = _weighed(truth, grades, tiles)
    likeness = _likeness(blended)
    neighbours = np.exp(NEIGHBOUR_SHARPNESS * likeness)
    np.fill_diagonal(neighbours, 0)
    return Knowledge(
        words=tuple(card.text for card in cards),
        tiles=tiles,
        rows={
            name.casefold(): row
            for row, card in enumerate(cards)
            for name in (card.text, *card.aliases)
        },
        columns={tile.casefold(): column for column, tile in enumerate(tiles)},
        truth=truth,
        degree=_weighed(truth**PARTLY_POWER, grades, tiles),
        salience=salience,
        denied=np.array([[row.get(tile) == NO for tile in tiles] for row in truths]),
        usual=shares(neighbours) @ blended,
        likeness=likeness,
    )


def shares(table: Table) -> Table:
    """Scale each row to add up to one."""
    scaled: Table = table / table.sum(axis=-1, keepdims=True)
    return scaled


def _with_implied(
    stated: Mapping[str, float], implied: Mapping[str, Mapping[str, float]]
) -> dict[str, float]:
    truth: dict[str, float] = {}
    for tile, degree in stated.items():
        for other, share in implied.get(tile, {}).items():
            truth[other] = max(truth.get(other, 0), degree * share**IMPLIED_POWER)
    return {**truth, **stated}


def _grades(words: Mapping[str, Labels]) -> dict[str, Table]:
    """By graded tile, each word's grade, or NaN where it has none."""
    return {
        tile: np.array([grade_of(word, each, graded) for word, each in words.items()], dtype=float)
        for tile, graded in builtin_grades().items()
    }


def _weighed(truth: Table, grades: Mapping[str, Table], tiles: Sequence[str]) -> Table:
    weighed = truth.copy()
    for tile, graded in grades.items():
        own = weighed[:, tiles.index(tile)]
        own += GRADE_WEIGHT * (np.where(np.isnan(graded), UNGRADED * own, graded) - own)
    return weighed


def _table(rows: Sequence[Mapping[str, float]], tiles: Sequence[str]) -> Table:
    return np.array([[row.get(tile, 0.0) for tile in tiles] for row in rows])


def _likeness(features: Table) -> Table:
    directions = features / np.linalg.norm(features, axis=1, keepdims=True)
    cosines: Table = np.minimum(directions @ directions.T, 1)
    return cosines
