"""A server that is killed at one moment of a migration: dying.py MOMENT serve ..."""

import asyncio
import os
import signal
import sqlite3
import sys

from parlour.cli import main
from parlour.rooms.library import Library
from parlour.rooms.writer import Writer
from parlour.store import FORMAT, postgres
from parlour.store.database import Database


def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)


def upgrading_the_tables():
    connect, fetch = sqlite3.connect, Database.fetch

    def traced(*args, **options):
        db = connect(*args, **options)
        db.set_trace_callback(lambda sql: f"user_version = {FORMAT}" in sql and die())
        return db

    def unanswered(db, statement, *values, **options):
        if statement is postgres.UPGRADE:
            asyncio.get_running_loop().call_later(0.003, die)
        return fetch(db, statement, *values, **options)

    sqlite3.connect, Database.fetch = traced, unanswered


def between_a_rooms_deck_and_the_room():
    hold = Library.hold

    async def held(*args):
        await hold(*args)
        die()

    Library.hold = held


def after_rewriting_some_rooms():
    Writer._note_success = die


MOMENTS = (upgrading_the_tables, between_a_rooms_deck_and_the_room, after_rewriting_some_rooms)

if __name__ == "__main__":
    MOMENTS[int(sys.argv.pop(1))]()
    main()
