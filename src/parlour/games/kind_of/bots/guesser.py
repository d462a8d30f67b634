"""The guesser's moves: a word that fits the board, or a question when the tiles run dry."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from random import Random
from zlib import crc32

from parlour.engine.game import Action, Guess
from parlour.engine.judging import Verdict, judge_word
from parlour.games.kind_of.actions import Question
from parlour.games.kind_of.bots.choices import Choices, in_mind
from parlour.games.kind_of.bots.guessing import closeness, rank
from parlour.games.kind_of.bots.knowledge import Board
from parlour.games.kind_of.bots.skills import Skill
from parlour.games.kind_of.bots.vocabulary import find
from parlour.games.kind_of.state import KindOfSurface
from parlour.games.kind_of.view import KindOfView
from parlour.languages import Sentence

# It weighs so many ideas, out of so many of the best-fitting words.
SHORTLIST, DEEPEST = 5, 30
# The bots between them try a board once for each tile, and this much more if it has enough.
SPARE_GUESSES = 2
# Below this a guess at the first tile or two is a shot in the dark, and is seldom made.
WORTH_SAYING, FEW_TILES = 0.12, 3
SHOT_IN_THE_DARK = 0.4
# On a board with 80% of the tiles that a bot wants, 0.8 to this power of the words come to mind.
SHORT_POWER, LEAST_SHARE = 3, 0.2
# On such a board it keeps quiet rather than say a word so many times less likely than the best.
FAR_BEHIND = 100
QUESTIONS = ("bot_asks.kind", "bot_asks.size", "bot_asks.color")


def board_of(surface: KindOfSurface) -> Board:
    return [(placed.tile, placed.section) for placed in surface.board]


def wrong_guesses(surface: KindOfSurface) -> list[str]:
    return [remark.text for remark in surface.feed if remark.kind == "guess"]


def move(view: KindOfView, skill: Skill, rng: Random) -> Action | None:
    surface, tiles = view.surface, len(view.surface.board)
    if not tiles:
        return None
    if surface.bot_tries >= tiles + SPARE_GUESSES * (tiles >= skill.enough_tiles):
        return _question(view)
    if not (shortlist := _shortlist(view, skill)):
        return _question(view) if tiles >= FEW_TILES else None
    ideas = [idea for idea in shortlist if rng.random() < skill.recall]
    if not ideas:
        return None
    word, chance = ideas[len(ideas) > 1 and rng.random() < skill.slips]
    if tiles < FEW_TILES and chance < WORTH_SAYING and rng.random() > SHOT_IN_THE_DARK:
        return None
    return Guess(word)


def _question(view: KindOfView) -> Question | None:
    if "question" not in view.actions:
        return None
    surface = view.surface
    asked = {remark.text for remark in surface.feed if remark.kind == "question"}
    fresh = [text for key in QUESTIONS if (text := Sentence(key).say(view.language)) not in asked]
    return Question(fresh[0]) if fresh and not surface.asked else None


def _shortlist(view: KindOfView, skill: Skill) -> list[tuple[str, float]]:
    """The likeliest words, with those like a guess that got a nod moved up."""
    feed = view.surface.feed
    nods = {remark.at for remark in feed if remark.kind == "nod"}
    warm = [remark.text for remark in feed if remark.id in nods]

    def promise(idea: tuple[str, float]) -> float:
        word, chance = idea
        return chance * (1 + 3 * sum(closeness(word, guess) ** 2 for guess in warm))

    return sorted(islice(_untried(view, skill), SHORTLIST), key=promise, reverse=True)


def _untried(view: KindOfView, skill: Skill) -> Iterator[tuple[str, float]]:
    """The likeliest words for which the judge would have accepted nothing said so far."""
    surface, roster, choices = view.surface, view.decks.words.roster, in_mind(view, skill)
    said = {*wrong_guesses(surface), *surface.bot_guesses, *(s.word for s in view.stage.solved)}
    said.update(view.hand.near_misses if view.hand else ())
    said_of = defaultdict(list)
    for text in said:
        said_of[find(text)].append(text)
    for place, chance in _ideas(surface, choices, skill, len(said) + DEEPEST):
        card = choices.cards[place]
        # A text that is no known word may be this one misspelt.
        alike = (*said_of[int(choices.rows[place])], *said_of[None])
        if card.text not in said and all(
            judge_word(text, card, roster) is not Verdict.RIGHT for text in alike
        ):
            yield card.text, chance


def _ideas(
    surface: KindOfSurface, choices: Choices, skill: Skill, most: int
) -> Iterator[tuple[int, float]]:
    """What comes to mind. A call to keep going counts as a tile, since there may be no more."""
    hints = len(surface.board) + sum(remark.kind == "keep_going" for remark in surface.feed)
    grasp = min(hints / skill.enough_tiles, 1)
    ranked = rank(board_of(surface), choices, most, trust=grasp)
    share = max(grasp**SHORT_POWER, LEAST_SHARE)
    for place, chance in ranked:
        # The same luck for every bot and every look, or else trying often would beat it.
        luck = crc32(f"{surface.prompt} {choices.cards[place].text}".encode()) / 2**32
        if grasp == 1 or (luck < share and chance * FAR_BEHIND > ranked[0][1]):
            yield place, chance
