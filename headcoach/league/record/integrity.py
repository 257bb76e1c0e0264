"""Finding damage in a league's record, such as a file that was cut short or a flipped bit."""

import json
import sqlite3
import zlib
from collections import Counter
from contextlib import closing

from headcoach.league.record.migrations import (
    FIRST_WITH_CHECKSUMS,
    FORMAT,
    MIGRATIONS,
    step_checksums,
)


def find_damage(database: sqlite3.Connection, version: int) -> str | None:
    """Read the whole record, and return what is wrong with it, if anything is."""
    try:
        if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            return "its pages do not fit together"
        tables, wanted = _tables(database), _tables_of_format(version)
        known = {*wanted, *_tables_of_format(FORMAT)}
        if {name: tables[name] for name in known & tables.keys()} != wanted:
            return "its tables are not those of a league"
        if not database.execute("SELECT 1 FROM steps").fetchone():
            return "it has no steps"
        if version < FIRST_WITH_CHECKSUMS:
            return _damage_without_checksums(database, has_ledger="ledger" in tables)
        if dict(database.execute("SELECT * FROM checksums")) != step_checksums(database):
            return "its contents do not match their checksums"
        if "letters" in wanted:
            for (letter,) in database.execute("SELECT letter FROM letters"):
                zlib.decompress(letter)
    except (zlib.error, ValueError, LookupError, TypeError):
        return "a part of it cannot be decoded"
    return None


def _damage_without_checksums(database: sqlite3.Connection, *, has_ledger: bool) -> str | None:
    """The compressed parts have checksums of their own, and the ledger must match the cash."""
    for (blob,) in database.execute("SELECT league FROM steps UNION ALL SELECT game FROM games"):
        zlib.decompress(blob)
    if database.execute("PRAGMA foreign_key_check").fetchone():
        return "a part of it belongs to no step"
    if not has_ledger:
        return None
    balances: Counter[str] = Counter()
    for payer, payee, amount in database.execute("SELECT payer, payee, amount FROM ledger"):
        balances[payer] -= amount
        balances[payee] += amount
    (latest,) = database.execute("SELECT league FROM steps ORDER BY step DESC").fetchone()
    for key, club in json.loads(zlib.decompress(latest))["clubs"].items():
        if balances[key] != club.get("office", {}).get("cash", 0):
            return "its ledger does not add up to the clubs' cash"
    return None


def _tables(database: sqlite3.Connection) -> dict[str, list[str]]:
    rows = database.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'")
    return {name: str(statement).split() for name, statement in rows}


def _tables_of_format(version: int) -> dict[str, list[str]]:
    with closing(sqlite3.connect(":memory:")) as empty:
        for migration in MIGRATIONS[:version]:
            migration(empty, None)
        return _tables(empty)
