"""Which file `disk add` takes for an earlier version of a team."""

import re
from pathlib import Path

import pytest

from tests.disk.images import contents, files_under, foreign_disk, hard_drive
from tests.support import PLAIN, swap, write

OF_1972 = swap("RIVER KINGS", "BEARS").encode()
OF_1994 = re.sub(rb"[a-z],", b"x,", OF_1972)
"""The same club, with other players."""
CHANGED = OF_1972.replace(b"Baird,M QB 3.0", b"Baird,M QB 4.0")
OTHERS = {"Teams/lions.team": PLAIN.encode(), "Teams/rams.team": PLAIN.encode()}


@pytest.fixture(params=["floppy", "folder"])
def disk_with(request):
    def make(files):
        if request.param == "floppy":
            return foreign_disk(files)
        for name, data in files.items():
            write(f"DH0/{name}", data)
        return Path("DH0")

    return make


def files_on(disk):
    files = files_under(disk) if disk.is_dir() else contents(disk)
    return {name: data for name, data in files.items() if not name.endswith(".bak")}


@pytest.mark.parametrize("new", [OF_1972, CHANGED], ids=["the same", "changed"])
def test_a_team_replaces_its_own_version_and_not_its_namesake(run, disk_with, new):
    before = OTHERS | {"bears.team": OF_1972, "Teams/bears.team": OF_1994}
    run("disk", "add", disk := disk_with(before), write("bears.team", new))
    assert files_on(disk) == before | {"bears.team": new}


def test_another_era_of_a_club_is_refused_with_the_choices(run, disk_with):
    before = OTHERS | {"Teams/bears.team": OF_1972}
    adding = ("disk", "add", disk := disk_with(before), "rebels", write("bears.team", OF_1994))
    error = run(*adding, status=1).stderr
    assert all(words in error for words in ("Teams/bears.team is another team", "--dir", "--force"))
    assert files_on(disk) == before
    run(*adding, "--dir", "1994")
    assert files_on(disk).items() > (before | {"1994/bears.team": OF_1994}).items()


def test_a_namesake_in_another_drawer_is_left_alone(run, disk_with):
    before = OTHERS | {"1972/bears.team": OF_1972}
    run("disk", "add", disk := disk_with(before), write("bears.team", OF_1994))
    assert files_on(disk) == before | {"Teams/bears.team": OF_1994}


def test_one_clear_version_is_replaced_in_whichever_drawer_it_is(run):
    before = OTHERS | {"Own/bears.team": OF_1972}
    run("disk", "add", disk := foreign_disk(before), write("bears.team", CHANGED))
    assert contents(disk) == before | {"Own/bears.team": CHANGED}


def test_two_versions_are_not_guessed_between(run):
    before = OTHERS | {"A/bears.team": OF_1972, "B/bears.team": OF_1972}
    adding = ("disk", "add", disk := foreign_disk(before), write("bears.team", CHANGED))
    assert "--dir: A or B" in run(*adding, status=1).stderr
    run(*adding, "--dir", "B")
    assert contents(disk) == before | {"B/bears.team": CHANGED}


def test_a_drawer_that_is_named_is_the_only_one_searched(run):
    image = hard_drive()
    run("disk", "add", image, write("mine.team"))
    run("disk", "add", image, "mine.team", "--dir", "Spare")
    assert {"Games/HeadCoach/Data/MINE", "Spare/mine"} < contents(image).keys()


def test_a_team_goes_to_the_drawer_whose_teams_were_all_removed(run):
    image = foreign_disk()
    run("disk", "rm", image, "Data/BEARS")
    assert run("disk", "add", image, "rebels").stdout == "Added game.adf:Data/REBELS\n"
