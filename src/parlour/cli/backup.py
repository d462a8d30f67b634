"""`parlour backup`."""

from pathlib import Path

import click

from parlour.engine.errors import Refusal


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--store",
    envvar="PARLOUR_STORE",
    show_envvar=True,
    help="The SQLite file to copy.  [default: your data folder]",
)
def command(file: Path, store: str | None) -> None:
    """Copy every room and kept deck to FILE, while games go on."""
    from parlour.store.backup import back_up
    from parlour.store.opening import is_postgres, usual_store

    if store and is_postgres(store):
        raise Refusal("bad_store")
    back_up(Path(store or usual_store()), file)
    click.echo(f"Backed up to {file}. To play on from it: parlour serve --store {file}")
