"""Copying a disk's files into a folder, and nowhere else, whatever their names."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from headcoach.disk.dates import to_datetime
from headcoach.disk.names import AmigaPath
from headcoach.disk.volume import Entry, Listing
from headcoach.text.errors import HeadcoachError, open_error
from headcoach.text.files import atomic_file, refuse_to_replace, refuse_unwritable

_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f]|[. ]$')
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|COM[0-9¹²³]|LPT[0-9¹²³]|CONIN\$|CONOUT\$) *(\.|$)", re.I)


class Extracted(NamedTuple):
    entry: Entry
    path: Path
    renamed: bool


def host_name(name: str) -> str:
    """A name that Windows allows, and so every other system too."""
    safe = _FORBIDDEN.sub("_", name)
    return f"_{safe}" if not safe or _DEVICE.match(safe) else safe


def extract(image: Listing, folder: Path, *, force: bool) -> list[Extracted]:
    """Write every drawer and every file that can be read. A refusal comes before any write."""
    plan = list(host_paths(image, folder))
    for entry, path, _ in plan:
        _refuse_obstacle(entry, path, force=force)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for entry, path, _ in plan:
            if entry.pieces is None:
                path.mkdir(exist_ok=True)
            else:
                with atomic_file(path) as file:
                    file.writelines(entry.pieces())
                _keep_date(entry, path)
    except OSError as error:
        raise open_error(error.filename or folder, "write", error) from error
    return plan


def host_paths(image: Listing, folder: Path) -> Iterator[Extracted]:
    """Where each drawer and each readable file goes, under a name that any system allows."""
    drawers: dict[AmigaPath, Path] = {(): folder}
    taken: set[str] = set()
    for entry in image.entries:
        if entry.kind == "link" or entry.is_lost:
            continue
        parent, name = drawers[entry.path[:-1]], host_name(entry.path[-1])
        choices = (parent / (name if n == 1 else f"{name}~{n}") for n in count(1))
        path = next(choice for choice in choices if str(choice).casefold() not in taken)
        taken.add(str(path).casefold())
        if entry.kind == "drawer":
            drawers[entry.path] = path
        yield Extracted(entry, path, path.name != entry.path[-1])


def extraction_remarks(image: Listing, written: Iterable[Extracted]) -> Iterator[str]:
    """What was renamed, and what was left out."""
    yield from (f"{entry.name} is written as {path}" for entry, path, renamed in written if renamed)
    for entry in image.entries:
        if entry.is_lost:
            yield f"{entry.name} could not be rescued"
        elif entry.kind == "link":
            yield f"{entry.name} is a link, and is left out"


def _refuse_obstacle(entry: Entry, path: Path, *, force: bool) -> None:
    if path.is_symlink():
        raise HeadcoachError(f"{path}: this link is in the way, and could lead out of the folder")
    if entry.kind == "drawer":
        if path.exists() and not path.is_dir():
            raise HeadcoachError(f"{path}: this file is in the way of a drawer")
        return
    refuse_unwritable(path)
    if not force:
        refuse_to_replace(path, unless=lambda old: old == entry.data, limit=entry.size)


def _keep_date(entry: Entry, path: Path) -> None:
    # Old disks carry dates that the host cannot hold, which is no reason to fail.
    if moment := to_datetime(entry.date):
        with suppress(OSError, OverflowError, ValueError):
            os.utime(path, (moment.timestamp(), moment.timestamp()))
