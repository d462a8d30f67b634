"""`parlour simulate`: bots play whole games, on a simulated clock."""

import sys
from collections import Counter
from random import Random
from typing import TYPE_CHECKING, get_args

import click

from parlour.cli.games import GameCommand, game_argument
from parlour.cli.language import lang_option, with_cards
from parlour.cli.packs import pack_option
from parlour.engine.levels import Level

if TYPE_CHECKING:
    from parlour.decks.packs import Packs
    from parlour.games import AnyGame
    from parlour.rooms.simulation import Simulation

MOST_GAMES = 100_000


@click.command(name="simulate", cls=GameCommand, about=lambda game: ", ".join(game.variants))
@game_argument
@click.option("--players", type=int, help="How many bots sit at the table. A solo game has one.")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=1, help="How many to play.")
@click.option("--seed", type=int, help="The same seed gives the same games. Random if left out.")
@click.option("--variant", default="standard", help="One of the game's, as listed below.")
@pack_option
@lang_option
@click.option("--level", type=click.Choice(get_args(Level)), default="normal", show_default=True)
@click.option("--json", "as_json", is_flag=True, help="One line for each game, with its ledger.")
def command(
    *,
    game: "AnyGame",
    players: int | None,
    games: int,
    seed: int | None,
    variant: str,
    packs: "Packs",
    language: str,
    level: Level,
    as_json: bool,
) -> None:
    """Let bots play whole games through the real rules."""
    from parlour.rooms.shelf import Recipe, decks_of, playable
    from parlour.rooms.simulation import Simulation, party_of

    if players is None and not game.solo:
        raise click.MissingParameter(param_hint="'--players'", param_type="option")
    players = 1 if players is None else players
    party = party_of(game.name, players, level, {"variant": variant}, with_cards(language))
    seed = Random().randrange(1_000_000) if seed is None else seed
    decks = decks_of({kind: playable(Recipe(kind, packs=packs))[0] for kind in game.decks})
    summary = Summary()
    # Lines of JSON on the same terminal would tear the bar.
    hidden = not sys.stderr.isatty() or (as_json and sys.stdout.isatty())
    with click.progressbar(range(games), label="Playing", file=sys.stderr, hidden=hidden) as bar:
        for number in bar:
            played = Simulation(party, Random(f"{seed} {number}"), decks=decks).finish()
            if as_json:
                click.echo(_line(game.name, variant, played))
            summary.add(played)
    if not as_json:
        click.echo(f"{game.name} ({variant}), {players} {level} bots, seed {seed}")
        click.echo(summary.text())


def _line(game: str, variant: str, played: "Simulation") -> bytes:
    import msgspec

    bank = played.game.bank
    result = {"scores": bank.scores, "winners": played.room.winners, "pot": bank.pot}
    return msgspec.json.encode({"game": game, "variant": variant, **result, "ledger": bank.ledger})


class Summary:
    def __init__(self) -> None:
        self.games = self.turns = self.milliseconds = 0
        self.wins: Counter[str] = Counter()
        self.scores: Counter[str] = Counter()
        self.reasons: Counter[str] = Counter()

    def add(self, played: "Simulation") -> None:
        bank = played.game.bank
        self.games += 1
        self.turns += bank.turn
        self.milliseconds += played.now
        self.wins.update(played.room.winners)
        self.scores.update(bank.scores)
        for line in bank.ledger:
            self.reasons[line.reason] += line.amount

    def text(self) -> str:
        games = self.games
        length = f"{self.turns / games:.1f} turns and {self.milliseconds / games / 60_000:.0f}"
        return "\n".join(
            [
                f"Games: {games}, averaging {length} simulated minutes",
                f"\n{'Player':<16}{'Wins':>7}{'Mean score':>12}",
                *(f"{n:<16}{self.wins[n]:>7}{s / games:>12.1f}" for n, s in self.scores.items()),
                f"\n{'Ledger':<23}{'Per game':>12}",
                *(f"{why:<23}{total / games:>+12.1f}" for why, total in self.reasons.most_common()),
            ]
        )
