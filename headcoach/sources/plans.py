"""Finding a game plan by its path, or by a shipped plan's name."""

import os
from pathlib import Path

from headcoach.plan.language import parse_plan
from headcoach.plan.syntax.script import Script
from headcoach.text.errors import OpenError
from headcoach.text.limits import MAX_BYTES
from headcoach.text.reading import read_at_most
from headcoach.text.shipped import shipped_folder
from headcoach.text.source import Source
from headcoach.text.wording import listed


def shipped_plans() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped_folder("plans").glob("*.plan"))}


def find_plan(address: str | os.PathLike[str]) -> Script:
    name, shipped = os.fspath(address), shipped_plans()
    if name.lower() in shipped and not Path(name).is_file():
        return parse_plan(Source.from_bytes(name, shipped[name.lower()].read_bytes()))
    if not os.path.lexists(name):
        raise OpenError(
            f"{name}: there is no such file, and the shipped plans are {listed(shipped)}"
        )
    return parse_plan(Source.from_bytes(name, read_at_most(Path(name), MAX_BYTES)))
