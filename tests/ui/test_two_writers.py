"""A change that we report as made is there, whoever else was writing."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

import headcoach
from headcoach.text import locking
from headcoach.ui.cli import check, fmt
from tests.disk.images import contents, files_under, foreign_disk, hard_drive
from tests.support import AVERAGE, HEADCOACH, PLAIN, swap, write

TEAMS = ("herons", "otters", "rebels")
JERSEYS = AVERAGE.lineups["LO"][:3]

ON_A_SIGNAL = """
import json, sys
import portalocker, psutil
import headcoach.ui.cli.disk.changes, headcoach.ui.cli.set
from headcoach.__main__ import main

print(flush=True)
sys.argv[1:] = json.loads(input())
main()
"""


def race(*commands):
    """Start the commands at one moment, with their imports done, and give their exit statuses."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    racers = [subprocess.Popen([sys.executable, "-c", ON_A_SIGNAL], **pipes) for _ in commands]
    for racer in racers:
        racer.stdout.readline()
    for racer, command in zip(racers, commands, strict=True):
        racer.stdin.write(json.dumps(list(map(str, command))).encode() + b"\n")
        racer.stdin.flush()
    printed = b"".join(racer.communicate()[0] for racer in racers)
    assert b"Traceback" not in printed, printed.decode()
    assert [path for path in Path().rglob(".*") if path.suffix != ".json"] == []
    return [racer.returncode for racer in racers]


@pytest.mark.parametrize("kind", ["floppy", "hard drive", "folder"])
def test_teams_that_are_added_at_once_are_all_there(kind):
    makers = {
        "floppy": foreign_disk,
        "hard drive": hard_drive,
        "folder": lambda: write("x/y").parent,
    }
    target = makers[kind]()
    assert race(*(("disk", "add", target, team) for team in TEAMS)) == [0, 0, 0]
    files = files_under(target) if kind == "folder" else contents(target)
    assert {Path(name).stem.lower() for name in files} > set(TEAMS)


@pytest.mark.parametrize("address", ["mine.team", "game.adf:template.team"])
def test_edits_that_are_made_at_once_are_all_there(address):
    write("mine.team"), foreign_disk()
    assert race(*(("set", address, jersey, "rank=4.9") for jersey in JERSEYS)) == [0, 0, 0]
    players = headcoach.load(address).players
    assert {each.jersey for each in players if each.rank == 4.9} == set(JERSEYS)


@pytest.mark.parametrize(
    "command",
    ["export {} -o out", "disk add game.adf {} -o out", "league new out template {}"],
    ids=["team", "image", "league"],
)
def test_of_several_new_files_with_one_name_only_one_is_reported_as_written(run, command):
    foreign_disk()
    statuses = race(*(command.format(team).split() for team in TEAMS))
    assert sorted(statuses) == [0, 1, 1]
    listing = (
        ("league", "table")
        if "league" in command
        else ("disk", "ls")
        if "disk" in command
        else ("show",)
    )
    assert TEAMS[statuses.index(0)].upper() in run(*listing, "out").stdout


def test_drafts_that_are_saved_at_once_either_count_or_are_refused():
    drafts = {jersey: headcoach.Draft(write("mine.team")) for jersey in JERSEYS}

    def saved(jersey):
        drafts[jersey].set_player(jersey, rank=4.9)
        try:
            drafts[jersey].save()
        except headcoach.HeadcoachError:
            return None
        return jersey

    with ThreadPoolExecutor(len(JERSEYS)) as threads:
        (winner,) = filter(None, threads.map(saved, JERSEYS))
    players = headcoach.load("mine.team").players
    assert [each.jersey for each in players if each.rank == 4.9] == [winner]


@pytest.mark.parametrize(
    ("module", "command"), [(fmt, "fmt"), (check, "check --fix")], ids=["fmt", "fix"]
)
def test_an_edit_that_is_made_while_a_folder_is_rewritten_stays(run, monkeypatch, module, command):
    untidy = swap(".ND", ".nd")
    edited = swap("RIVER KINGS", "EDITED", text=untidy)
    write("league/a.team", untidy), write("league/b.team", untidy)
    find_teams = module.find_teams

    def find_then_edit(*arguments, **options):
        yield from find_teams(*arguments, **options)
        write("league/a.team", edited)

    monkeypatch.setattr(module, "find_teams", find_then_edit)
    assert "a.team: it has changed since" in run(*command.split(), "league", status=1).stderr
    assert Path("league/a.team").read_text() == edited
    assert Path("league/b.team").read_text() != untidy


def test_a_lock_that_is_never_released_ends_in_a_refusal(run, monkeypatch):
    monkeypatch.setattr(locking, "LOCK_WAIT_SECONDS", 0.1)
    with locking.locked(write("mine.team")), ThreadPoolExecutor(1) as other_thread:
        result = other_thread.submit(run, "set", "mine.team", "NA", "CATS", status=1).result()
    assert "another headcoach command" in result.stderr
    assert files_under(".") == {"mine.team": PLAIN.encode()}


def test_what_a_killed_command_left_is_removed_by_the_next_write_in_that_folder():
    killed = (
        "import os; os.fsync = lambda _: os._exit(9); from headcoach.__main__ import main; main()"
    )
    subprocess.run([sys.executable, "-c", killed, "set", write("a.team"), "NA", "X"], check=False)
    assert {path.suffix for path in Path().glob(".*")} == {".lock", ".tmp"}
    subprocess.run([*HEADCOACH, "export", "rebels", "-o", "b.team"], check=True)
    assert files_under(".").keys() == {"a.team", "b.team"}


@contextmanager
def held_open(path):
    holding = "import sys; file = open(sys.argv[1], 'r+b'); print(flush=True); sys.stdin.read()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holding, path], **pipes) as program:
        program.stdout.readline()
        yield program


def test_a_program_that_holds_a_hard_link_is_seen(run, monkeypatch):
    monkeypatch.setattr(locking, "_IN_USE_WAIT_SECONDS", 0)
    Path("other name.adf").hardlink_to(foreign_disk())
    with held_open("other name.adf"):
        assert "it is open in" in run("disk", "add", "game.adf", "rebels", status=1).stderr


@pytest.mark.parametrize(
    "command",
    [
        "disk add game.adf rebels",
        "disk rm game.adf HeadCoach",
        "set game.adf:template.team NA CATS",
        "disk pack rebels -o game.adf --force",
        "disk add other.adf rebels -o game.adf --force",
        "disk launch game.adf --config-only",
    ],
)
def test_an_image_that_a_program_keeps_open_is_left_alone(run, monkeypatch, command):
    monkeypatch.setattr(locking, "_IN_USE_WAIT_SECONDS", 0)
    foreign_disk(name="other.adf")
    image = foreign_disk()
    before = files_under(".")
    with held_open(image) as program:
        error = run(*command.split(), status=1).stderr
    assert "game.adf: it is open in " in error
    assert f"(process {program.pid})" in error or os.name == "nt"
    assert files_under(".") == before
    run(*command.split())
