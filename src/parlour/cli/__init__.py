"""The `parlour` command. Each module holds one `command` and imports heavy parts late."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from parlour.engine.errors import Refusal

MODULES = {
    "serve": "serve",
    "open": "open_app",
    "backup": "backup",
    "deck": "deck",
    "print": "print_game",
    "simulate": "simulate",
    "judge": "judge",
    "bot": "bot",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in MODULES:
            return None
        command: click.Command = import_module(f"parlour.cli.{MODULES[cmd_name]}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(refusal.message) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="parlour")
def main() -> None:
    """Party word games on everyone's own phone. With no command, it hosts them."""
    # Windows gives a pipe an old encoding, which has neither a QR code's blocks nor most names.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace"
            )
