"""The categories of personality card, and the names by which a file may give them."""

import re

from parlour.engine.cards import CHALLENGE, FRIEND, REVERSE

LABELS = {
    "screen": "Movie and stage stars",
    "music": "Music",
    "leaders": "Political, military or world leaders",
    "tv": "TV",
    "duos": "Famous duos and trios",
    "fiction": "Fiction",
    CHALLENGE: "Challenge",
    FRIEND: "Friend",
    REVERSE: "Reverse",
}

_OTHER_NAMES = {
    "screen": ("Movie and stage", "Stage and screen", "Film and stage", "Film and stage stars"),
    "music": ("Musicians", "Music stars"),
    "leaders": ("World leaders", "Leader"),
    "tv": ("Television", "TV stars", "TV personalities"),
    "duos": ("Duos and trios", "Famous duos", "Duo"),
    "fiction": ("Fictional characters",),
}


def _key(name: str) -> str:
    return " ".join(re.findall(r"\w+", name.casefold().replace("&", " and ")))


_IDS = {
    _key(name): category
    for category, label in LABELS.items()
    for name in (category, label, *_OTHER_NAMES.get(category, ()))
}


def category_id(name: str) -> str:
    """Parlour's id for a category given by id or by label. Any other text stays as it is."""
    return _IDS.get(_key(name), name)
