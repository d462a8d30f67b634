"""Naming a game on the command line. The games load late, so that `parlour --help` is quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from parlour.games import AnyGame


def _find(ctx: click.Context, param: click.Parameter, name: str) -> "AnyGame":
    from parlour.games import GAMES

    return GAMES[click.Choice(list(GAMES)).convert(name, param, ctx)]


game_argument = click.argument("game", callback=_find)


class GameCommand(click.Command):
    """Its help ends with the games, and what `about` says of each that it applies to."""

    def __init__(self, *args: Any, about: Callable[["AnyGame"], str | None], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._about = about

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from parlour.games import GAMES

        with formatter.section("Games"):
            # Not wrapped, so that an example can be copied as one line.
            for name, game in GAMES.items():
                if about := self._about(game):
                    formatter.write(f"  {name:<13}{about}\n")
