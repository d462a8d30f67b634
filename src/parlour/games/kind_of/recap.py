"""What the finished turns of a game say about its words."""

from collections import Counter
from collections.abc import Iterable

from parlour.games.kind_of.state import PastTurn


def missed_words(recap: Iterable[PastTurn]) -> list[str]:
    """The words that were on a card and went unguessed, those missed most often first."""
    misses = Counter(
        word
        for past in recap
        for word in past.words
        if all(solved.word != word for solved in past.solved)
    )
    return [word for word, _ in misses.most_common()]
