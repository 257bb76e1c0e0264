"""Whatever a command replaces, and could not make again, is kept, and the message says where."""

import shlex
from pathlib import Path

import pytest

import headcoach
from tests.disk.images import foreign_disk
from tests.league.leagues import FOUR
from tests.support import CHECKOUT, PLAIN, swap, write

MINE = swap("Baird,M QB 3.0", "Baird,M QB 4.4")
SHEET = shlex.quote(str(CHECKOUT / "sheets" / "sample-players.csv"))


def backups():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*.bak")}


@pytest.mark.parametrize(
    ("command", "replaced"),
    [
        ("set mine.team 12 rank=1.0", "mine.team"),
        ("fmt mine.team --expand", "mine.team"),
        (f"import {SHEET} --team cats --into mine.team", "mine.team"),
        (f"import {SHEET} --team cats -o mine.team --force", "mine.team"),
        (f"import {SHEET} --all -o out --force", "out/harbor-cats.team"),
        ("new Cats -o mine.team --force", "mine.team"),
        ("export rebels -o mine.team --force", "mine.team"),
        ("export rebels comets -o out --force", "out/rebels.team"),
        ("play rebels comets --html page.html --force", "page.html"),
        ("disk extract game.adf -o out --force", "out/template.team"),
        ("disk pack rebels -o old.adf --force", "old.adf"),
        ("disk add game.adf rebels -o old.adf --force", "old.adf"),
        ("disk launch teams.adf --config-only --force", "teams.fs-uae"),
    ],
)
def test_what_a_command_replaces_is_kept(run, command, replaced):
    foreign_disk()
    run("disk", "pack", "rebels", "-o", "teams.adf")
    write(replaced, MINE)
    assert str(Path(f"{replaced}.1.bak")) in run(*shlex.split(command)).stderr
    assert backups() == {f"{replaced}.1.bak": MINE.encode()}


@pytest.mark.parametrize("command", ["fmt", "check --fix"])
def test_a_change_that_loses_nothing_leaves_no_backup(run, command):
    run(*command.split(), write("mine.team", untidy := swap(".ND", ".nd")))
    assert Path("mine.team").read_text() != untidy
    assert backups() == {}


def test_packing_again_keeps_the_old_disk_only_if_a_team_would_be_lost(run):
    run("disk", "pack", write("mine.team"), "-o", "teams.adf")
    run("disk", "pack", write("mine.team", MINE), "rebels", "-o", "teams.adf")
    assert backups() == {}
    before = Path("teams.adf").read_bytes()
    run("disk", "pack", "rebels", "-o", "teams.adf")
    assert backups() == {"teams.adf.1.bak": before}


def test_a_draft_keeps_the_team_as_it_was_opened():
    draft = headcoach.Draft(write("mine.team"))
    for rank in (4.0, 4.5):
        draft.set_player(12, rank=rank)
        draft.save()
    assert backups() == {"mine.team.1.bak": PLAIN.encode()}


def test_a_league_keeps_what_was_edited_or_undone_and_nothing_else(run):
    run("league", "new", "L", *FOUR)
    run("league", "owner", "L", "rebels", "Ann", "--email", "ann@example.org")
    run("league", "site", "L")
    for _ in range(2):
        run("league", "play", "L")
        run("league", "mail", "L", "-o", "drafts")
    assert backups() == {}
    edited = ["L/owners/rebels/report.txt", "L/site/index.html", "drafts/rebels.eml"]
    expected = {f"{name}.1.bak": Path(name).read_bytes() + b"my note" for name in edited}
    for name in edited:
        write(name, expected[f"{name}.1.bak"])
    run("league", "play", "L")
    run("league", "mail", "L", "-o", "drafts")
    assert backups() == expected

    table = run("league", "table", "L").stdout
    assert "league.db.1.bak" in run("league", "undo", "L").stderr
    Path("L/league.db.1.bak").replace("L/league.db")
    assert run("league", "table", "L").stdout == table
