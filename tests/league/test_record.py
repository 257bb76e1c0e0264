import hashlib
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from headcoach.league.record import database
from headcoach.league.record.format_4 import rewriting_steps
from headcoach.league.record.migrations import step_checksums
from tests.league.leagues import FOUR, stored
from tests.support import HEADCOACH, write

STORED = sorted(Path(__file__).parent.glob("format-*.db"))

KILLED_AT_A_STATEMENT = """
import os, sqlite3, sys
from headcoach.__main__ import main

left, connect = int(sys.argv.pop(1)), sqlite3.connect

def count_down(statement):
    global left
    left -= statement.startswith(("BEGIN", "INSERT", "COMMIT"))
    if left < 0:
        os._exit(9)

def doomed(*arguments, **options):
    database = connect(*arguments, **options)
    database.execute("PRAGMA cache_size = 1")  # so that half a week reaches the file
    database.set_trace_callback(count_down)
    return database

sqlite3.connect = doomed
main()
"""


@pytest.fixture
def states(run):
    """The league before its first week, which it is left at, and after it."""
    run("league", "new", "L", *FOUR, "--seed", 1)
    before = stored()
    run("league", "play", "L")
    after = stored()
    run("league", "undo", "L")
    return before, after


@pytest.mark.slow
def test_a_killed_week_leaves_the_week_before_or_the_week_after(states):
    outcomes = []
    for statements in range(1, 12):
        done = subprocess.run(
            [sys.executable, "-c", KILLED_AT_A_STATEMENT, str(statements), "league", "play", "L"],
            capture_output=True,
            check=False,
        )
        assert done.returncode == 9
        outcomes.append(states.index(stored()))
        if outcomes[-1]:
            break
    assert outcomes == [0] * (len(outcomes) - 1) + [1]
    assert len(outcomes) > 3


def test_a_second_writer_is_refused_and_a_reader_is_not(states, run):
    with database.changing(Path("L/league.db")):
        assert "another command is using" in run("league", "play", "L", status=1).stderr
        run("league", "table", "L")
    assert stored() == states[0]


def test_two_at_once_play_each_week_once(states):
    both = [
        subprocess.Popen(
            [*HEADCOACH, "league", "play", "L"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        for _ in range(2)
    ]
    errors = [each.communicate()[1] for each in both]
    played = sum(each.returncode == 0 for each in both)
    assert stored().season.week == 1 + played > 1
    assert sum(b"another command" in each for each in errors) == 2 - played


def test_a_record_from_a_newer_version_is_refused_and_left_alone(states, run):
    with closing(sqlite3.connect("L/league.db")) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = Path("L/league.db").read_bytes()
    for verb in ("table", "play", "undo"):
        assert "a newer headcoach" in run("league", verb, "L", status=1).stderr
    assert Path("L/league.db").read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"text" * 99,
        lambda data: data[:5000],
        lambda data: data[:-9000] + bytes(9000),
    ],
    ids=["empty", "text", "cut short", "zeros at the end"],
)
def test_a_damaged_record_gets_a_clear_message(run, damage):
    run("league", "new", "L", *FOUR)
    write("L/league.db", damage(Path("L/league.db").read_bytes()))
    assert "league.db: " in run("league", "play", "L", status=1).stderr


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_every_stored_format_opens_whole_and_plays_on(run, path):
    """Each .json holds what the release that wrote the league printed of it."""
    expected = json.loads(path.with_suffix(".json").read_text())
    Path("L").mkdir()
    shutil.copy(path, "L/league.db")
    rows = json.loads(run("league", "table", "L", "--json").stdout)
    assert [
        {key: row[key] for key in old} for row, old in zip(rows, expected["table"], strict=True)
    ] == expected["table"]
    assert run("league", "export", "L", "-o", "-").stdout.splitlines() == expected["results"]
    report = run("league", "report", "L", "rebels").stdout
    assert all(line in report for line in expected["orders"])
    run("league", "site", "L")
    # The pages that every release has written, which the full tables and the players' are not.
    pages = Path(f"L/site/seasons/{stored().season.number}").rglob("*.html")
    season_pages = [page for page in pages if page.parent.name != "statistics"]
    league_pages = ["history", "records"] if stored().is_franchise else ["history"]
    assert len([*season_pages, *league_pages]) == expected["pages"]
    assert Path("L/league.db").read_bytes() == path.read_bytes()
    run("league", "play", "L", "--all")
    run("league", "next-season", "L")
    while stored().season.number > 1 or stored().season.week > 1:
        run("league", "undo", "L")


def test_there_is_a_stored_league_for_every_format():
    assert len(STORED) == database.FORMAT


def test_the_orders_that_an_earlier_release_filed_or_played_count_exactly_once(run):
    """Week 1 had a filed mail, a dropped mail and a dropped file. More wait for weeks 2 and 3."""
    shutil.copytree(Path(__file__).with_name("format-4-with-orders"), "L")

    def teams_with_orders():
        waiting = json.loads(run("league", "waiting", "L", "--json").stdout)
        return stored().clubs.keys() - {each["key"] for each in waiting}

    assert teams_with_orders() == {"rebels"}
    assert run("league", "orders", "L", "L/one.eml", "L/two.eml").stderr.count("read before") == 2
    older = Path("L/one.eml").read_text().replace("01 Sep", "09 Sep")
    assert "which is older" in run("league", "orders", "L", write("older.eml", older)).stdout
    run("league", "play", "L")
    assert (stored().clubs["rebels"].plan, teams_with_orders()) == (".STYLE AIR\n", {"herons"})
    shutil.rmtree("L/orders")
    for _ in range(2):
        run("league", "undo", "L")
    assert teams_with_orders() == {"rebels", "comets", "otters"}


def test_a_mail_that_the_first_releases_knew_by_its_file_is_not_used_again(run):
    data = b"Date: 01 Sep 2025 10:00 +0000\n\n.TEAM herons\n.STYLE AIR\n"
    shutil.copytree(Path(__file__).with_name("format-4-with-orders"), "L")
    write("L/orders/a.eml", data)
    with closing(sqlite3.connect("L/league.db")) as connection, connection:
        for _, league in rewriting_steps(connection):
            league["orders_read"].append(hashlib.sha256(b"a.eml\0" + data).hexdigest())
        checksums = step_checksums(connection).items()
        connection.executemany("UPDATE checksums SET checksum = ?2 WHERE step = ?1", checksums)
    assert "HERONS" in run("league", "waiting", "L").stdout


def test_a_league_needs_no_sqlite_that_can_serialize(run, monkeypatch):
    class Plain(sqlite3.Connection):
        serialize = deserialize = None

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Plain))
    run("league", "new", "L", *FOUR)
    shutil.copy(STORED[0], "L/league.db")
    assert "REBELS" in run("league", "table", "L").stdout


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_league_has_its_kickers_before_its_next_turn(path):
    with database.reading(Path(shutil.copy(path, "league.db"))) as record:
        league = record.league()
    ages = {player.age for club in league.clubs.values() for player in club.kickers}
    assert all(len(club.kickers) == 2 for club in league.clubs.values())
    assert min(ages) >= 22 if league.is_franchise else ages == {0}
