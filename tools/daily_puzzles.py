"""Write the Daily's lists, with the bots of both games as judges: python -m tools.daily_puzzles

The lists are the calendar. Writing them again changes the puzzle of every date.
"""

from collections.abc import Iterator
from functools import partial
from hashlib import sha256
from pathlib import Path

import numpy as np

from parlour.decks import packs
from parlour.decks.answers import written_answers
from parlour.engine.cards import Card
from parlour.engine.judging import Roster, Verdict, judge_word
from parlour.games.daily import calendar
from parlour.games.daily.state import CLUES, WHOLE_ANSWERS_FROM
from parlour.games.if_you_were.bots import guessing as people_guessing
from parlour.games.if_you_were.bots.answering import is_allowed, joined
from parlour.games.kind_of.bots.choices import Choices, among
from parlour.games.kind_of.bots.everyday import familiarity
from parlour.games.kind_of.bots.giving import next_tile
from parlour.games.kind_of.bots.guessing import log_likelihood
from parlour.games.kind_of.bots.knowledge import Board, Placement, knowledge, shares
from parlour.games.kind_of.bots.labels import INHERITED
from parlour.games.kind_of.bots.vocabulary import vocabulary
from parlour.rooms.shelf import Recipe, playable

EVERY_PACK = packs.choose([packs.ALL])
# Each is over a year. They differ, so that a word comes back in other company.
LENGTHS = {"easy": 367, "medium": 368, "hard": 369}
# The category is announced, so these tiles would be wasted clues.
TOLD = {
    "animal": ("animal", "alive", "real", "natural"),
    "food": ("food", "real"),
    "place": ("place", "real"),
    "person": ("person", "alive", "real", "has legs"),
    "job": ("job", "person", "alive", "real", "has legs"),
    "activity": ("action", "real"),
    "character": ("fictional",),
}
# Both may be true of a word, but side by side they read as a mistake.
OPPOSITES = (("small", "big"), ("small", "huge"), ("tiny", "big"), ("tiny", "huge"))
RUDE = ("ugly", "smelly", "dirty", "annoying", "evil")


def shuffled(texts: list[str]) -> list[str]:
    return sorted(texts, key=lambda text: sha256(text.encode()).digest())


def candidates() -> Iterator[Card]:
    lines = Path(__file__).with_name("daily_left_out.txt").read_text("utf-8").splitlines()
    left_out = {word for line in lines if not line.startswith("#") for word in line.split(", ")}
    people = [calendar.cards("people")[name] for name in calendar.personalities()]
    famous = Roster(people)
    for card in packs.deck("words", EVERY_PACK):
        is_somebody = card.category == "person" and card.text[0].isupper()
        if card.text not in left_out and not is_somebody and not famous.card_named(card.text):
            namesakes = (judge_word(card.text, person, famous, exact=True) for person in people)
            if card.category != "character" or Verdict.RIGHT not in namesakes:
                yield card


def chance(card: Card, board: Board, choices: Choices) -> float:
    """That somebody who knows the category, and has every everyday word in mind, says this one."""
    told = [(tile, "definitely") for tile in TOLD.get(card.category, ())[:1]]
    fit = log_likelihood((*told, *board))
    return float(shares(choices.prior * np.exp(fit - fit.max()))[knowledge().row(card.text)])


def _given(card: Card, choices: Choices) -> list[Placement]:
    """All that a bot would play, in its order, when nobody guesses the word."""
    row, known = knowledge().row(card.text), knowledge()
    told = TOLD.get(card.category, ())
    barred = [tile for tile in told if known.section(row, known.column(tile)) == "definitely"]
    if card.category in ("person", "job") or (card.category == "place" and card.text[0].isupper()):
        barred += RUDE
    board: list[Placement] = []
    # A bot stops once a board is enough, so it is shown only the start of this one.
    while len(board) < 3 * CLUES and (
        tile := next_tile(card.text, board[: CLUES - 1], choices, (), [*barred, *dict(board)])
    ):
        board.append(tile)
        barred += [other for pair in OPPOSITES if tile[0] in pair for other in pair]
    return board


