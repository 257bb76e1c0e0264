"""The league's record: one SQLite file, with the whole league after each step.

Every row that a step adds to another table refers to the step, so undo is one delete.
"""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from headcoach.league.model.league import League
from headcoach.league.model.letters import Letter, Received
from headcoach.league.model.turn import Turn
from headcoach.league.record.integrity import find_damage
from headcoach.league.record.migrations import FORMAT, migrate, step_checksums
from headcoach.report.game import Game
from headcoach.text.atomic import make_private, refuse_unwritable
from headcoach.text.errors import HeadcoachError, OpenError
from headcoach.text.files import atomic_file
from headcoach.text.wording import shortened

_Stored = TypeVar("_Stored")

INBOX = "orders"
APPLICATION_ID = int.from_bytes(b"HCLG")
_LEDGER = ("season", "week", "payer", "payee", "amount", "reason")
_PATIENCE_SECONDS = 60
_DAMAGE_CODES = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


class DamagedRecordError(HeadcoachError):
    pass


class Record:
    """An open record. Use it inside `reading` or `changing`, which are each one transaction."""

    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        self.path, self.database = path, database

    def league(self, season: int | None = None) -> League:
        """The league as it stands, or as it stood at the end of a season."""
        row = self.database.execute(
            "SELECT league FROM steps WHERE ?1 IS NULL OR season = ?1 ORDER BY step DESC LIMIT 1",
            [season],
        ).fetchone()
        if row is None:
            raise HeadcoachError(f"{self.path}: the league has had no season {season or 1}")
        return self._unpacked(row[0], League)

    def game(self, season: int, number: int) -> Game | None:
        """A match's play-by-play, or None if it was played on an Amiga."""
        query = "SELECT game FROM games WHERE season = ? AND number = ?"
        row = self.database.execute(query, [season, number]).fetchone()
        return self._unpacked(row[0], Game) if row else None

    def leagues_around(self, season: int, number: int) -> tuple[League, League]:
        """The league just before and just after the week of a match that has a play-by-play."""
        step = "SELECT step FROM games WHERE season = ? AND number = ?"
        query = f"SELECT league FROM steps WHERE step <= ({step}) ORDER BY step DESC LIMIT 2"
        (after,), (before,) = self.database.execute(query, [season, number])
        return self._unpacked(before, League), self._unpacked(after, League)

    def game_checksums(self, season: int) -> dict[int, int]:
        """For each match that has a play-by-play, a number that changes if it is played again."""
        query = "SELECT number, checksum FROM games JOIN checksums USING (step) WHERE season = ?"
        return dict(self.database.execute(query, [season]))

    def season_checksum(self, season: int) -> int:
        """A number that changes with the last step of a season."""
        query = "SELECT checksum FROM steps JOIN checksums USING (step) WHERE season = ?"
        return int(self.database.execute(f"{query} ORDER BY step DESC", [season]).fetchone()[0])

    def seasons(self, league: League) -> Iterator[League]:
        """The league at the end of each season before that of `league`, and then `league`."""
        yield from map(self.league, range(1, league.season.number))
        yield league

    def ledger(self) -> list[dict[str, Any]]:
        rows = self.database.execute(f"SELECT {', '.join(_LEDGER)} FROM ledger ORDER BY rowid")
        return [dict(zip(_LEDGER, row, strict=True)) for row in rows]

    def add(self, turn: Turn) -> None:
        season = turn.league.season.number
        step = self.database.execute(
            "INSERT INTO steps (season, title, league) VALUES (?, ?, ?)",
            [season, turn.title, _packed(turn.league)],
        ).lastrowid
        games = [(step, season, match.number, _packed(game)) for match, game in turn.played if game]
        self.database.executemany("INSERT INTO games VALUES (?, ?, ?, ?)", games)
        self.add_letters(turn.letters)
        used = [(step, key) for key in sorted(turn.used)]
        self.database.executemany("INSERT OR IGNORE INTO used VALUES (?, ?)", used)
        entries = [(step, season, turn.week, *entry) for entry in turn.entries]
        self.database.executemany("INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?)", entries)
        retired = [(step, player.id, _as_text(player)) for player in turn.retired]
        self.database.executemany("INSERT INTO retired VALUES (?, ?, ?)", retired)
        checksums = step_checksums(self.database, step).items()
        self.database.executemany("INSERT INTO checksums VALUES (?, ?)", checksums)

    def add_letters(self, letters: Iterable[Letter]) -> None:
        rows = ([_packed(each)] for each in letters)
        self.database.executemany("INSERT INTO letters (letter) VALUES (?)", rows)

    def mail(self) -> Received:
        letters = self.database.execute("SELECT letter FROM letters ORDER BY number")
        used = {key for (key,) in self.database.execute("SELECT key FROM used")}
        return Received([self._unpacked(blob, Letter) for (blob,) in letters], used)

    def contents(self) -> set[object]:
        """A mark of each step and each letter, by which two copies can be compared."""
        steps = self.database.execute("SELECT step, checksum FROM checksums")
        return {*steps, *self.database.execute("SELECT number, length(letter), 0 FROM letters")}

    def last_step(self) -> str:
        (title,) = self.database.execute("SELECT title FROM steps ORDER BY step DESC").fetchone()
        return f'"{title}"'

    def copy_to(self, path: Path, *, keep_old: bool = False) -> None:
        """SQLite makes the copy, since opening its file a second time would drop its locks."""
        with (
            atomic_file(path, keep_old=keep_old, private=True) as file,
            closing(sqlite3.connect(file.name)) as copy,
        ):
            copy.execute("PRAGMA journal_mode = OFF")
            self.database.backup(copy)

    def remove_last_step(self) -> str:
        """Gives its title."""
        steps = self.database.execute("SELECT step, title FROM steps ORDER BY step DESC LIMIT 2")
        (step, title), *earlier = steps.fetchall()
        if not earlier:
            raise HeadcoachError(
                f"{self.path}: there is nothing to take back; a change of owner stays"
            )
        self.database.execute("DELETE FROM steps WHERE step = ?", [step])
        return str(title)

    def _unpacked(self, blob: bytes, kind: type[_Stored]) -> _Stored:
        try:
            return msgspec.json.decode(zlib.decompress(blob), type=kind)
        except (zlib.error, TypeError, msgspec.DecodeError) as error:
            raise _damaged(self.path, "a part of it cannot be decoded") from error


