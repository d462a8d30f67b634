"""A third game, as small as one can be: the table shares a score for guessing the day's word.

Run as a program, this is `parlour` with the game registered.
"""

from datetime import date
from enum import StrEnum

from msgspec.structs import replace

from parlour import games
from parlour.engine.bank import Bank, Claim
from parlour.engine.bots import Player
from parlour.engine.cards import Card
from parlour.engine.description import DeckUse, Game, Rules
from parlour.engine.errors import Refusal
from parlour.engine.game import Guess, Settings, State, Surface, Variant
from parlour.engine.guesses import judge_word
from parlour.engine.judging import Verdict
from parlour.engine.views import PrivateView, Stage

TABLE = "Everyone"
VARIANT = Variant(name="standard", fewest=1, most=4)


class Reason(StrEnum):
    SOLVED = "solved"


class RiddleSettings(Settings, frozen=True, tag="riddle"):
    day: date = date(2000, 1, 1)


class RiddleStage(Stage, frozen=True, tag="riddle"):
    backwards: str


class Riddle(State, frozen=True):
    settings: RiddleSettings
    word: Card
    over: bool = False


def start(settings, entrants, seen, ctx):
    if settings.day > ctx.today():
        raise Refusal("too_late")
    word, pile = ctx.decks.words.draw(seen.words, ctx.rng)
    seats, bank = tuple(entrant.name for entrant in entrants), Bank({TABLE: 0}, turn=1)
    return Riddle(settings, seats, bank, replace(seen, words=pile), (), Surface(1), word)


def act(game, seat, guess, ctx):
    if ctx.judge_word(seat, guess.text, game.word) is not Verdict.RIGHT:
        return game, "wrong"
    return end(replace(game, bank=game.bank.pay(Claim(TABLE, 1, Reason.SOLVED)))), "right"


def end(game, *_):
    return replace(game, over=True)


def actions(game, *_):
    return () if game.over else ("guess",)


GAME = Game(
    title="Riddle",
    state=Riddle,
    settings=RiddleSettings,
    action_types=(Guess,),
    rules=Rules(
        plan=lambda *_: VARIANT.plan((), 1, likely_turns=1, minutes_a_turn=1, per_round=1),
        seed=lambda settings: str(settings.day),
        start=start,
        act=act,
        expire=end,
        skip=end,
        leave=end,
        end=end,
        actions=actions,
        deadline=lambda _: None,
        waiting_on=lambda game: () if game.over else game.seats,
        account=lambda *_: TABLE,
        outcome=lambda game: (TABLE,) if game.over else None,
        stage=lambda game, _: RiddleStage(game.word.text[::-1]),
        private_views=lambda game, seats, _: {s: PrivateView(s, actions(game)) for s in seats},
    ),
    variants={VARIANT.name: VARIANT},
    reasons=Reason,
    decks={"words": DeckUse(lambda _: 1)},
    judge=judge_word,
    bot=Player(lambda *_: 0, lambda view, *_: Guess(view.stage.backwards[::-1])),
    downloads={"riddle-answer": lambda game, *_: game.word.text.encode()},
)

if __name__ == "__main__":
    from parlour.cli import main

    games.register(GAME)
    main()
