"""How a record gets from nothing to today's format, one version at a time.

Never change a step that has been released: add one. A new record goes through all the steps,
so every test exercises the migrations that old records need. They work on the stored JSON, since
the league's classes will go on changing.
"""

import json
import sqlite3
import zlib
from collections.abc import Callable
from pathlib import Path

import msgspec

from headcoach.league.record import format_4, format_5

_OF_A_STEP = "step INTEGER NOT NULL REFERENCES steps ON DELETE CASCADE"
_CHECKED_TABLES = ("steps", "games", "orders", "lines", "ledger", "retired", "used")


def _first_format(database: sqlite3.Connection, _inbox: Path | None) -> None:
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


def _franchises(database: sqlite3.Connection, _inbox: Path | None) -> None:
    """Careers need each ended season's lines, which format 1 has only inside its steps."""
    for statement in (
        f"""CREATE TABLE lines (
            {_OF_A_STEP}, season INTEGER NOT NULL, player INTEGER NOT NULL, line TEXT NOT NULL,
            PRIMARY KEY (season, player))""",
        f"""CREATE TABLE ledger (
            {_OF_A_STEP}, season INTEGER NOT NULL, week INTEGER NOT NULL, payer TEXT NOT NULL,
            payee TEXT NOT NULL, amount INTEGER NOT NULL CHECK (amount > 0),
            reason TEXT NOT NULL)""",
        f"CREATE TABLE retired ({_OF_A_STEP}, player INTEGER PRIMARY KEY, member TEXT NOT NULL)",
    ):
        database.execute(statement)
    for step, blob in database.execute("SELECT step, league FROM steps ORDER BY step").fetchall():
        season = json.loads(zlib.decompress(blob))["season"]
        if season["week"] > len(season["timetable"]):
            lines = (
                (step, season["number"], int(player), json.dumps(line))
                for player, line in season["lines"].items()
            )
            database.executemany("INSERT OR IGNORE INTO lines VALUES (?, ?, ?, ?)", lines)


def _checksums(database: sqlite3.Connection, _inbox: Path | None) -> None:
    """SQLite checks the structure of its pages, but would not notice a changed number or word."""
    database.execute(f"CREATE TABLE checksums ({_OF_A_STEP} UNIQUE, checksum INTEGER NOT NULL)")
    database.executemany("INSERT INTO checksums VALUES (?, ?)", step_checksums(database).items())


def _spells(database: sqlite3.Connection, _inbox: Path | None) -> None:
    """Careers now come from each season's last step, so the table of lines goes."""
    format_4.recount(database)
    database.execute("DROP TABLE lines")
    _renew_checksums(database)


def _letters(database: sqlite3.Connection, inbox: Path | None) -> None:
    """A letter belongs to no step, so undo keeps it. It is compressed, and so has a checksum."""
    database.execute("CREATE TABLE letters (number INTEGER PRIMARY KEY, letter BLOB NOT NULL)")
    database.execute(f"CREATE TABLE used ({_OF_A_STEP}, key TEXT NOT NULL UNIQUE)")
    format_5.convert(database, inbox)
    database.execute("DROP TABLE orders")
    _renew_checksums(database)


def _renew_checksums(database: sqlite3.Connection) -> None:
    database.execute("DELETE FROM checksums")
    database.executemany("INSERT INTO checksums VALUES (?, ?)", step_checksums(database).items())


def step_checksums(database: sqlite3.Connection, only: int | None = None) -> dict[int, int]:
    """A CRC-32 of all the rows of each step, or of one step. It is a part of format 3."""
    checksums: dict[int, int] = {}
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    for table in (each for each in _CHECKED_TABLES if each in tables):
        query = f"SELECT * FROM {table} WHERE ?1 IS NULL OR step = ?1 ORDER BY rowid"
        for row in database.execute(query, [only]):
            checksums[row[0]] = zlib.crc32(msgspec.msgpack.encode(row), checksums.get(row[0], 0))
    return checksums


MIGRATIONS: tuple[Callable[[sqlite3.Connection, Path | None], None], ...] = (
    _first_format,
    _franchises,
    _checksums,
    _spells,
    _letters,
)
FIRST_WITH_CHECKSUMS = MIGRATIONS.index(_checksums) + 1
FORMAT = len(MIGRATIONS)


def migrate(database: sqlite3.Connection, version: int, inbox: Path | None = None) -> None:
    """Bring a record up to today's format, within the caller's transaction."""
    for step in MIGRATIONS[version:]:
        step(database, inbox)
    if version < FORMAT:
        database.execute(f"PRAGMA user_version = {FORMAT}")
