"""The judge's decisions."""

from enum import StrEnum


class Verdict(StrEnum):
    RIGHT = "right"
    CLOSE = "close"
    WRONG = "wrong"
    AMBIGUOUS = "ambiguous"
