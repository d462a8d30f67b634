"""A player for `parlour simulate`. It knows the Daily's lists, and recalls them only in part."""

import re
from random import Random

from parlour.engine.bots import Player
from parlour.engine.cards import Card, in_language
from parlour.engine.game import Action, Guess
from parlour.engine.judging.notes import plain_texts
from parlour.engine.levels import Level
from parlour.games.daily import calendar
from parlour.games.daily.letters import BLANK
from parlour.games.daily.state import Kind, Pass
from parlour.games.daily.view import DailyView

# The chance, for each clue on the table, that something comes to mind.
RECALL: dict[Level, float] = {"easy": 0.08, "normal": 0.15, "hard": 0.3}


def pause(view: DailyView, level: Level, rng: Random) -> int | None:
    return rng.randrange(5_000, 15_000) if view.actions else None


def _fitting(view: DailyView) -> list[str]:
    """The secrets of the right category, blanks and tiles that it has not tried."""
    surface, board = view.surface, set(view.surface.board)
    kind: Kind = "words" if board else "people"
    letters = re.compile(re.escape(surface.letters).replace(BLANK, r"\w"))

    def fits(card: Card) -> bool:
        text = in_language(card, kind, view.language).text
        if card.category != view.stage.category or text in surface.tries:
            return False
        return bool(letters.fullmatch(plain_texts(text)[0])) and (
            not board or board.issubset(calendar.tiles_of(card.text))
        )

    listed = calendar.tiles_by_word() if board else calendar.personalities()
    return [text for text in listed if fits(calendar.cards(kind)[text])]


def decide(view: DailyView, level: Level, rng: Random) -> Action:
    recalls = rng.random() < RECALL[level] * view.surface.clue
    return Guess(rng.choice(texts)) if recalls and (texts := _fitting(view)) else Pass()


BOT = Player(pause, decide)
