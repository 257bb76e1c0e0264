"""`disk sync`, with xdftool in the part of the Amiga."""

import os
import shutil
from pathlib import Path

import pytest

import headcoach
from headcoach.ui.cli.disk import sync as sync_command
from tests.disk.emulator import launch, running_amiga
from tests.disk.game_disk import (
    as_an_editor_saves,
    edit_on_disk,
    game_disk,
    on_disk,
    own_team,
    save_on_disk,
)
from tests.disk.images import amitools, contents, files_under, foreign_disk, hard_drive
from tests.support import CHECKOUT, PLAIN, TEMPLATE, needs, swap, write

MINE = swap(
    *("12 Baird,M       QB 3.0", '0  "Jürgen Müller" QB 3.0 $ from Köln'),
    *("32 12  3", "32  0  3"),
    text=TEMPLATE,
)
HOME = Path("teams/mine.team")


@pytest.fixture
def sync(run):
    return lambda *more, status=0: run("disk", "sync", "play.adf", "teams", *more, status=status)


@pytest.fixture
def _in_step(sync):
    game_disk()
    write(HOME, MINE)
    sync()


def in_step(test):
    return pytest.mark.usefixtures("_in_step")(test)


def edit_at_home(*pairs):
    write(HOME, swap(*pairs, text=HOME.read_text()))


def everything():
    return files_under("teams"), Path("play.adf").read_bytes()


def test_the_first_sync_copies_both_ways_and_the_second_does_nothing(sync):
    game_disk()
    write(HOME, MINE)
    disk = Path("play.adf").read_bytes()
    assert "2 to the folder, 1 to the disk. Nothing was written" in sync("--dry-run").stdout
    assert everything() == ({"mine.team": MINE.encode()}, disk)
    assert "New on the disk: play.adf:Data/MINE" in sync().stdout
    assert "7  Müller,J" in on_disk("Data/MINE")
    assert Path("teams/bears.team").read_bytes() == own_team("BEARS", "Mc")
    before = everything()
    assert sync().stdout == "3 teams: 3 in step.\n"
    assert everything() == before


@in_step
def test_a_change_on_the_amiga_comes_home_as_an_edit(sync):
    edit_on_disk("Data/MINE", "M?ller,J QB 3.0", "M?ller,J QB 4.2")
    disk = Path("play.adf").read_bytes()
    assert "0 Jürgen Müller: rank 3.0 -> 4.2" in sync().stdout
    assert HOME.read_text() == swap('Müller" QB 3.0', 'Müller" QB 4.2', text=MINE)
    assert Path("play.adf").read_bytes() == disk
    edit_on_disk("Data/MINE", "81 9", "81 7")
    sync()
    assert headcoach.load(HOME).lineups["LO"][-1] == 0


@in_step
@pytest.mark.parametrize(("encoding", "newline"), [("latin-1", "\n"), ("utf-16", "\r\n")])
def test_changes_on_both_sides_are_merged_and_the_file_keeps_its_form(sync, encoding, newline):
    text = swap("41.1", "45.5", text=MINE).replace("\n", newline)
    write(HOME, text.encode(encoding))
    edit_on_disk("Data/MINE", "Colby,R", "Sayre,G")
    assert "Punting average: 41.1 -> 45.5" in sync().stdout
    assert HOME.read_bytes() == swap("Colby,R", "Sayre,G", text=text).encode(encoding)
    team = headcoach.load("play.adf:Data/MINE")
    assert (team.punter.average, team.players[2].name) == (45.5, "Sayre,G")


@in_step
@pytest.mark.parametrize(("winner", "average"), [("folder", 45.5), ("disk", 33.3)])
def test_a_conflict_alters_neither_side_until_the_user_chooses(sync, winner, average):
    edit_at_home("41.1", "45.5", "Dunn,E ", "Dunne,E")
    edit_on_disk("Data/MINE", "41.1", "33.3", "Colby,R", "Sayre,G")
    before = everything()
    assert "Punter, average: 45.5 in the folder, 33.3 on the disk" in sync(status=1).stdout
    sync("bears", "--prefer", winner)
    assert everything() == before
    sync("MINE", "--prefer", winner)
    for team in map(headcoach.load, (HOME, "play.adf:Data/MINE")):
        assert team.punter.average == average
        assert [each.name for each in team.players[2:4]] == ["Sayre,G", "Dunne,E"]


@in_step
def test_a_terminal_asks_who_is_right(run, monkeypatch):
    monkeypatch.setattr(sync_command, "has_a_screen", lambda: True)
    edit_at_home("41.1", "45.5")
    edit_on_disk("Data/MINE", "41.1", "33.3")
    run("disk", "sync", "play.adf", "teams", input="\n", status=1)
    run("disk", "sync", "play.adf", "teams", input="disk\n")
    assert HOME.read_text() == swap("41.1", "33.3", text=MINE)


