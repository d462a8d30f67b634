"""The guesser's moves: a word that fits the board, or a question when the tiles run dry."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from parlour.engine.cards import Card
from parlour.engine.game import Action, Guess
from parlour.engine.judging import Roster, Verdict, judge_word
from parlour.games.kind_of.actions import Question
from parlour.games.kind_of.bots.guessing import closeness, rank
from parlour.games.kind_of.bots.knowledge import Board, knows
from parlour.games.kind_of.bots.skills import Skill
from parlour.games.kind_of.state import KindOfSurface
from parlour.games.kind_of.view import KindOfView

SHORTLIST = 8
# The bots between them stop after this many guesses more than there are tiles.
SPARE_GUESSES = 2
# Below this a guess at the first tile or two is a shot in the dark, and is seldom made.
WORTH_SAYING = 0.12
SHOT_IN_THE_DARK = 0.4
QUESTIONS = ("What kind of thing is it?", "How big is it?", "What color is it?")
NO_DECK = Roster(())


def board_of(surface: KindOfSurface) -> Board:
    return [(placed.tile, placed.section) for placed in surface.board]


def wrong_guesses(surface: KindOfSurface) -> list[str]:
    return [remark.text for remark in surface.feed if remark.kind == "guess"]


def move(view: KindOfView, skill: Skill, rng: Random) -> Action | None:
    board, feed = view.surface.board, view.surface.feed
    # Once the oldest remarks have scrolled away, any guess might be a repeat.
    if not board or (feed and feed[0].id > 1):
        return None
    by_bots = [remark for remark in feed if remark.by not in view.humans]
    if sum(remark.kind == "guess" for remark in by_bots) >= len(board) + SPARE_GUESSES:
        asked = {remark.text for remark in feed if remark.kind == "question"}
        fresh = [text for text in QUESTIONS if text not in asked]
        return Question(fresh[0]) if fresh and not view.surface.asked else None
    ideas = [idea for idea in _shortlist(view) if rng.random() < skill.recall]
    if not ideas:
        return None
    word, chance = ideas[len(ideas) > 1 and rng.random() < skill.slips]
    if len(board) < 3 and chance < WORTH_SAYING and rng.random() > SHOT_IN_THE_DARK:
        return None
    return Guess(word)


def _shortlist(view: KindOfView) -> list[tuple[str, float]]:
    """The likeliest words, with those like a guess that got a nod moved up."""
    feed = view.surface.feed
    nods = {remark.at for remark in feed if remark.kind == "nod"}
    warm = [remark.text for remark in feed if remark.id in nods]

    def promise(idea: tuple[str, float]) -> float:
        word, chance = idea
        return chance * (1 + 3 * sum(closeness(word, guess) ** 2 for guess in warm))

    return sorted(islice(_untried(view), SHORTLIST), key=promise, reverse=True)


def _untried(view: KindOfView) -> Iterator[tuple[str, float]]:
    wrong = wrong_guesses(view.surface)
    respelt = [text for text in wrong if not knows(text)]
    solved = [found.word for found in view.stage.solved]
    for word, chance in rank(board_of(view.surface), wrong + solved):
        if all(judge_word(text, Card(word), NO_DECK) is not Verdict.RIGHT for text in respelt):
            yield word, chance