def _pull(card: Card, tile: Placement) -> float:
    """How readily a person would play the tile for this word."""
    known = knowledge()
    table = known.surprise if tile[1] == "not" else known.salience
    return float(table[known.row(card.text), known.column(tile[0])])


def tiles_for(card: Card, choices: Choices) -> list[Placement]:
    """A plain truth to open, a Kind of or a Not on the way, and the most telling tile last."""
    given, pull = _given(card, choices), partial(_pull, card)
    sure = [tile for tile in given if tile[1] == "definitely"]
    asides = sorted((tile for tile in given if tile not in sure), key=pull, reverse=True)
    if len(sure) < 3 or len(given) < CLUES:
        return []
    apt = [tile for tile in (*asides[:1], *sure[3:], *asides[1:2]) if pull(tile) > INHERITED]
    rest = sorted([*sure[3:], *asides], key=lambda tile: pull(tile) == 0)
    board = list(dict.fromkeys([*sure[:3], *apt, *rest]))[:CLUES]
    giveaway = max(sure[:3], key=lambda tile: chance(card, [tile], choices))
    return [*(tile for tile in board if tile != giveaway), giveaway]


def ease(card: Card) -> float:
    """A bot finds an axolotl sooner than a cat. People find first the words that they use."""
    is_for_children = card in packs.cards_in("kids", "words")
    return float(familiarity()[knowledge().row(card.text)]) * (3 if is_for_children else 1)


def word_rows() -> Iterator[list[str]]:
    cards = vocabulary().cards
    choices = Choices(cards, np.arange(len(cards)), shares(familiarity()))
    known = among(list(candidates())).cards
    boards = {card: board for card in known if (board := tiles_for(card, choices))}
    chances = {card: chance(card, board, choices) for card, board in boards.items()}

    def aptness(card: Card) -> float:
        return chances[card] + sum(_pull(card, tile) > INHERITED for tile in boards[card]) / CLUES

    found = [card for card in boards if chances[card] > 0.5]
    best = sorted(found, key=aptness, reverse=True)[: sum(LENGTHS.values())]
    print(f"Of {len(known)} words, the bot finds {len(found)} at once. {len(best)} are kept.")
    rest = sorted(best, key=ease, reverse=True)
    for level, length in LENGTHS.items():
        chosen, rest = {card.text: card for card in rest[:length]}, rest[length:]
        assert len(chosen) == length
        for word in shuffled(list(chosen)):
            yield [word, level, *(f"{section}:{tile}" for tile, section in boards[chosen[word]])]


def person_rows() -> Iterator[list[str]]:
    """Each person's questions, dealt into hands that go from the slyest answer to the plainest."""
    deck, _ = playable(Recipe("people", packs=EVERY_PACK))
    questions = calendar.questions()
    for name in shuffled(list(calendar.personalities())):
        card, written = calendar.cards("people")[name], written_answers(name)

        def telling(key: str, parts: int, card: Card = card, written: dict = written) -> float:
            clue = people_guessing.Clue(questions[key], joined(written[key][:parts]))
            return dict(people_guessing.rank(deck, card.category, [clue])).get(card.text, 0)

        keys = [key for key in questions if is_allowed(joined(written[key]), card)]
        hands = len(keys) // CLUES
        plain = sorted(keys, key=lambda key: telling(key, 2))[-hands * 2 :]
        # The few answers that tell least of all are left out, or kept for where they are whole.
        sly = sorted((key for key in keys if key not in plain), key=lambda key: -telling(key, 1))
        short = hands * (WHOLE_ANSWERS_FROM - 1)
        order = [*reversed(sly[:short]), *sly[short : hands * (CLUES - 2)], *plain]
        yield [name, *(" ".join(order[hand::hands]) for hand in range(hands))]


def write(name: str, header: list[str], rows: list[list[str]]) -> None:
    lines = ["\t".join(row) + "\n" for row in (header, *rows)]
    (calendar.LISTS / name).write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    words = [[word, level, "|".join(tiles)] for word, level, *tiles in word_rows()]
    write("words.tsv", ["word", "level", "tiles"], words)
    people = [[name, "|".join(hands)] for name, *hands in person_rows()]
    write("people.tsv", ["person", "hands"], people)
