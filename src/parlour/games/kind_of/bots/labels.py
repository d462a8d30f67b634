"""Reads the model-labelled text that says which tiles go with which word."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache

YES, PARTLY, NO = 1.0, 0.5, 0.0
TRUTH_BY_MARK = {"": YES, "~": PARTLY, "-": NO}
SHORT_NAMES = {
    "legs": "has legs",
    "wheels": "has wheels",
    "body": "body part",
    "movies": "movies & TV",
}

# Each tile in a line is this much less likely to be played than the one before it.
FADE = 0.75
# What people say about a whole class comes to mind after what is special about the word.
INHERITED = 0.3

LINE = re.compile(
    r"(?P<name>[^(:]+?)(?: \((?P<parent>[\w-]+)\))?:(?P<said>[^|]*)\|(?P<unsaid>[^|]*)"
)


@dataclass(frozen=True)
class Labels:
    """For each tile mentioned: how true it is, and how readily a person plays it."""

    truth: dict[str, float] = field(default_factory=dict)
    salience: dict[str, float] = field(default_factory=dict)
    surprise: dict[str, float] = field(default_factory=dict)
    """The salience of the tiles that a person plays under Not."""
    classes: tuple[str, ...] = ()
    """The `@classes` that it inherits, narrowest first."""


def read_labels(lines: Iterable[str]) -> dict[str, Labels]:
    """Labels by name: words, `@classes` (defined before their members) and `=tiles`."""
    labels: dict[str, Labels] = {}
    for line in lines:
        if not line.strip() or line.startswith("#"):
            continue
        match = LINE.fullmatch(line)
        if not match or match["name"] in labels:
            raise ValueError(f"malformed or repeated line of labels: {line}")
        parent = Labels()
        if match["parent"]:
            key = f"@{match['parent']}"
            parent = replace(labels[key], classes=(key, *labels[key].classes))
        name = match["name"]
        labels[name] = _extend(
            parent, _truths(match["said"]), _truths(match["unsaid"]), name.startswith("@")
        )
    return labels


def name_of(line: str) -> str:
    """What a line labels, without the cost of reading it."""
    return line.partition(":")[0].partition(" (")[0]


def tile_name(token: str) -> str:
    return SHORT_NAMES.get(token, token)


def _truths(text: str) -> dict[str, float]:
    return dict(map(_truth, text.split()))


@cache
def _truth(token: str) -> tuple[str, float]:
    name = token.lstrip("~-")
    return tile_name(name), TRUTH_BY_MARK[token.removesuffix(name)]


def _extend(
    parent: Labels, said: Mapping[str, float], unsaid: Mapping[str, float], is_class: bool
) -> Labels:
    truth = {**parent.truth, **said, **unsaid}
    salience = {
        tile: weight * min(truth[tile] / parent.truth[tile], 1)
        for tile, weight in parent.salience.items()
    }
    for place, tile in enumerate(said):
        weight = FADE**place * (INHERITED if is_class else 1)
        salience[tile] = max(weight, salience.get(tile, 0))
    sayable = {tile: weight for tile, weight in salience.items() if truth[tile]}
    surprise = {tile: salience[tile] for tile in said if not truth[tile]}
    return Labels(truth, sayable, surprise, parent.classes)