def test_without_a_history_a_difference_is_a_conflict(sync):
    foreign_disk(
        {"MINE": as_an_editor_saves(swap("41.1", "33.3", text=MINE)).encode()}, name="play.adf"
    )
    disk = Path("play.adf").read_bytes()
    write(HOME, MINE)
    assert "Punting average: 41.1 -> 33.3" in sync(status=1).stdout
    assert (HOME.read_text(), Path("play.adf").read_bytes()) == (MINE, disk)
    sync("--prefer", "disk")
    assert HOME.read_text() == swap("41.1", "33.3", text=MINE)


@pytest.mark.parametrize("route", ["pack", "add and launch", "add"])
def test_a_disk_that_was_made_from_the_folder_shows_which_side_changed(run, sync, route):
    write(HOME, MINE)
    if route == "pack":
        run("disk", "pack", "teams", "-o", "play.adf")
        edit_on_disk("mine.team", "41.1", "33.3")
    else:
        run("disk", "add", game_disk("game.adf"), "teams", "-o", "play.adf")
    if route == "add and launch":
        launch(run, "play.adf")
        edit_on_disk("Data/MINE", "41.1", "33.3")
    elif route == "add":
        run("set", "play.adf:Data/MINE", "PU", "average=33.3")
        Path("play.adf.1.bak").unlink()
    edit_at_home("20.2", "22.2")
    sync("--dry-run", status=1)
    write(HOME, MINE)
    sync()
    assert HOME.read_text() == swap("41.1", "33.3", text=MINE)


def test_another_team_of_the_same_name_is_not_replaced(sync):
    game_disk()
    write("teams/bears.team", MINE)
    assert "two teams with mostly other players" in sync(status=1).stdout
    assert on_disk("Data/BEARS").encode() == own_team("BEARS", "Mc")


@in_step
def test_an_old_copy_of_the_image_does_not_undo_work(run, sync):
    shutil.copy("play.adf", "old.adf")
    edit_at_home("41.1", "45.5")
    sync()
    run("disk", "sync", "old.adf", "teams", status=1)
    shutil.copy("old.adf", "play.adf")
    assert "older version" in sync(status=1).stdout
    assert "45.5" in HOME.read_text()


@in_step
def test_nothing_is_deleted_or_brought_back_unasked(sync):
    amitools("xdftool", "play.adf", "delete", "Data/MINE")
    Path("teams/bears.team").unlink()
    before = everything()
    assert "2 gone from one side" in sync().stdout
    assert everything() == before
    sync("mine", "--restore")
    sync("--delete")
    assert {"Data/MINE", "Data/BEARS"} & contents("play.adf").keys() == {"Data/MINE"}


@in_step
def test_a_team_that_has_changed_is_not_deleted_for_having_gone_on_the_other_side(sync):
    amitools("xdftool", "play.adf", "delete", "Data/MINE")
    edit_at_home("41.1", "45.5")
    sync("--delete", status=1)
    assert HOME.exists()
    sync("--delete", "--prefer", "disk")
    assert not HOME.exists()
    assert "45.5" in Path("teams/mine.team.1.bak").read_text()


@in_step
def test_renamed_files_folders_and_images_are_followed(run):
    write("teams/old/cats.team", MINE)
    HOME.unlink()
    edit_on_disk("Data/MINE", "41.1", "33.3")
    Path("teams").rename("collection")
    Path("play.adf").rename("gotek.adf")
    run("disk", "sync", "gotek.adf", "collection")
    assert Path("collection/old/cats.team").read_text() == swap("41.1", "33.3", text=MINE)


@in_step
def test_a_broken_team_stays_where_it_is_and_the_others_go(sync):
    edit_at_home(".ND 43", ".ND 44")
    save_on_disk("Data/LIONS", "")
    write("teams/new.team", PLAIN.replace(",", "ley,"))
    result = sync(status=1)
    assert "HC205" in result.stdout
    assert ".ND 43" in on_disk("Data/MINE")
    assert Path("teams/lions.team").read_bytes() == own_team("LIONS", "De")
    assert "Data/NEW" in contents("play.adf")


@in_step
@pytest.mark.parametrize("renames", range(6))
def test_a_run_that_is_interrupted_at_any_write_is_finished_by_the_next(sync, monkeypatch, renames):
    edit_at_home("41.1", "45.5")
    edit_on_disk("Data/MINE", "Colby,R", "Sayre,G", "45 Hale", "20 New,N HB 2.0\n45 Hale")
    save_on_disk("Data/GIANTS", own_team("GIANTS", "La").decode())
    done, replace = [], os.replace

    def interrupted(*paths):
        if len(done) == renames:
            raise KeyboardInterrupt
        done.append(replace(*paths))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", interrupted)
        sync(status=130)
    sync()
    for team in map(headcoach.load, (HOME, "play.adf:Data/MINE")):
        assert team.punter.average == 45.5
        assert [each.name for each in team.players].count("New,N") == 1
        assert team.players[2].name == "Sayre,G"
    assert sync().stdout == "4 teams: 4 in step.\n"


