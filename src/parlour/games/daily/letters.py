"""The blanks under the clues. Tiles alone cannot tell a stork from a pelican."""

import re
from itertools import count

from parlour.engine.judging.notes import plain_texts
from parlour.games.daily.state import CLUES

BLANK = "_"
FIRST_LETTER_FROM = 4


def blanked(text: str, clue: int) -> str:
    """At first "_______", later "p______", and with the last clue "p_l_c_n". A note gets none."""
    places = count()

    def shown(letter: re.Match[str]) -> str:
        place = next(places)
        is_given = place % 2 == 0 if clue >= CLUES else place == 0 and clue >= FIRST_LETTER_FROM
        return letter[0] if is_given else BLANK

    return re.sub(r"\w", shown, plain_texts(text)[0])
