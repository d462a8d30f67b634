"""The --lang option."""

import click

from parlour.languages import ENGLISH


def _check(ctx: click.Context, param: click.Parameter, given: str) -> str:
    from parlour.engine.spoken import deck_language_named

    return given if given == ENGLISH else deck_language_named(given)


def with_cards(language: str) -> str:
    """For a command that needs the built-in cards, which fewer languages have."""
    from parlour.engine.spoken import language_named

    return language_named(language)


lang_option = click.option(
    "--lang",
    "language",
    default=ENGLISH,
    callback=_check,
    metavar="TAG",
    help="The language of cards, guesses and answers, such as es or de. The default is en.",
)
