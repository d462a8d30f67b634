"""How a model of a slow newcomer fares against two bots at each level: newcomer.py [GAMES].

With --party, how a whole table of them fares in Party: how long it lasts, and who is left waiting.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import mean
from typing import Any, get_args

import click
from msgspec import structs

from parlour.engine.bots import BowOut, Player
from parlour.engine.game import Action, Guess, Seat
from parlour.engine.levels import Level, about
from parlour.engine.views import BotView
from parlour.games import GAMES
from parlour.games.if_you_were.actions import Answer, PlaceBet
from parlour.games.if_you_were.bots import guesser as name_guesser
from parlour.games.if_you_were.bots import skills as name_skills
from parlour.games.kind_of.bots import giver, guesser
from parlour.games.kind_of.bots import skills as word_skills
from parlour.games.kind_of.view import KindOfStage
from parlour.rooms import lobby
from parlour.rooms.simulation import NAMES, Move, Simulation, party_of
from parlour.rooms.views import bot_views

AnyView = BotView[Any, Any, Any]

SEAT = NAMES[0]
WORD_SKILL = replace(word_skills.SKILLS["normal"], slips=0.3, recall=0.5, enough_tiles=2)
NAME_SKILL = replace(name_skills.SKILLS["normal"], slips=0.3, grasp_of_bots=0.4, haste=1)
# Seconds to read, think and type on a phone, by the first of these that the seat may do.
SECONDS = {"turn_card": 10, "place": 9, "choose": 8, "answer": 20, "ask": 5, "guess": 12, "pass": 5}
SECONDS |= {"place_bet": 4}
FEWEST_TILES = 3
PLAIN_ANSWERS = 0.5


def pause(view: AnyView, level: Level, rng: Random) -> int | None:
    if isinstance(view.stage, KindOfStage) and "guess" in view.actions and not view.surface.board:
        return None
    return next((about(s, rng) for kind, s in SECONDS.items() if kind in view.actions), None)


def play_kind_of(view: AnyView, level: Level, rng: Random) -> Action | BowOut | None:
    if "guess" in view.actions:
        if len(view.surface.board) < FEWEST_TILES:
            return None
        # The last tile came while they were typing.
        seen = structs.replace(view.surface, board=view.surface.board[:-1])
        return guesser.move(replace(view, surface=seen), WORD_SKILL, rng)
    if "choose" in view.actions or "place" in view.actions:
        return giver.lead(view, WORD_SKILL, rng)
    return GAMES["kind-of"].bot.decide(view, "normal", rng)


def play_if_you_were(view: AnyView, level: Level, rng: Random) -> Action | BowOut | None:
    if "guess" in view.actions:
        return name_guesser.move(view, NAME_SKILL, rng)
    if "place_bet" in view.actions:
        return PlaceBet(rng.choice(view.stage.outcomes))
    move = GAMES["if-you-were"].bot.decide(view, "normal", rng)
    if isinstance(move, Answer) and rng.random() < PLAIN_ANSWERS:
        return Answer(" ".join(move.text.split()[:2]))
    return move


# The bots' knowledge, used slowly and badly.
NEWCOMERS = {"kind-of": Player(pause, play_kind_of), "if-you-were": Player(pause, play_if_you_were)}


def first_guessers(played: Simulation) -> list[str]:
    """Who guessed first at each word or personality that was not the newcomer's own."""
    first: dict[object, str] = {}
    turn: Any = played.game.turn
    for move in played.moves():
        if isinstance(move.action, Guess):
            if played.room.party.game_name == "kind-of":
                secret, open_to_them = turn.word, SEAT not in turn.givers
            else:
                secret, open_to_them = turn.card, turn.lead != SEAT and turn.style != "reverse"
            if open_to_them:
                first.setdefault(secret, move.seat)
        turn = played.game.turn
    return list(first.values())


