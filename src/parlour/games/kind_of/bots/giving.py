"""Chooses the next tile: what people would say first, then what tells the word from its rivals."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from parlour.games.kind_of.bots.guessing import likelihood
from parlour.games.kind_of.bots.knowledge import Board, Placement, Table, knowledge, shares
from parlour.games.kind_of.bots.labels import YES
from parlour.games.kind_of.bots.questions import read_question

# Past this a board confuses more than it helps, so only wrong guesses get more tiles.
FULL_BOARD = 12
# Each tile on the board adds this much weight to telling the word from the front-runners.
CONTRAST_PER_TILE = 0.04
# Up to this many tiles anything true is worth adding; after that a tile must earn its place.
BARE_BOARD = 6
WORTH_PLAYING = 0.06
# A tile that no label mentions is safe to deny only if it is this rare among similar words.
SAFE_TO_DENY = 0.35


def next_tile(word: str, board: Board, wrong_guesses: Sequence[str] = ()) -> Placement | None:
    """The tile to add for a word that the bots know, or None when nothing more would help."""
    known = knowledge()
    row = known.row(word)
    played = _played(board)
    appeal = _appeal(row)
    for guess in reversed(wrong_guesses):
        rival = known.find(guess)
        if rival is None:
            continue
        telling = _tells_apart(row, rival)
        if telling.any() and not (telling & played).any():
            return _best(row, np.where(telling, appeal + 0.5 * _appeal(rival), 0))
    if len(board) >= FULL_BOARD:
        return None
    scores = appeal + CONTRAST_PER_TILE * len(board) * _contrast(row, board)
    scores[played] = 0
    threshold = WORTH_PLAYING if len(board) >= BARE_BOARD else 0
    return _best(row, scores) if scores.max() > threshold else None


def tile_for_question(word: str, question: str, board: Board) -> Placement | None:
    """The tile that answers a guesser's question; None if none does or it is already played."""
    known = knowledge()
    row = known.row(word)
    asked = read_question(question)
    played, appeal = _played(board), _appeal(row)
    columns = [known.column(tile) for tile in asked.tiles]
    true = [column for column in columns if known.section(row, column) != "not"]
    answers = true or (columns if asked.yes_or_no else [])
    fresh = [column for column in answers if not played[column]]
    if not fresh:
        return None
    column = max(fresh, key=lambda each: (known.truth[row, each], appeal[each]))
    return known.tiles[column], known.section(row, column)


def _played(board: Board) -> NDArray[np.bool_]:
    known = knowledge()
    played = np.zeros(len(known.tiles), dtype=np.bool_)
    played[[known.column(tile) for tile, _ in board]] = True
    return played


def _appeal(row: int) -> Table:
    """By tile, how natural it is to play it for this word; 0 where it should not be offered."""
    known = knowledge()
    truth, salience = known.truth[row], known.salience[row]
    # A half-truth that nobody would think of only misleads.
    sayable = (truth == YES) | (salience > 0)
    return np.where(sayable, (salience + 0.05 * known.readiness) * truth, 0)


def _deniable(row: int) -> NDArray[np.bool_]:
    known = knowledge()
    unmentioned, rare = known.truth[row] == 0, known.usual[row] < SAFE_TO_DENY
    deniable: NDArray[np.bool_] = known.denied[row] | (unmentioned & rare)
    return deniable


def _tells_apart(row: int, rival: int) -> NDArray[np.bool_]:
    """The tiles that are plainly true of one word and not of the other."""
    truth = knowledge().truth
    ours: NDArray[np.bool_] = (truth[row] == YES) & (truth[rival] == 0)
    theirs: NDArray[np.bool_] = (truth[rival] == YES) & _deniable(row)
    return ours | theirs


def _contrast(row: int, board: Board) -> Table:
    """By tile, how much of the belief in other words it would take away."""
    known = knowledge()
    rivals = likelihood(board)
    rivals[row] = 0
    rivals = shares(rivals)
    truth = known.truth[row]
    affirming = np.maximum(truth - rivals @ known.truth, 0) * (_appeal(row) > 0)
    contrast: Table = 0.5 * affirming + (rivals @ known.salience) * _deniable(row)
    return contrast


def _best(row: int, scores: Table) -> Placement:
    known = knowledge()
    column = int(scores.argmax())
    return known.tiles[column], known.section(row, column)
