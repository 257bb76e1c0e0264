import gzip
import os
import re
import zipfile
from pathlib import Path

import pytest

from tests.disk.emulator import launch
from tests.disk.images import (
    drive_with_63_sectors,
    drive_with_large_blocks,
    files_under,
    foreign_disk,
    hard_drive,
    overwrite,
)
from tests.support import PLAIN, write


@pytest.fixture(autouse=True)
def teams(run, scratch_folder):
    run("disk", "pack", "rebels", "-o", "teams.adf")


def test_the_game_runs_from_copies_and_our_image_is_written_to(run):
    games = ("--game", foreign_disk(), "--game", foreign_disk({}, name="two.adf", hd=True))
    config = launch(run, "teams.adf", *games, "--model", "a1200", "--kickstart", write("kick.rom"))
    drives = [Path(config[f"floppy_drive_{number}"]) for number in range(3)]
    assert [each.read_bytes() for each in drives] == [
        Path(name).read_bytes() for name in ("game.adf", "teams.adf", "two.adf")
    ]
    assert [each.parent == Path.cwd() for each in drives] == [False, True, False]
    assert (config["amiga_model"], config["writable_floppy_images"]) == ("A1200", "1")
    assert [key for key in config if key.startswith("uae_")] == ["uae_floppy2type"]
    assert config["kickstart_file"] == str(Path("kick.rom").absolute())


def test_what_was_saved_on_a_game_disk_is_there_next_time(run):
    copy = Path(launch(run, "teams.adf", "--game", foreign_disk())["floppy_drive_0"])
    overwrite(copy, 5000, b"saved")
    assert launch(run, "teams.adf", "--game", "game.adf")["floppy_drive_0"] == str(copy)
    run("disk", "add", "game.adf", "otters")
    assert launch(run, "teams.adf", "--game", "game.adf")["floppy_drive_0"] != str(copy)
    assert b"saved" in copy.read_bytes()


def test_an_old_overlay_is_neither_used_nor_lost(run):
    config = launch(run, "teams.adf")
    overlay = write(Path(config["state_dir"], "teams.sdf"), "old")
    assert config["amiga_model"] == "A500"
    assert launch(run, "teams.adf")["state_dir"] != config["state_dir"]
    assert overlay.exists()


def test_the_users_own_image_is_backed_up_and_a_compressed_one_is_unpacked(run):
    image = foreign_disk()
    run("disk", "add", image, "rebels")
    config = launch(run, image, write("x.adz", gzip.compress(image.read_bytes())))
    assert (
        Path("game.adf.2.bak").read_bytes()
        == Path(config["floppy_drive_1"]).read_bytes()
        == image.read_bytes()
    )


def test_a_configuration_that_the_user_changed_is_kept(run):
    launch(run, "teams.adf")
    write("teams.fs-uae", Path("teams.fs-uae").read_text() + "fullscreen = 1\n")
    assert "--force" in run("disk", "launch", "teams.adf", "--config-only", status=1).stderr


@pytest.mark.skipif(os.name != "posix", reason="needs a newline in a file name")
def test_a_name_cannot_add_a_line_to_the_configuration(run):
    rom = write("kick\nhard_drive_0 = x")
    assert "cannot hold" in run("disk", "launch", "teams.adf", "--kickstart", rom, status=1).stderr


def test_a_missing_emulator_is_explained(run, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda _: None)
    monkeypatch.delenv("LOCALAPPDATA", raising=False)
    assert "apt install fs-uae" in run("disk", "launch", "teams.adf", status=1).stderr
    assert Path("teams.fs-uae").exists()


@pytest.mark.skipif(os.name != "posix", reason="needs a script that can be run")
@pytest.mark.parametrize(
    ("options", "arguments"),
    [
        ((), "{}/teams.fs-uae"),
        (("--emulator", "other/emulator"), "{}/teams.fs-uae"),
        (("--emulator", "other/emulator", "-o", "x.uae"), "-f {}/x.uae"),
    ],
    ids=["where the Windows installer puts it", "named", "WinUAE"],
)
def test_the_emulator_is_found_and_given_the_configuration(run, monkeypatch, options, arguments):
    program = "other/emulator" if options else "local/fs-uae/FS-UAE/Windows/x86-64/fs-uae.exe"
    write(program, '#!/bin/sh\necho "$@" > arguments\n').chmod(0o755)
    monkeypatch.setattr("headcoach.disk.emulators._MAC_PROGRAM", "nowhere")
    run("disk", "launch", "teams.adf", *options, env={"PATH": "", "LOCALAPPDATA": "local"})
    assert Path("arguments").read_text().strip() == arguments.format(Path.cwd())


def test_an_emulator_that_is_not_there_is_named(run):
    assert "nowhere" in run("disk", "launch", "teams.adf", "--emulator", "nowhere", status=2).stderr


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"DMS!" + bytes(99), "xdms u"),
        (b"\x20\x55-lh5-" + bytes(99), "LHA archive; unpack it"),
        (b"HXCPICFE" + bytes(99), "gw convert"),
        (b"PK\x03\x04" + bytes(99), "unzip it"),
        (b"a letter", "no disk image"),
    ],
    ids=["dms", "lha", "hfe", "broken zip", "text"],
)
def test_a_game_disk_that_would_lose_its_saves_is_refused_with_the_way_out(run, data, words):
    arguments = ("teams.adf", "--game", write("game", data), "--config-only")
    assert words in run("disk", "launch", *arguments, status=1).stderr
    assert files_under(".").keys() == {"teams.adf", "game"}


