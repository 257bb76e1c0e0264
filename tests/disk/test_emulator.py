"""An emulated Amiga is the judge of what we write."""

import gzip
import zipfile
from pathlib import Path

import pytest

from tests.disk.emulator import launch, running_amiga
from tests.disk.images import (
    GAME_FILES,
    contents,
    drive_with_63_sectors,
    drive_with_large_blocks,
    foreign_disk,
    hard_drive,
    overwrite,
)
from tests.disk.raw_tracks import extended_adf, flux_image
from tests.support import CHECKOUT, PLAIN, needs, swap, write

pytestmark = needs("fs-uae", "xvfb-run")


@pytest.mark.slow
def test_an_emulated_amiga_reads_our_disks_and_what_it_saves_can_be_extracted(run):
    run("disk", "pack", "rebels", "-o", "teams.adf")
    mine = swap("Baird", "Müller")
    edited = foreign_disk(dos_type=1)
    run("disk", "rm", edited, "s/startup-sequence")
    run("disk", "add", edited, write("mine.team", mine))
    overwrite(edited, 4, bytes(4))  # its boot block is nonsense, so spoil the checksum
    run("disk", "pack", "comets", "--hd", "--dir", "Süd", "-o", "hd.adf")
    launch(run, "teams.adf", edited, "hd.adf")
    write("OUT/saved", PLAIN)
    expected = {
        "DF0:rebels.team": (CHECKOUT / "teams/rebels.team").read_bytes(),
        "DF1:Data/MINE": mine.encode("latin-1"),
        "DF1:HeadCoach": GAME_FILES["HeadCoach"],
        "DF2:Süd/comets.team": (CHECKOUT / "teams/comets.team").read_bytes(),
    }
    copies = [(source, f"OUT:{number}") for number, source in enumerate(expected)]

    copies.append(("OUT:saved", "DF0:saved.team"))
    with running_amiga("teams.fs-uae", copies) as copied:
        assert "it is open in fs-uae" in run("disk", "add", edited, "comets", status=1).stderr
    assert [copied.get(str(number)) for number in range(len(expected))] == list(expected.values())
    assert contents("teams.adf")["saved.team"] == PLAIN.encode()
    run("check", "teams.adf:saved.team")
    assert "has changed" in run("disk", "pack", "rebels", "-o", "teams.adf", status=1).stderr


@pytest.mark.slow
def test_every_kind_of_disk_is_read_and_keeps_a_save_until_the_next_launch(run):
    disks = []
    for name in ("comets", "herons", "otters", "pilots"):
        run("disk", "pack", name, "--volume", name, "-o", f"{name}.adf")
        disks.append(Path(f"{name}.adf").read_bytes())
    write("game.scp", flux_image(disks[0]))
    write("Disk.1", extended_adf(disks[1]))
    with zipfile.ZipFile("game.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("game.adf", disks[2])
    write("game.adz", gzip.compress(disks[3]))
    drives = [hard_drive("ofs"), hard_drive("rdb", "rdb.hdf"), write("Folder/x", "no team").parent]
    for drive in drives:
        run("disk", "add", drive, "rebels")
    games = [f"--game={name}" for name in ("game.scp", "Disk.1", "game.zip", "game.adz")]
    launch(run, *drives, *games, "--model=A500")
    # The Amiga numbers a partition anew if an earlier drive has taken its name.
    teams = [
        "DH0:Games/HeadCoach/Data/REBELS",
        "DH1:Games/HeadCoach/Data/REBELS",
        "Folder:rebels.team",
    ]
    saves = [
        f"{name}:saved.team" for name in ("DF0", "DF1", "DF2", "DH0", "System", "Folder", "DF3")
    ]
    write("OUT/saved", PLAIN)

    with running_amiga("work.fs-uae", [("OUT:saved", save) for save in saves]):
        assert "it is open in fs-uae" in run("disk", "add", drives[0], "comets", status=1).stderr
    launch(run, *drives, *games, "--model=A500")
    copies = [(source, f"OUT:{number}") for number, source in enumerate(teams + saves)]
    with running_amiga("work.fs-uae", copies) as copied:
        found = {source: copied.get(target.removeprefix("OUT:")) for source, target in copies}
    rebels = (CHECKOUT / "teams/rebels.team").read_bytes()
    assert found == dict.fromkeys(teams, rebels) | dict.fromkeys(saves, PLAIN.encode())
    for drive in drives[:2]:
        run("disk", "verify", drive)


@pytest.mark.slow
def test_drives_of_any_geometry_and_names_with_a_percent_sign_are_read(run):
    drives = [
        drive_with_large_blocks(),
        drive_with_63_sectors(),
        hard_drive("ofs"),
        write("Folder/Games/HeadCoach/Data/BEARS", GAME_FILES["Data/BEARS"]).parents[3],
        hard_drive("rdb", "rdb.hdf"),
    ]
    for drive in drives:
        run("disk", "add", drive, write("100%41.team"))
    launch(run, *drives)
    names = ("DH0", "DH1", "DH2", "Folder")
    copies = [(f"{name}:Games/HeadCoach/Data/100%41", f"OUT:{name}") for name in names]
    copies += [("System:Prefs/notes", "OUT:notes")]
    copies += [("OUT:DH0", f"{name}:saved") for name in names[:2]]
    with running_amiga("large.fs-uae", copies) as copied:
        assert [copied.get(name) for name in (*names, "notes")] == [PLAIN.encode()] * 4 + [b"hello"]
    for drive in drives[:2]:
        run("disk", "verify", drive)
        assert contents(drive)["saved"] == PLAIN.encode()
