import configparser
import gzip
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from headcoach import HeadcoachError
from tests.disk.copier import copier
from tests.disk.images import GAME_FILES, contents, files_under, foreign_disk, overwrite
from tests.support import CHECKOUT, PLAIN, needs, swap, write

EMULATOR_SECONDS = 180


def launch(run, *arguments):
    result = run("disk", "launch", *arguments, "--config-only")
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(result.stdout.removeprefix("Wrote ").strip(), "utf-8")
    return parser["fs-uae"]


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
    assert "apt install fs-uae" in run("disk", "launch", "teams.adf", status=1).stderr
    assert Path("teams.fs-uae").exists()


def boot(config, copies, until):
    """Run the Amiga from our configuration, plus a hard drive that holds the copier."""
    write("OUT/copy", copier([*copies, ("OUT:S/Startup-Sequence", "OUT:done")]))
    write("OUT/S/Startup-Sequence", "OUT:copy\n")
    settings = {
        "kickstart_file": "internal",
        "hard_drive_0": Path("OUT").absolute(),
        "hard_drive_0_label": "OUT",
        "base_dir": Path("base").absolute(),
        "floppy_drive_speed": 0,
        "warp_mode": 1,
    }
    Path("base").mkdir()
    quiet = {"LIBGL_ALWAYS_SOFTWARE": "1", "ALSOFT_DRIVERS": "null", "SDL_AUDIODRIVER": "dummy"}
    command = [
        "xvfb-run",
        "-a",
        "fs-uae",
        config,
        *(f"--{key}={value}" for key, value in settings.items()),
    ]
    with Path("emulator.log").open("wb") as log:
        amiga = subprocess.Popen(
            command, env=os.environ | quiet, stdout=log, stderr=log, start_new_session=True
        )
    try:
        deadline = time.monotonic() + EMULATOR_SECONDS
        while not (Path("OUT/done").exists() and until()):
            assert amiga.poll() is None, Path("emulator.log").read_text()
            assert time.monotonic() < deadline, "the Amiga never finished"
            time.sleep(0.2)
    finally:
        os.killpg(amiga.pid, signal.SIGTERM)
        amiga.wait()
    return files_under("OUT")


@needs("fs-uae", "xvfb-run")
def test_an_emulated_amiga_reads_our_disks_and_what_it_saves_can_be_extracted(run):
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

    def has_saved():
        try:
            return contents("teams.adf").get("saved.team") == PLAIN.encode()
        except HeadcoachError:
            return False

    copied = boot("teams.fs-uae", [*copies, ("OUT:saved", "DF0:saved.team")], has_saved)
    assert [copied.get(str(number)) for number in range(len(expected))] == list(expected.values())
    run("check", "teams.adf:saved.team")
    assert "has changed" in run("disk", "pack", "rebels", "-o", "teams.adf", status=1).stderr
