"""The --pack option of the commands that deal, show or print cards."""

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from parlour.decks.packs import Packs


def _choose(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> "Packs":
    from parlour.decks.packs import choose

    return choose(name.strip().lower() for names in given for name in names.split(","))


pack_option = click.option(
    "--pack",
    "packs",
    multiple=True,
    callback=_choose,
    metavar="NAME",
    help="box (the default), all, or any that `parlour deck packs` lists. Repeat it to mix them.",
)
