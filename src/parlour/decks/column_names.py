"""What a header says about its column. The names are in `data/headers.tsv`."""

import re

from parlour.decks.builtin import DATA

CARD_ROLES = ("words", "people", "questions", "text")
DETAIL_ROLES = ("category", "aliases", "note")

_LINES = (DATA / "headers.tsv").read_text(encoding="utf-8").splitlines()[1:]
_LISTED = {name: line.split("\t")[0] for line in _LINES for name in line.split("\t")[1].split()}
_ROLES = {name: holds.removeprefix("also ") for name, holds in _LISTED.items() if holds != "ask"}


def words_in(cell: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", cell[:60]).casefold())


def role(label: str) -> str:
    """What a column with just this header holds, or nothing."""
    return _ROLES.get("".join(words_in(label)), "")


def roles_within(label: str) -> set[str]:
    """Also the roles named in a longer header, such as "German word" or "Raw_Guest_List"."""
    words = words_in(label)
    named = [word for word in words if len(word) > 2] if len(words) <= 4 else []
    return {role(label), *map(role, named)} - {""}


def names_list(label: str, kind: str) -> bool:
    """Whether this is a header even above one column, where "person" may well be an entry."""
    name = re.sub("[ _]", "", label[:60].casefold())
    return _LISTED.get(name) in (kind, "text") or name in ("word", "words", "name", "names")


def is_subject(label: str) -> bool:
    """As likely a header as an entry. That is a reason to ask, and never to leave it out."""
    return _LISTED.get(label.casefold()) == "ask"
