"""Chooses the next tile: what people would say first, then what tells the word from its rivals."""

from collections.abc import Collection, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from parlour.decks import builtin
from parlour.games.kind_of.bots.choices import Choices
from parlour.games.kind_of.bots.guessing import rank
from parlour.games.kind_of.bots.knowledge import Board, Placement, Table, knowledge
from parlour.games.kind_of.bots.labels import NO, PARTLY, YES
from parlour.games.kind_of.bots.questions import read_question
from parlour.games.kind_of.bots.vocabulary import find

# Past this a board confuses more than it helps, so only wrong guesses get more tiles.
FULL_BOARD = 12
# The wrong guesses that a giver sees coming.
RIVALS = 12
# Each tile on the board adds this much weight to telling the word from the front-runners.
CONTRAST_PER_TILE = 0.04
# Up to this many tiles anything true is worth adding; after that a tile must earn its place.
BARE_BOARD = 6
WORTH_PLAYING = 0.06
# After so many tiles, an empty Kind of or Not gets its best tile, if that scores enough.
OUTLINE = 3
WORTH_A_SECTION = 0.1
# A tile that no label mentions is safe to deny only if it is this rare among similar words.
SAFE_TO_DENY = 0.35
# The colours of the tiles that praise, and of those that name a colour.
PRAISE, COLORS = "white", "black"


def next_tile(
    word: str,
    board: Board,
    choices: Choices,
    wrong_guesses: Sequence[str] = (),
    barred: Collection[str] = (),
) -> Placement | None:
    """The tile to add for a word that the bots know, or None when nothing more would help.

    `choices` are the words that the guessers are likely to think of.
    """
    row = knowledge().row(word)
    played = _marked([tile for tile, _ in board])
    free = ~(played | _marked(barred))
    appeal, deniable = _appeal(row), _deniable(row)
    for rival in map(find, reversed(wrong_guesses)):
        if rival is None:
            continue
        telling = _tells_apart(row, rival, deniable)
        if (telling & free).any() and not (telling & played).any():
            return _best(row, np.where(telling & free, appeal + 0.5 * _appeal(rival) + 1, 0))
    if len(board) >= FULL_BOARD:
        return None
    contrast = _contrast(row, board, choices, deniable)
    if (aside := _asides(row, board, contrast) * free).max() > WORTH_A_SECTION:
        return _best(row, aside)
    scores = np.where(free, appeal + CONTRAST_PER_TILE * len(board) * contrast, 0)
    threshold = WORTH_PLAYING if len(board) >= BARE_BOARD else 0
    return _best(row, scores) if scores.max() > threshold else None


def tile_for_question(word: str, question: str, board: Board) -> Placement | None:
    """The tile that answers a guesser's question; None if none does or it is already played."""
    known = knowledge()
    row = known.row(word)
    asked = read_question(question)
    played, appeal = _marked([tile for tile, _ in board]), _appeal(row)
    columns = [known.column(tile) for tile in asked.tiles]
    true = [column for column in columns if known.section(row, column) != "not"]
    answers = true or (columns if asked.yes_or_no else [])
    fresh = [column for column in answers if not played[column]]
    if not fresh:
        return None
    column = max(fresh, key=lambda each: (known.truth[row, each], appeal[each]))
    return known.tiles[column], known.section(row, column)


def _marked(tiles: Collection[str]) -> NDArray[np.bool_]:
    known = knowledge()
    marked = np.zeros(len(known.tiles), dtype=np.bool_)
    marked[[known.column(tile) for tile in tiles]] = True
    return marked


@cache
def _colored(color: str) -> NDArray[np.bool_]:
    return _marked([tile.name for tile in builtin.tiles() if tile.color == color])


def _appeal(row: int) -> Table:
    """By tile, how natural it is to play it for this word; 0 where it should not be offered."""
    known = knowledge()
    truth, salience = known.truth[row], known.salience[row]
    # A half-truth that nobody would think of only misleads.
    sayable = (truth == YES) | (salience > 0)
    return np.where(sayable, (salience + 0.05 * known.readiness) * truth, 0)


def _deniable(row: int) -> NDArray[np.bool_]:
    """The tiles that the word plainly lacks."""
    known = knowledge()
    lacking = (known.truth[row] == NO) & (known.usual[row] < SAFE_TO_DENY)
    # Silence is no ground for "not beautiful", nor for a remark on somebody's colour.
    lacking &= ~_colored(PRAISE)
    if known.truth[row, known.column("person")] == YES:
        lacking &= ~_colored(COLORS)
    deniable: NDArray[np.bool_] = known.denied[row] | lacking
    return deniable


def _tells_apart(row: int, rival: int, deniable: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The tiles that are plainly true of one word and not of the other."""
    truth = knowledge().truth
    ours: NDArray[np.bool_] = (truth[row] == YES) & (truth[rival] == NO)
    theirs: NDArray[np.bool_] = (truth[rival] == YES) & deniable
    return ours | theirs


def _contrast(row: int, board: Board, choices: Choices, deniable: NDArray[np.bool_]) -> Table:
    """By tile, how much of the belief in the likeliest wrong guesses it would take away."""
    known = knowledge()
    chances = dict(rank(board, choices, RIVALS))
    rivals = choices.rows[list(chances)]
    belief = np.fromiter(chances.values(), np.float32) * (rivals != row)
    belief /= belief.sum() or 1
    theirs = known.truth[rivals]
    affirming = np.maximum(known.truth[row] - belief @ theirs, 0) * (_appeal(row) > 0)
    denying = belief @ (known.salience[rivals] * (theirs == YES))
    contrast: Table = 0.5 * affirming + denying * deniable
    return contrast


def _asides(row: int, board: Board, contrast: Table) -> Table:
    """By tile, its worth as the first under Kind of or Not, once the word has an outline."""
    known, used = knowledge(), {section for _, section in board}
    truth = known.truth[row]
    worth: Table = np.zeros_like(truth)
    if len(board) >= OUTLINE and "kind_of" not in used:
        worth += (truth == PARTLY) * (known.salience[row] + contrast)
    if len(board) >= OUTLINE and "not" not in used:
        worth += (truth == NO) * (known.surprise[row] + contrast)
    return worth


def _best(row: int, scores: Table) -> Placement:
    known = knowledge()
    column = int(scores.argmax())
    return known.tiles[column], known.section(row, column)