def create(path: Path, turn: Turn) -> None:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        migrate(database, 0)
        record = Record(path, database)
        record.add(turn)
        record.copy_to(path, keep_old=True)


@contextmanager
def reading(path: Path, *, verify: bool = True) -> Iterator[Record]:
    """An older format is migrated in memory, so that looking changes nothing."""
    with _opened(path, "BEGIN", verify) as (database, version):
        if version == FORMAT:
            yield Record(path, database)
            return
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            database.backup(copy)
            migrate(copy, version, path.with_name(INBOX))
            yield Record(path, copy)


@contextmanager
def changing(path: Path, *, verify: bool = True, wait: bool = False) -> Iterator[Record]:
    """Unless it may `wait`, a second writer is refused: it would play a week that nobody meant."""
    refuse_unwritable(path)
    with _opened(path, "BEGIN IMMEDIATE", verify, wait) as (database, version):
        make_private(path)
        migrate(database, version, path.with_name(INBOX))
        yield Record(path, database)
        database.execute("COMMIT")


@contextmanager
def _opened(
    path: Path, begin: str, verify: bool, wait: bool = False
) -> Iterator[tuple[sqlite3.Connection, int]]:
    """Closing without a commit rolls back. After a crash, the next command rolls back."""
    if not path.is_file():
        raise OpenError(f"{path.parent}: there is no league here; `league new` starts one")
    is_verified = False
    try:
        seconds = _PATIENCE_SECONDS if wait else 0
        # The path is not given as a URI, since SQLite refuses a URI for a network share.
        with closing(
            sqlite3.connect(path.absolute(), timeout=seconds, isolation_level=None)
        ) as database:
            database.execute("PRAGMA foreign_keys = ON")
            database.execute(begin)
            database.execute(f"PRAGMA busy_timeout = {1000 * _PATIENCE_SECONDS}")
            version = _version(path, database)
            if verify and (damage := find_damage(database, version)):
                raise _damaged(path, damage)
            is_verified = True
            yield database, version
    except UnicodeDecodeError as error:  # SQLite's message quoted the damage
        if is_verified:
            raise
        raise _damaged(path, "a part of it cannot be decoded") from error
    except (sqlite3.Error, zlib.error) as error:
        code = getattr(error, "sqlite_errorname", "")
        if code.startswith("SQLITE_BUSY"):
            message = f"{path}: another command is using the league; this one did nothing"
            raise HeadcoachError(message) from error
        # On Windows, reading past the end of a file that was cut short is an I/O error.
        is_unreadable = code in ("", "SQLITE_ERROR") or code.startswith("SQLITE_IOERR")
        if code.startswith(_DAMAGE_CODES) or (not is_verified and is_unreadable):
            raise _damaged(path, shortened(str(error))) from error
        raise HeadcoachError(f"{path}: cannot use the league's record: {error}") from error


def _version(path: Path, database: sqlite3.Connection) -> int:
    if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise DamagedRecordError(f"{path}: this is not the record of a league, or it is damaged")
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        known = f"it has format {version}, and this one knows {FORMAT}"
        raise HeadcoachError(
            f"{path}: a newer headcoach wrote this league ({known}); upgrade."
            " If none did, the record is damaged, and `league restore --force` replaces it"
        )
    if version < 1:
        raise _damaged(path, "it has no format")
    return version


def _damaged(path: Path, cause: str) -> DamagedRecordError:
    return DamagedRecordError(f"{path}: the record is damaged ({cause}), so nothing was done")


def _as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _packed(value: object) -> bytes:
    return zlib.compress(msgspec.json.encode(value), level=1)