@in_step
@pytest.mark.parametrize(
    "name", ["Köln 100%.team", "Ko\u0308ln.team", "K\udcf6ln.team", "k" * 60 + ".team"]
)
def test_a_file_of_any_name_stays_in_step(sync, name):
    write(f"teams/{name}", own_team("KÖLN", "La"))
    sync()
    assert sync().stdout == "4 teams: 4 in step.\n"
    Path("teams/.headcoach-sync.json").unlink()
    assert sync().stdout == "4 teams: 4 in step.\n"


def test_folders_go_with_drawers(run, sync):
    for year, prefix in (("1972", "Mc"), ("1985", "De")):
        write(f"teams/{year}/49ers.team", own_team("49ERS", prefix))
    run("disk", "pack", "teams", "--dir", "Teams", "-o", "play.adf")
    write("teams/1989/49ers.team", own_team("49ERS", "La"))
    save_on_disk("Teams/1985/bears.team", PLAIN)
    sync()
    assert "LaColby" in on_disk("Teams/1989/49ers.team")
    assert Path("teams/1985/bears.team").read_text() == PLAIN


@pytest.mark.parametrize("kind", ["rdb", "folder"])
def test_hard_drives_are_synced_alike(run, kind):
    drive = hard_drive("rdb")
    if kind == "folder":
        run("disk", "extract", drive, "-o", drive := "DH0")
    write(HOME, MINE)
    run("disk", "sync", drive, "teams")
    there = f"{drive}{'/' if kind == 'folder' else ':'}DH1/Games/HeadCoach/Data/MINE"
    run("set", there, "PU", "average=33.3")
    edit_at_home("20.2", "22.2")
    run("disk", "sync", drive, "teams")
    assert run("diff", HOME, there).stdout == ""
    assert "33.3" in HOME.read_text()
    HOME.unlink()
    run("disk", "sync", drive, "teams", "--delete")
    run("check", there, status=2)


@in_step
def test_a_full_disk_still_carries_changes_and_says_what_would_fit(sync):
    edit_at_home("41.1", "45.5")
    for number in range(20):
        write(f"teams/big{number}.team", PLAIN + ("$ " + "x" * 70 + "\n") * 700)
    assert "The disk is full: 14 of 20 new teams would fit" in sync(status=1).stdout
    assert "45.5" in on_disk("Data/MINE")
    sync(*(f"big{number}" for number in range(14)))


def test_the_memory_of_format_1_is_read(sync):
    """The disk's team has a new average. Only the memory shows that, and his jersey at home."""
    fitted = swap(
        '0  "Jürgen Müller"', "7 Müller,J", "32  0  3", "32 7 3", "41.1", "33.3", text=MINE
    )
    write("play/mine.team", fitted.encode("latin-1"))
    Path("play").rename("play.adf")
    write(HOME, MINE)
    shutil.copy(CHECKOUT / "tests/disk/sync-format-1.json", "teams/.headcoach-sync.json")
    sync()
    assert HOME.read_text() == swap("41.1", "33.3", text=MINE)


@in_step
@pytest.mark.parametrize(
    ("text", "cause"), [("{", "is damaged"), ('{"format": 2}', "is from a later")]
)
def test_a_memory_that_cannot_be_read_stops_the_sync(sync, text, cause):
    write("teams/.headcoach-sync.json", text)
    assert cause in sync(status=1).stderr


@pytest.mark.slow
@needs("fs-uae", "xvfb-run")
@in_step
def test_a_file_that_an_emulated_amiga_saved_makes_the_round_trip(run, sync):
    """We have no game, so a small program saves the edited team through AmigaDOS."""
    saved = swap(
        "M?ller,J QB 3.0", "M?ller,J QB 4.2", text=as_an_editor_saves(on_disk("Data/MINE"))
    )
    write("OUT/edited", saved)
    with Path("play.adf").open("r+b") as image:
        image.write(b"DOS\0" + bytes(4))  # its boot block is nonsense, so spoil the checksum
    launch(run, "play.adf")
    edit_at_home("41.1", "45.5")
    with running_amiga("play.fs-uae", [("OUT:edited", "DF0:Data/MINE")]):
        assert "it is open in fs-uae" in sync(status=1).stderr
    assert on_disk("Data/MINE") == saved
    sync()
    assert HOME.read_text() == swap('Müller" QB 3.0', 'Müller" QB 4.2', "41.1", "45.5", text=MINE)
    with running_amiga("play.fs-uae", [("DF0:Data/MINE", "OUT:read")]) as copied:
        team = headcoach.loads(copied["read"].decode("latin-1"))
    assert (team.players[1].name, team.players[1].rank, team.punter.average) == (
        "Müller,J",
        4.2,
        45.5,
    )
