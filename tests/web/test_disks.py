"""Disks in the built page. unadf and the command line judge what is downloaded."""

import gzip
import zipfile
from datetime import UTC
from pathlib import Path

import pytest
from playwright.sync_api import expect

from headcoach.disk.dates import to_datetime
from tests.disk.game_disk import game_disk, own_team
from tests.disk.images import (
    GAME_FILES,
    blocks_of,
    contents,
    flip_bitmap_bit,
    foreign_disk,
    open_volume,
    overwrite,
    unadf,
)
from tests.support import PLAIN, line_of, needs, swap, write

pytestmark = [pytest.mark.install, needs("chromium", "npm", "unadf")]

DOWNLOAD = "Download the disk"
_PRESS_AFTER_ADDING = """button => {
    addEventListener("drop", () => button.click(), { capture: true });
    addEventListener("click", ({ target }) => {
        if (target.textContent === "rebels.team") button.click();
    });
}"""


def test_a_new_disk_has_the_command_lines_bytes(visitor, run):
    visitor.press("Pack a new disk")
    visitor.sees("Add some teams")
    visitor.drop(mine := write("mine.team", swap("66 71 88", "66 17 88")))
    visitor.sees("mend the errors in mine.team first")
    expect(visitor.control("button", DOWNLOAD)).to_be_disabled()
    visitor.press("Edit mine.team")
    visitor.press(f"Line {line_of(PLAIN, '.LO')}")
    expect(visitor.text).to_be_focused()
    visitor.page.keyboard.type("71")
    visitor.page.go_back()
    visitor.page.go_back()
    visitor.choose_from("Add a ready-made team", "rebels.team")
    visitor.sees("REBELS")
    visitor.sees("From a disk image to an Amiga")

    write(mine, PLAIN)
    run("disk", "pack", mine, "rebels", "-o", "ours.adf")
    disk = visitor.download(DOWNLOAD)
    assert disk.read_bytes() == Path("ours.adf").read_bytes()
    assert unadf(disk)["mine.team"] == PLAIN.encode()

    visitor.enter("Volume name", "Sunday")
    visitor.enter("Download as", "sunday.adz")
    visitor.page.get_by_label("File system").select_option("FFS")
    visitor.page.get_by_label("High density").check()
    run(
        "disk",
        "pack",
        mine,
        "rebels",
        "-o",
        "ours.adz",
        "--volume",
        "Sunday",
        "--fs",
        "ffs",
        "--hd",
    )
    packed = (
        gzip.decompress(path.read_bytes())
        for path in (visitor.download(DOWNLOAD), Path("ours.adz"))
    )
    assert len(set(packed)) == 1


def test_teams_are_added_and_removed_as_on_the_command_line(visitor, run, monkeypatch):
    visitor.drop(game := foreign_disk())
    visitor.sees("OLD BOYS")
    visitor.press("Remove template.team")
    visitor.choose_from("Add a ready-made team", "rebels.team")
    visitor.sees("REBELS")
    copy = visitor.download(DOWNLOAD)
    assert copy.name == "game-new.adf"
    (added,) = set(unadf(copy)) - set(GAME_FILES)

    # A changed disk has the time of the change on it.
    moment = to_datetime(open_volume(copy).find(tuple(added.split("/"))).date)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", str(int(moment.replace(tzinfo=UTC).timestamp())))
    run("disk", "rm", game, "template.team")
    run("disk", "add", game, "rebels")
    assert copy.read_bytes() == game.read_bytes()


@pytest.mark.parametrize("way", ["open", "ready-made", "dropped"])
def test_a_download_waits_for_a_team_that_is_being_added(visitor, way):
    team = write("rebels.team", PLAIN)
    if way == "open":
        visitor.open(team)
        expect(visitor.findings).to_be_visible()
    visitor.open(foreign_disk())
    visitor.sees("OLD BOYS")
    # The download is pressed in the same event, so the checker cannot have answered yet.
    visitor.control("button", DOWNLOAD).evaluate(_PRESS_AFTER_ADDING)
    with visitor.page.expect_download() as download:
        if way == "dropped":
            visitor.drop(team)
        else:
            menu = "Add an open team" if way == "open" else "Add a ready-made team"
            visitor.choose_from(menu, team.name)
    download.value.save_as(copy := Path("copy.adf").absolute())
    (added,) = set(unadf(copy)) - set(GAME_FILES)
    assert "rebels" in added.lower()


def test_a_team_is_edited_on_a_compressed_disk_and_the_rest_stays(visitor, run):
    visitor.open(write("game.adz", gzip.compress(foreign_disk().read_bytes())))
    visitor.press("Edit Data/BEARS")
    visitor.enter("Rank of 12 Bairdson,M", "4.4")
    copy = write("copy.adf", gzip.decompress(visitor.download(DOWNLOAD).read_bytes()))
    run("disk", "verify", copy)
    files = unadf(copy)
    expected = GAME_FILES | {
        "Data/BEARS": GAME_FILES["Data/BEARS"].replace(b"son,M QB 3.0", b"son,M QB 4.4")
    }
    assert files == expected


