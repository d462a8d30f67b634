"""M1: wrong guesses that would give the word away are kept from the table."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.cards import Card, in_language
from parlour.engine.game import Context, Seat
from parlour.engine.judging import Roster, Verdict, judge_word
from parlour.engine.judging.notes import plain_texts
from parlour.games.kind_of.state import Racing

MOST_KEPT = 5
# Shorter words are inside too many others: "ant" in "elephant" gives nothing away.
SHORTEST_INSIDE = 4


def holds_word(text: str, secret: Card, seats: Sequence[Seat], ctx: Context) -> bool:
    """In any language that is read at the table."""
    deck = ctx.decks.words
    if deck.is_own(secret.text):
        return _holds(text, secret, deck.roster_for_own("words", secret.text))
    return any(
        _holds(text, in_language(secret, "words", language), deck.roster_in("words", language))
        for language in set(map(ctx.language_of, seats))
    )


def _holds(text: str, secret: Card, roster: Roster) -> bool:
    """Whether the word can be read in a guess, as in "pizza or pasta" and "seahorse"."""
    words = re.findall(r"\w+", text.casefold())
    names = (plain for name in (secret.text, *secret.aliases) for plain in plain_texts(name))
    answers = [re.findall(r"\w+", name.casefold()) for name in names]
    joined = ("".join(answer) for answer in answers)
    if any(len(answer) >= SHORTEST_INSIDE and answer in "".join(words) for answer in joined):
        return True
    runs = {" ".join(words[at : at + len(one)]) for one in answers for at in range(len(words))}
    return any(judge_word(run, secret, roster) is Verdict.RIGHT for run in runs)


def keep(turn: Racing, seat: Seat, text: str) -> Racing:
    """The latest few stay in their author's hand, which is a bot's only memory of them."""
    earlier = [other for other in turn.near_misses.get(seat, ()) if other != text]
    return replace(turn, near_misses=turn.near_misses | {seat: (*earlier, text)[-MOST_KEPT:]})
