"""The ways to name a team: a path, `-`, `IMAGE.adf:PATH`, or a shipped team's name."""

import os
import re
from pathlib import Path

from headcoach.text.shipped import shipped_folder

STANDARD_INPUT = "-"

_IMAGE_SUFFIX = r"\.(?:adf|adz|adf\.gz)"
_INSIDE_IMAGE = re.compile(rf"(.*?{_IMAGE_SUFFIX})(?::(.*))?", re.IGNORECASE | re.DOTALL)


def split_image(address: str) -> tuple[Path, str] | None:
    """The image and the path within it, which is empty for the whole image."""
    match = _INSIDE_IMAGE.fullmatch(address)
    if match is None or os.path.isdir(address):  # noqa: PTH112 (this one never raises)
        return None
    names_a_file = match[2] is not None and os.path.lexists(address)
    return None if names_a_file else (Path(match[1]), match[2] or "")


def shipped_teams() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped_folder("teams").glob("*.team"))}
