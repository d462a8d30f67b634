"""`parlour print`: a whole game as a PDF to cut out."""

from pathlib import Path
from typing import Any

import click

from parlour.cli.deck_files import EDITS, choice_options, read_aloud, read_bytes, visible
from parlour.engine.errors import Refusal


@click.command("print")
@click.argument("game", type=click.Choice(["kind-of", "if-you-were"]), metavar="GAME")
@click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path), help="The PDF to write."
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
)
@click.option("--deck", metavar="FILE", help="Your words (kind-of) or people (if-you-were).")
@click.option("--questions", metavar="FILE", help="Your questions (if-you-were).")
@click.option("--tiles", metavar="FILE", help="Your labels for the tiles (kind-of).")
@choice_options()
def command(
    game: str,
    output: Path,
    paper: str,
    deck: str | None,
    questions: str | None,
    tiles: str | None,
    **choices: Any,
) -> None:
    """Print and play GAME: kind-of or if-you-were.

    The choice of columns and rows applies to --deck, or to --questions when there is no --deck.
    """
    from parlour.decks.reading import read_tile_labels
    from parlour.printing import make_pdf

    if questions and game == "kind-of":
        raise Refusal("bad_option", "Kind Of has no questions; --questions is for if-you-were.")
    if tiles and game != "kind-of":
        raise Refusal("bad_option", "If You Were has no tiles; --tiles is for kind-of.")
    if not (deck or questions) and (name := next(filter(choices.get, ("column", *EDITS)), "")):
        option = name.replace("_", "-")
        raise Refusal("bad_option", f"--{option} needs a file from --deck or --questions.")
    if any(
        Path(given).resolve() == output.resolve() for given in (deck, questions, tiles) if given
    ):
        raise Refusal("bad_option", "The PDF would overwrite the deck. Give -o another name.")

    cards = asked = labels = None
    if deck is not None:
        cards = read_aloud(deck, "words" if game == "kind-of" else "people", choices)
    if questions is not None:
        asked = read_aloud(questions, "questions", {"notes": None} if deck else choices)
    try:
        if tiles is not None:
            labels = read_tile_labels(read_bytes(tiles), Path(tiles).name)
        pdf = make_pdf(
            game, paper=paper, words=cards, people=cards, questions=asked, tile_labels=labels
        )
    except Refusal as refusal:
        raise Refusal(refusal.code, visible(refusal.message)) from None
    try:
        output.write_bytes(pdf)
    except OSError as error:
        raise Refusal("bad_file", visible(f"Cannot write {output}: {error.strerror}.")) from None
    name = visible(click.format_filename(output))
    click.echo(f"Wrote {name}. Print it at actual size, on both sides, flipped on the long edge.")