def test_each_disk_in_a_zip_runs_unpacked(run):
    disks = {"b.adf": foreign_disk({}).read_bytes(), "a.ADF": foreign_disk().read_bytes()}
    with zipfile.ZipFile("game.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (disks | {"readme": b"hello"}).items():
            archive.writestr(name, data)
    config = launch(run, "teams.adf", "--game", "game.zip")
    first, second = (Path(config[f"floppy_drive_{number}"]).read_bytes() for number in (0, 2))
    assert (first, second) == (disks["a.ADF"], disks["b.adf"])


def test_the_overlay_of_an_ipf_is_used_again_even_when_the_state_folder_changes(run):
    arguments = ("teams.adf", "--game", write("game.ipf", b"CAPS" + bytes(99)))
    config = launch(run, *arguments)
    overlay = write(Path(config["state_dir"], f"{Path(config['floppy_drive_0']).stem}.sdf"), "save")
    assert launch(run, *arguments)["state_dir"] == config["state_dir"]
    write(overlay.with_name("teams.sdf"), "stale")
    assert files_under(launch(run, *arguments)["state_dir"]) == {overlay.name: b"save"}
    assert "write-protect" in run("disk", "launch", *arguments, "-o", "x.uae", status=1).stderr


def test_a_new_copy_says_where_the_old_saves_are(run):
    old = Path(launch(run, "teams.adf", "--game", foreign_disk())["floppy_drive_0"])
    run("disk", "add", "game.adf", "otters")
    messages = run("disk", "launch", "teams.adf", "--game", "game.adf", "--config-only").stderr
    assert f"What you saved before is in {old.relative_to(Path.cwd())}" in messages


def test_hard_drives_are_mounted_and_backed_up_whenever_they_have_changed(run):
    drives = [hard_drive(), hard_drive("rdb", "rdb.hdf"), write("pfs.hdf", b"PFS\1" + bytes(9999))]
    folder = write("Games (new)/x").parent
    for _ in range(3):
        config = launch(run, *drives, folder, "teams.adf")
        overwrite(drives[0], 5000, b"saved")
    mounted = [config[f"hard_drive_{number}"] for number in range(4)]
    assert mounted == [str(each.absolute()) for each in (*drives, folder)]
    assert (config["amiga_model"], config["hard_drive_1_type"]) == ("A1200", "rdb")
    backups = {path.name for path in Path().glob("*.bak")}
    assert backups == {"work.hdf.2.bak", *(f"{each}.1.bak" for each in drives)}
    assert Path("work.hdf.2.bak").read_bytes() == drives[0].read_bytes()


def test_saves_on_a_copy_and_teams_in_a_folder_are_kept_before_each_launch(run):
    arguments = (write("DH0/Teams/mine").parent.parent, "--game", foreign_disk())
    copy = Path(launch(run, *arguments)["floppy_drive_0"])
    assert list(Path().rglob("*.bak")) == []
    overwrite(copy, 5000, b"saved")
    remarks = run("disk", "launch", *arguments, "--config-only").stderr
    assert Path(f"{copy}.1.bak").read_bytes() == copy.read_bytes()
    (archive,) = Path().rglob("*.zip")
    assert zipfile.Path(archive, "Teams/mine").read_text() == PLAIN
    assert all(name in remarks for name in (f"{copy.name}.1.bak", archive.name))


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes")
def test_the_copy_of_a_private_disk_is_private(run):
    foreign_disk().chmod(0o600)
    copy = Path(launch(run, "teams.adf", "--game", "game.adf")["floppy_drive_0"])
    assert copy.stat().st_mode & 0o777 == 0o600


def test_a_drive_gets_the_geometry_that_it_was_formatted_with(run):
    drives = (drive_with_large_blocks(), drive_with_63_sectors(), hard_drive())
    for config in ("x.uae", "x.fs-uae"):
        run("disk", "launch", *drives, "-o", config, "--config-only")
        shapes = re.findall(r"hardfile2.*\.hdf,(.*),0,,", Path(config).read_text("utf-8"))
        assert shapes == ["32,1,2,1024", "63,4,2,512", "32,1,2,512"]


def test_only_a_disk_that_cannot_boot_is_said_not_to(run):
    def remarks(*images):
        return run("disk", "launch", *images, "--config-only").stderr

    game = foreign_disk()
    assert "boot" not in remarks(game) + remarks("teams.adf", "--game", game)
    assert "teams.adf does not boot by itself" in remarks("teams.adf")
    assert "name game.adf first" in remarks("teams.adf", game)


def test_a_configuration_for_winuae_and_amiberry(run):
    run("disk", "pack", "comets", "--hd", "-o", "süd.adf")
    disks = (
        "teams.adf",
        "süd.adf",
        hard_drive(),
        hard_drive("rdb", "a,b.hdf"),
        write("G/x").parent,
    )
    options = ("--model", "A4000/040", "--kickstart", write("kick.rom"), "-o", "x.uae")
    for _ in range(2):
        assert "WinUAE or Amiberry" in run("disk", "launch", *disks, *options).stderr
    text = Path("x.uae").read_text("utf-8").replace(f"{Path.cwd()}{os.sep}", "")
    assert [line for line in text.splitlines() if "=" in line][4:] == [
        "quickstart=A4000,0",
        "kickstart_rom_file=kick.rom",
        "nr_floppies=2",
        "floppy0=teams.adf",
        "floppy0type=0",
        "diskimage0=teams.adf",
        "floppy1.utf8=süd.adf",
        "floppy1type=1",
        "diskimage1.utf8=süd.adf",
        "hardfile2=rw,DH0:work.hdf,32,1,2,512,0,,uae0",
        'hardfile2=rw,DH1:"a,b.hdf",0,0,0,512,0,,uae1',
        "filesystem2=rw,DH2:G:G,0",
    ]
    assert "cannot hold" in run("disk", "launch", "a,b.hdf", "--config-only", status=1).stderr
