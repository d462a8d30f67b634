"""`parlour print`: a whole game as a PDF to cut out."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from parlour.cli.deck_files import EDITS, choice_options, read_aloud, read_bytes, visible
from parlour.cli.games import GameCommand, game_argument
from parlour.cli.language import lang_option, with_cards
from parlour.cli.packs import pack_option
from parlour.engine.errors import Refusal

if TYPE_CHECKING:
    from parlour.decks.packs import Packs
    from parlour.games import AnyGame


def _options(game: "AnyGame") -> dict[str, str]:
    """The options for files that a game takes, and what each holds."""
    options = {"--deck": next(iter(game.decks)), "--questions": "questions", "--tiles": "tiles"}
    kinds = [*game.decks, *["tiles"] * game.has_tiles]
    return {option: kind for option, kind in options.items() if kind in kinds}


def _about(game: "AnyGame") -> str | None:
    files = ", ".join(f"{option} ({kind})" for option, kind in _options(game).items())
    return files if game.printer else None


@click.command("print", cls=GameCommand, about=_about)
@game_argument
@click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path), help="The PDF to write."
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
)
@click.option("--deck", metavar="FILE", help="Your words or people.")
@click.option("--questions", metavar="FILE", help="Your questions.")
@click.option("--tiles", metavar="FILE", help="Your labels for the tiles.")
@pack_option
@lang_option
@choice_options()
def command(
    game: "AnyGame",
    output: Path,
    paper: str,
    deck: str | None,
    questions: str | None,
    tiles: str | None,
    packs: "Packs",
    language: str,
    **choices: Any,
) -> None:
    """Print and play a whole GAME.

    The choice of columns and rows applies to --deck, or to --questions when there is no --deck.
    """
    from parlour.decks.packs import THE_BOX
    from parlour.decks.packs import deck as deck_of
    from parlour.decks.reading import read_tile_labels
    from parlour.games import GAMES
    from parlour.printing.box import make_pdf

    for option, given in {"--questions": questions, "--tiles": tiles}.items():
        if given and option not in _options(game):
            others = [name for name in GAMES if option in _options(GAMES[name])]
            raise Refusal("bad_option.other_game", title=game.title, kind=option[2:], games=others)
    if not (deck or questions) and (name := next(filter(choices.get, ("column", *EDITS)), "")):
        option = name.replace("_", "-")
        raise Refusal("bad_option.no_file", option=option)
    if any(
        Path(given).resolve() == output.resolve() for given in (deck, questions, tiles) if given
    ):
        raise Refusal("bad_option.overwrite")

    language = language if deck else with_cards(language)
    own = {kind: deck_of(kind, packs, language) for kind in game.decks if packs != THE_BOX}
    if deck is not None:
        kind = next(iter(game.decks))
        own[kind] = read_aloud(deck, kind, choices)
    if questions is not None:
        own["questions"] = read_aloud(questions, "questions", {"notes": None} if deck else choices)
    try:
        labels = {} if tiles is None else read_tile_labels(read_bytes(tiles), Path(tiles).name)
        pdf = make_pdf(game.printer, paper, own, labels, language)
    except Refusal as refusal:
        raise click.ClickException(visible(refusal.message)) from None
    try:
        output.write_bytes(pdf)
    except OSError as error:
        raise click.ClickException(visible(f"Cannot write {output}: {error.strerror}.")) from None
    name = visible(click.format_filename(output))
    click.echo(f"Wrote {name}. Print it at actual size, on both sides, flipped on the long edge.")
