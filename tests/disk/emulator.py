"""Running FS-UAE without a screen, from a configuration that `disk launch` wrote."""

import configparser
import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.disk.copier import copier
from tests.disk.images import files_under
from tests.support import write

EMULATOR_SECONDS = 60


def launch(run, *arguments):
    result = run("disk", "launch", *arguments, "--config-only")
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    parser.read(result.stdout.removeprefix("Wrote ").strip(), "utf-8")
    return parser["fs-uae"]


@contextmanager
def running_amiga(config, copies):
    """Run the Amiga from our configuration, plus a hard drive that holds the copier.

    Gives the files on that drive once the copies are made, while the emulator still runs.
    """
    Path("OUT/done").unlink(missing_ok=True)
    write("OUT/copy", copier([*copies, ("OUT:S/Startup-Sequence", "OUT:done")]))
    write("OUT/S/Startup-Sequence", "OUT:copy\n")
    settings = {
        "kickstart_file": "internal",
        "hard_drive_9": Path("OUT").absolute(),
        "hard_drive_9_label": "OUT",
        "hard_drive_9_priority": 20,
        "base_dir": Path("base").absolute(),
        "floppy_drive_speed": 0,
        "warp_mode": 1,
    }
    Path("base").mkdir(exist_ok=True)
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
        while not Path("OUT/done").exists():
            assert amiga.poll() is None, Path("emulator.log").read_text()
            assert time.monotonic() < deadline, "the Amiga never finished"
            time.sleep(0.2)
        yield files_under("OUT")
    finally:
        # FS-UAE buffers what it writes to an image, so it must end before its screen does.
        for child in psutil.Process(amiga.pid).children(recursive=True):
            if child.name() == "fs-uae":
                child.terminate()
        try:
            amiga.wait(EMULATOR_SECONDS)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(amiga.pid, signal.SIGKILL)
