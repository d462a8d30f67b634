"""The giver's moves. A bot remembers nothing, so the board and the feed are its memory."""

from functools import cache
from random import Random

import numpy as np

from parlour.engine.bots import BowOut
from parlour.engine.game import Action
from parlour.games.kind_of.actions import Choose, GiveUp, Place, Signal, Trade
from parlour.games.kind_of.bots.choices import in_mind
from parlour.games.kind_of.bots.giving import next_tile, tile_for_question
from parlour.games.kind_of.bots.guesser import board_of, wrong_guesses
from parlour.games.kind_of.bots.guessing import closeness, log_likelihood
from parlour.games.kind_of.bots.interpreting import question_in_english
from parlour.games.kind_of.bots.knowledge import Placement, knowledge
from parlour.games.kind_of.bots.skills import Skill
from parlour.games.kind_of.bots.vocabulary import knows
from parlour.games.kind_of.state import Remark
from parlour.games.kind_of.view import KindOfView
from parlour.languages import ENGLISH

# Tiles that a bot plays unprompted, alone and beside a person.
MOST_TILES, MOST_TILES_AS_PARTNER = 9, 6
# A word is lost after so many calls to keep going, or so many remarks of any kind.
MOST_URGINGS, MOST_REMARKS = 3, 24
WARM = 0.7


def lead(view: KindOfView, skill: Skill, rng: Random) -> Action | BowOut | None:
    """With no person giving too. Every move brings the end of the turn nearer."""
    word, surface = _word(view), view.surface
    if word is None:
        return _move_on(_next_word(view), view)
    if view.stage.phase == "racing":
        return _race(word, view, skill, rng)
    remarks = surface.feed[-1].id if surface.feed else 0
    if not knows(word) or remarks >= MOST_REMARKS:
        return _move_on(_word_after(word, view), view)
    if move := _reply(word, view) or _add_tile(word, view, MOST_TILES, skill, rng):
        return move
    if surface.asked and surface.board:
        # K7 allows no gesture now, so it points again at its best tile.
        return Place(*board_of(surface)[0])
    if guess := _unanswered_guess(view):
        return Signal("shake", at=guess.id)
    urgings = sum(remark.kind == "keep_going" for remark in surface.feed)
    if urgings < MOST_URGINGS and not surface.asked:
        return Signal("keep_going")
    return _move_on(_word_after(word, view), view)


def _race(word: str, view: KindOfView, skill: Skill, rng: Random) -> Action | BowOut | None:
    """There is no other word to move to, and a crowd's guesses must not hold up the tiles."""
    if not knows(word):
        return BowOut()
    return _add_tile(word, view, MOST_TILES, skill, rng) or _reply(word, view)


def assist(view: KindOfView, skill: Skill, rng: Random) -> Action | None:
    """Beside a person it only adds: it never skips, gives up or moves a tile."""
    word = _word(view)
    if word is None:
        choice = _next_word(view)
        return Choose(choice) if choice else None
    if not knows(word):
        return None
    tile = _answer_to_question(word, view)
    if tile:
        return Place(*tile)
    # A tile that was taken back counts too, so that it does not keep refilling the board.
    return _add_tile(word, view, MOST_TILES_AS_PARTNER - len(view.surface.taken_back), skill, rng)


def _word(view: KindOfView) -> str | None:
    return view.hand.word if view.hand else None


def _move_on(word: str | None, view: KindOfView) -> Action:
    if word:
        return Choose(word)
    return GiveUp() if "give_up" in view.actions else Trade()


@cache
def _ease(row: int) -> float:
    """The log chance of a word, among all, once its three most salient tiles are down."""
    known = knowledge()
    columns = np.argsort(-known.salience[row])[:3]
    fit = log_likelihood(tuple((known.tiles[at], known.section(row, at)) for at in columns))
    return float(-np.log(np.exp(fit - fit[row]).sum()))


def _word_after(word: str | None, view: KindOfView) -> str | None:
    """Known words go from easy to hard and a skip only goes forward, so it cannot bounce."""
    known = knowledge()
    order = sorted(filter(knows, view.card or ()), key=lambda each: -_ease(known.row(each)))
    later = order[order.index(word) + 1 :] if word in order else order
    solved = {found.word for found in view.stage.solved}
    return next((each for each in later if each not in solved), None)


def _next_word(view: KindOfView) -> str | None:
    """A right guess at the end of the card earns the skipped words another try."""
    solved = view.stage.solved
    return _word_after(solved[-1].word if solved else None, view) or _word_after(None, view)


def _reply(word: str, view: KindOfView) -> Action | None:
    if tile := _answer_to_question(word, view):
        return Place(*tile)
    guess = _unanswered_guess(view)
    if guess and closeness(word, guess.text) >= WARM:
        return Signal("nod", at=guess.id)
    return None


def _answer_to_question(word: str, view: KindOfView) -> Placement | None:
    surface = view.surface
    played = {*(placed.tile for placed in surface.board), *surface.taken_back}
    questions = (
        question_in_english(remark.text, view.languages.get(remark.by, ENGLISH))
        for remark in reversed(surface.feed)
        if remark.kind == "question"
    )
    answers = (tile_for_question(word, question, ()) for question in questions)
    return next((tile for tile in answers if tile and tile[0] not in played), None)


def _unanswered_guess(view: KindOfView) -> Remark | None:
    """The latest remark, if it is a person's guess."""
    last = view.surface.feed[-1] if view.surface.feed else None
    return last if last and last.kind == "guess" and last.by in view.humans else None


def _add_tile(word: str, view: KindOfView, most: int, skill: Skill, rng: Random) -> Place | None:
    surface = view.surface
    board, wrong = board_of(surface), wrong_guesses(surface)
    if len(board) >= most + len(wrong) // 2:
        return None
    choices, barred = in_mind(view, skill), surface.taken_back
    tile = next_tile(word, board, choices, wrong, barred)
    if tile and rng.random() < skill.slips:
        tile = next_tile(word, board, choices, wrong, (*barred, tile[0])) or tile
    return Place(*tile) if tile else None
