import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from headcoach.ui.cli.main import command
from tests.disk.images import files_under, overwrite
from tests.league.leagues import FOUR, stored
from tests.support import write

RECORD = Path("L/league.db")


def invoke(*arguments):
    return CliRunner().invoke(command, ["league", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played") / "L"
    invoke("new", folder, *FOUR, "--franchise", "--seed", 1)
    invoke("play", folder)
    return folder


@pytest.fixture(autouse=True)
def league(played, scratch_folder):
    shutil.copytree(played, "L")


def rows(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


def corrupt(data, dice):
    """Most of a record is compressed, so the small tables and the header get extra attention."""
    if dice.random() < 0.2:
        return data[: dice.choice([dice.randrange(len(data)), len(data) - dice.randint(1, 99)])]
    words = [data.index(word) for word in (b"SQLite", b"CREATE TABLE", b"opening balance")]
    at = dice.choice([dice.randrange(len(data)), dice.choice(words) + dice.randrange(100)])
    return data[:at] + bytes([data[at] ^ 1 << dice.randrange(8)]) + data[at + 1 :]


@pytest.mark.parametrize("seed", range(60))
def test_a_corruption_is_harmless_or_found_and_then_nothing_is_written(played, seed):
    write(RECORD, corrupt(RECORD.read_bytes(), random.Random(seed)))
    before = files_under("L")
    ledger = invoke("ledger", "L", "--json")
    if ledger.exit_code == 0:
        assert rows(RECORD) == rows(played / "league.db")
        return
    for result in (ledger, invoke("play", "L"), invoke("undo", "L")):
        assert result.exit_code == 1
        assert "league restore" in result.stderr
    assert files_under("L") == before


@pytest.mark.parametrize("old_format", [False, True], ids=["with checksums", "without"])
def test_a_changed_amount_in_the_ledger_is_found(run, old_format):
    if old_format:
        shutil.copy(Path(__file__).with_name("format-2.db"), RECORD)
    with closing(sqlite3.connect(RECORD)) as database, database:
        assert database.execute("UPDATE ledger SET amount = amount + 1 WHERE rowid = 3").rowcount
    before = RECORD.read_bytes()
    assert "the record is damaged" in run("league", "play", "L", status=1).stderr
    assert RECORD.read_bytes() == before


@pytest.mark.parametrize("is_missing", [False, True], ids=["damaged", "missing"])
def test_the_copy_that_is_offered_has_the_last_week(run, is_missing):
    sound = stored()
    assert "it is sound" in run("league", "restore", "L", status=1).stderr
    damaged = write(RECORD, RECORD.read_bytes()[:9000]).read_bytes()
    if is_missing:
        RECORD.unlink()
    error = run("league", "table", "L", status=2 if is_missing else 1).stderr
    assert '`headcoach league restore L` puts back a sound copy, up to "Season 1, week 1"' in error
    run("league", "restore", "L")
    assert stored() == sound
    assert is_missing or Path("L/league.db.1.bak").read_bytes() == damaged
    run("league", "play", "L")


def test_a_damaged_copy_is_neither_offered_nor_restored(run):
    for path in (RECORD, Path("L/league-copy.db")):
        overwrite(path, 9000, b"damage" * 999)
    before = files_under("L")
    assert "no sound league-copy.db" in run("league", "play", "L", status=1).stderr
    assert "league-copy.db: the record is damaged" in run("league", "restore", "L", status=1).stderr
    assert files_under("L") == before


def test_a_new_league_keeps_the_copy_of_an_earlier_one(run):
    copy = Path("L/league-copy.db").read_bytes()
    RECORD.unlink()
    run("league", "new", "L", "rebels", "comets")
    assert Path("L/league-copy.db.1.bak").read_bytes() == copy


def test_a_report_that_cannot_be_written_says_that_the_week_counted(run):
    report = Path("L/owners/rebels/report.txt")
    old = report.read_text()
    report.chmod(0o444)
    error = run("league", "play", "L", status=1).stderr
    assert "Week 2 counted" in error
    assert "`headcoach league report L` writes the reports again" in error
    assert stored().season.week == 3
    report.chmod(0o644)
    run("league", "report", "L")
    assert report.read_text() != old