def test_a_damaged_disk_is_explained_and_rescued_or_repaired(visitor, run):
    torn = foreign_disk(name="torn.adf")
    overwrite(torn, blocks_of(torn, "Data/BEARS")[0] * 512 + 600, b"~")
    visitor.drop(torn)
    visitor.sees("This disk is damaged")
    visitor.sees("Files that can be rescued: 4 of the 5")
    expect(visitor.control("button", DOWNLOAD)).to_be_disabled()
    with zipfile.ZipFile(visitor.download("Rescue the files")) as archive:
        rescued = {
            each.filename: archive.read(each) for each in archive.filelist if not each.is_dir()
        }
    assert rescued == {name: data for name, data in GAME_FILES.items() if name != "Data/BEARS"}
    visitor.sees("Data/BEARS could not be rescued")

    stale = foreign_disk(name="stale.adf")
    flip_bitmap_bit(stale, blocks_of(stale, "Data/BEARS")[1])
    visitor.drop(stale)
    visitor.press("Repair a copy")
    run("disk", "repair", stale, "-o", "repaired.adf")
    copy = visitor.download(DOWNLOAD)
    assert copy.read_bytes() == Path("repaired.adf").read_bytes()
    assert unadf(copy) == GAME_FILES


def test_the_files_of_a_disk_have_the_changes_on_the_screen(visitor):
    visitor.drop(foreign_disk())
    visitor.press("Edit Data/BEARS")
    visitor.enter("Rank of 12 Bairdson,M", "4.4")
    visitor.page.get_by_role("heading").get_by_role("link", name="game.adf").click()
    visitor.press("Remove template.team")
    visitor.drop(write("mine.team"))
    visitor.sees("Data/MINE")
    with zipfile.ZipFile(visitor.download("Download its files")) as archive:
        assert b"son,M QB 4.4" in archive.read("Data/BEARS")
        assert archive.read("Data/MINE") == PLAIN.encode()
        assert "template.team" not in archive.namelist()


def test_a_removed_team_leaves_its_disk_and_keeps_its_changes(visitor):
    visitor.drop(foreign_disk())
    for path in ("template.team", "Data/BEARS"):
        visitor.press(f"Edit {path}")
        if path == "Data/BEARS":
            visitor.enter("Rank of 12 Bairdson,M", "4.4")
        visitor.page.get_by_role("heading").get_by_role("link", name="game.adf").click()
        visitor.press(f"Remove {path}")
    expect(visitor.page.locator(".disk-links a")).to_have_count(1)
    expect(visitor.page.get_by_role("link", name="template.team")).to_have_count(0)
    visitor.follow("BEARS not downloaded")
    assert b"son,M QB 4.4" in visitor.download().read_bytes()


def test_a_second_version_takes_the_first_ones_name_and_place(visitor):
    visitor.drop(foreign_disk())
    visitor.sees("OLD BOYS")
    visitor.drop(write("mine.team"))
    visitor.sees("Data/MINE")
    visitor.drop(write("mine.team", better := swap("Baird,M QB 3.0", "Baird,M QB 4.0")))
    visitor.sees("is kept as mine-old.team")
    assert unadf(visitor.download(DOWNLOAD)) == GAME_FILES | {"Data/MINE": better.encode()}
    visitor.follow("mine-old.team")
    assert visitor.download().read_text() == PLAIN


def test_a_damaged_disk_takes_no_team(visitor):
    overwrite(torn := foreign_disk(), 0, b"VIRUS")
    visitor.drop(torn)
    visitor.sees("This disk is damaged")
    visitor.drop(write("mine.team"))
    visitor.sees("game.adf is damaged, so it takes no teams")
    expect(visitor.control("button", "Take off mine.team")).to_have_count(0)
    expect(visitor.control("link", "mine.team")).to_be_visible()


def test_a_team_on_a_disk_is_renamed_and_played_without_being_opened(visitor):
    visitor.open(game_disk())
    visitor.press("Rename Data/BEARS")
    visitor.enter("File name", "lions")
    expect(visitor.dialog).to_contain_text("there is a Data/LIONS already")
    visitor.dialog.get_by_label("Team name").fill("BÄREN")
    visitor.enter("File name", "BÄREN")
    visitor.sees("was BEARS")
    assert visitor.has_stored('"Data/BEARS":"BÄREN"')
    visitor.reload()
    files = contents(visitor.download(DOWNLOAD))
    assert "Data/BEARS" not in files
    assert files["Data/BÄREN"] == own_team("BEARS", "Mc").replace(b'"BEARS"', b"B\xc4REN")

    visitor.press("Play Data/LIONS")
    visitor.page.get_by_label("Visiting team").select_option(label="template.team")
    visitor.press("Play one game")
    score = visitor.page.get_by_role("heading", level=2).filter(has_text="LIONS")
    expect(score).to_contain_text("RIVER KINGS")


def test_an_added_team_is_fitted_to_the_games_own_and_has_a_card(visitor, run):
    mine = write("mine.team", swap("Baird,M", '"Christian Roland-Wallace"'))
    visitor.open(game_disk())
    visitor.sees("Data/LIONS")
    visitor.drop(mine)
    visitor.sees("becomes Roland-Wallace,C")
    run("disk", "add", "play.adf", mine, "-o", "ours.adf")
    assert contents(visitor.download(DOWNLOAD)) == contents("ours.adf")
    visitor.page.get_by_label("Fit added teams").uncheck()
    assert contents(visitor.download(DOWNLOAD))["Data/MINE"] == mine.read_bytes()

    visitor.press("Edit mine.team")
    run("show", mine, "--card", "ours.html")
    card = visitor.download("As a card to print", menu="Export")
    assert (card.name, card.read_bytes()) == ("mine-card.html", Path("ours.html").read_bytes())
