"""J1: the answers that a card's text stands for, without its notes: "sofa/couch (noun)"."""

import re
from functools import cache

from parlour.engine.judging.usage import usage_of
from parlour.languages import ENGLISH

_MOST_SIDES = 6

_BRACKETS = r"[(\[{（［【][^()\[\]{}（）［］【】]*[)\]}）］】]"
_ANY_BRACKETS = re.compile(_BRACKETS)
# Brackets that touch a word hold a part of it: "accident(ally)", "colo(u)r".
_NOTE = re.compile(rf"(?<!\w){_BRACKETS}(?!\w)")
_FEMININE = re.compile(r"(\w{3,}?)(?:[oe]s?)?(?:/-?(as?)\b|\(-?(as?)\))|(\w{3,})/-?(e|in|ne)\b")
_MARKS = re.compile(r"[(\[{（［【/／;；,:–—.]|\s-")


@cache
def _articles() -> list[str]:
    """English's list has those of the languages that vocabulary cards are commonly in."""
    return usage_of(ENGLISH).articles.split()


@cache
def _grammar() -> re.Pattern[str]:
    return re.compile(
        rf"(?:,\s*(?:[mfnv]|adj|adv|pl|(?i:{'|'.join(_articles())}))\.?"
        r"|\s(?:[mfnv]|adj|adv|pl)\.|\s*[,:–—-]\s*(?:noun|verb|adjective|adverb))\s*$"
    )


def _is_one_name(sides: list[str]) -> bool:
    """Whether the slash is part of the answer: AC/DC, 24/7, km/h."""
    if not all(side.isascii() and side.isalnum() for side in sides):
        return False
    lengths = [len(side) for side in sides]
    initials = max(lengths) <= (4 if all(map(str.isupper, sides)) else 2)
    return initials or min(lengths) == 1 or all(map(str.isdecimal, sides))


def _sides(text: str) -> list[str]:
    if _FEMININE.search(text):
        return [_FEMININE.sub(_masculine, text), _FEMININE.sub(r"\1\2\3\4\5", text)]
    around = re.search(r"\w+(?:[/／]\w+)+", text)
    if around and _is_one_name(re.split("[/／]", around[0])):
        return [text]
    sides = [side.strip() for side in re.split("[/／;；]", text)][:_MOST_SIDES]
    return [side for side in sides if side.lower() not in _articles()]  # der/die Angestellte


def _masculine(both: re.Match[str]) -> str:
    return re.split("[/(]", both[0])[0]


def plain_texts(text: str) -> list[str]:
    """Each answer that the text gives. There is always one."""
    if not _MARKS.search(text):
        return [text]
    answers = (
        " ".join(_grammar().sub("", answer).split())
        for side in _sides(_NOTE.sub(" ", text).strip())
        for answer in (_ANY_BRACKETS.sub("", side), side)
    )
    return [answer for answer in dict.fromkeys(answers) if any(map(str.isalnum, answer))] or [text]


def is_role(alias: str) -> bool:
    """J3: "Mr. Bean (role)" counts as a guess at its performer, but is not their name (P13)."""
    return alias.lower().endswith("(role)")
