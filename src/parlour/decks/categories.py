"""The categories of personality card, and the names by which a file may give them."""

import re
from functools import cache

from parlour.languages import available, labels

# These are only ever read, from people's files.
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


@cache
def _ids() -> dict[str, str]:
    return {
        _key(name): category
        for language in available()
        for category, label in labels("categories", language).items()
        for name in (category, label, *_OTHER_NAMES.get(category, ()))
    }


def category_id(name: str) -> str:
    """Parlour's id for a category given by id or by label. Any other text stays as it is."""
    return _ids().get(_key(name), name)
