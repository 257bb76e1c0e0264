"""The ways to name a team: a path, `-`, `IMAGE:PATH`, or a shipped team's name."""

import os
import re
from pathlib import Path

from headcoach.disk.formats import looks_like_image
from headcoach.text.shipped import shipped_folder

STANDARD_INPUT = "-"

_IMAGE_NAME = re.compile(r".*\.(adf|adz|adf\.gz|hdf)", re.IGNORECASE | re.DOTALL)


def split_image(address: str) -> tuple[Path, str] | None:
    """The image and the path within it, which is empty for the whole image.

    An image is known by its content, or else by its suffix, so that a bad one is called bad.
    """
    if os.path.isdir(address):  # noqa: PTH112 (this one never raises)
        return None
    colons = (
        [] if os.path.lexists(address) else [each.start() for each in re.finditer(":", address)]
    )
    for end in (*colons, len(address)):
        if _IMAGE_NAME.fullmatch(address[:end]) or looks_like_image(Path(address[:end])):
            return Path(address[:end]), address[end + 1 :]
    return None


def host_file(address: str) -> Path | None:
    """The file that saving a team at this address would replace, if there is one."""
    path = split[0] if (split := split_image(address)) else Path(address)
    return path if address != STANDARD_INPUT and os.path.isfile(path) else None  # noqa: PTH113


def shipped_teams() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped_folder("teams").glob("*.team"))}
