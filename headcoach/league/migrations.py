"""How a record gets from nothing to today's format, one version at a time.

Never change a step that has been released: add one. A new record takes them all, so the way that
old records take is the way that every test takes.
"""

import sqlite3
from collections.abc import Callable

_OF_A_STEP = "step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE"


def _first_format(database: sqlite3.Connection) -> None:
    for statement in (
        """CREATE TABLE steps (
            step INTEGER PRIMARY KEY, season INTEGER NOT NULL, title TEXT NOT NULL,
            league BLOB NOT NULL)""",
        f"""CREATE TABLE games (
            {_OF_A_STEP}, season INTEGER NOT NULL, number INTEGER NOT NULL, game BLOB NOT NULL,
            PRIMARY KEY (season, number))""",
        f"CREATE TABLE orders ({_OF_A_STEP}, team TEXT NOT NULL, text TEXT NOT NULL)",
    ):
        database.execute(statement)


MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (_first_format,)
FORMAT = len(MIGRATIONS)


def migrate(database: sqlite3.Connection, version: int) -> None:
    """Within the caller's transaction."""
    for step in MIGRATIONS[version:]:
        step(database)
    if version < FORMAT:
        database.execute(f"PRAGMA user_version = {FORMAT}")
