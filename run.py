"""Run a command from this checkout, setting up whatever it needs first.

    python run.py headcoach check teams
    python run.py pytest

The first run makes `.venv` and installs the project there. Later runs start at once.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent
VENV = CHECKOUT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)


def install(extras: str) -> None:
    """Install the project, unless this very pyproject.toml is installed already."""
    wanted = os.fsencode(CHECKOUT) + (CHECKOUT / "pyproject.toml").read_bytes()
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up {VENV} ...", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", VENV], check=True, stdout=sys.stderr)
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "--editable"]
    subprocess.run([*pip, f".{extras}"], check=True, cwd=CHECKOUT, stdout=sys.stderr)
    stamp.write_bytes(wanted)


def main(command: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("headcoach needs Python 3.11 or later.")
    if not command:
        sys.exit(__doc__)
    try:
        install("" if command[0] == "headcoach" else "[dev]")
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed; the lines above say why.")
    program = shutil.which(command[0], path=PROGRAMS)
    if program is None:
        sys.exit(f"There is no {command[0]} in {PROGRAMS}.\n\n{__doc__}")
    try:
        return subprocess.call([program, *command[1:]])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