def measure(game: str, level: Level, games: int) -> str:
    firsts: list[str] = []
    wins, minutes = [], []
    for seed in range(games):
        played = Simulation(party_of(game, 3, level, {}), Random(seed), {SEAT: NEWCOMERS[game]})
        firsts += first_guessers(played)
        wins.append(SEAT in (played.room.winners or ()))
        minutes.append(played.now / 60_000)
    first = firsts.count(SEAT) / len(firsts)
    return f"| {game} | {level} | {first:.0%} | {mean(wins):.0%} | {mean(minutes):.0f} |"


@dataclass(frozen=True)
class PartyModel:
    sizes: tuple[int, ...]
    givers: Callable[[Any], Sequence[Seat]]
    """Of a turn in the recap."""
    is_busy: Callable[[AnyView], bool]


def is_busy_in_kind_of(view: AnyView) -> bool:
    """A guess or a credit needs a tile to go on, and a laugh needs somebody else's guess."""
    surface, offered = view.surface, set(view.actions)
    if offered & {"choose", "place"} or (offered & {"guess", "credit"} and surface.board):
        return True
    said = [remark for remark in (*surface.feed, *surface.jokes) if remark.text]
    return "laugh_at" in offered and any(remark.by != view.you for remark in said)


def is_busy_in_if_you_were(view: AnyView) -> bool:
    """Laughing does not count, since a laugh that is never used is always on offer."""
    return not {"answer", "rewrite", "guess", "place_bet", "pass"}.isdisjoint(view.actions)


PARTIES = {
    "kind-of": PartyModel((4, 8, 20, 28, 40), lambda past: past.givers, is_busy_in_kind_of),
    "if-you-were": PartyModel((4, 8, 20), lambda past: (past.lead,), is_busy_in_if_you_were),
}


class Party(Simulation):
    """A table of newcomers, which notes the longest that any of them has nothing to do."""

    def __init__(self, game: str, players: int, seed: int) -> None:
        party = party_of(game, players, "normal", {"variant": "party"})
        super().__init__(party, Random(seed), dict.fromkeys(party.members, NEWCOMERS[game]))
        self._model, self._busy_at = PARTIES[game], dict.fromkeys(party.members, 0)
        self.longest_wait = 0

    def _step(self) -> Move | None:
        views = bot_views(self.room, self.game.seats, self._decks)
        move = super()._step()
        for view in views:
            if self._model.is_busy(view):
                self._busy_at[view.you] = self.now
        self.longest_wait = max(self.longest_wait, self.now - min(self._busy_at.values()))
        return move

    def times_given(self) -> set[int]:
        given = Counter(seat for past in self.game.recap for seat in self._model.givers(past))
        return {given[seat] for seat in self.game.seats}


def measure_party(game: str, players: int, games: int) -> str:
    parties = [Party(game, players, seed) for seed in range(games)]
    minutes = [party.finish().now / 60_000 for party in parties]
    estimate = lobby.plan(parties[0].room.party).minutes
    given = ", ".join(map(str, sorted(set().union(*(party.times_given() for party in parties)))))
    wait = max(party.longest_wait for party in parties) / 1000
    length = f"{mean(minutes):.1f} ({min(minutes):.1f} to {max(minutes):.1f})"
    return f"| {game} | {players} | {estimate} | {length} | {given} | {wait:.0f} |"


@click.command()
@click.argument("games", type=click.IntRange(1), default=100)
@click.option("--party", type=click.Choice(list(PARTIES)), help="Measure this game's Party.")
def main(games: int, party: str | None) -> None:
    if party:
        click.echo("| Game | Players | Estimate | Minutes | Times each gives | Longest wait, s |")
        for players in PARTIES[party].sizes:
            click.echo(measure_party(party, players, games))
        return
    click.echo("| Game | Level | Guesses first | Wins or ties | Minutes |")
    for game in ("kind-of", "if-you-were"):
        for level in get_args(Level):
            click.echo(measure(game, level, games))


if __name__ == "__main__":
    main()
