"""Reads the model-labelled text that grades the box's words on one tile at a time."""

from collections.abc import Iterable, Mapping

from parlour.games.kind_of.bots.labels import tile_name

# The parts of a line, between its bars: very, mostly, somewhat and not at all.
GRADES = (1.0, 0.7, 0.35, 0.0)


def read_grades(lines: Iterable[str]) -> dict[str, dict[str, float]]:
    """By tile, the grade of each word and `@class` that its line names."""
    grades = {}
    for line in lines:
        if line.strip() and not line.startswith("#"):
            tile, _, parts = line.partition(":")
            grades[tile_name(tile)] = {
                name.replace("_", " "): grade
                for grade, part in zip(GRADES, parts.split("|"), strict=True)
                for name in part.split()
            }
    return grades


def grade_of(names: Iterable[str], graded: Mapping[str, float]) -> float | None:
    """Given a word and its classes, narrowest first, the grade of the first that has one."""
    return next((graded[name] for name in names if name in graded), None)
