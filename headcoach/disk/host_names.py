"""What an Amiga's files are called on this computer, where other names are forbidden."""

import re
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from headcoach.disk.names import AmigaPath
from headcoach.disk.volume import Entry, Listing

_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f]|[. ]$')
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|COM[0-9¹²³]|LPT[0-9¹²³]|CONIN\$|CONOUT\$) *(\.|$)", re.I)
_ESCAPED_BY_FS_UAE = re.compile(
    r"""[%\\*?"/|<>\x00-\x1f] | [. ]$ | (?<=\.uae)m$
    | (?<=^AU)X(?=\.|$) | (?<=^CO)N(?=\.|$) | (?<=^PR)N(?=\.|$) | (?<=^NU)L(?=\.|$)
    | (?<=^LP)T(?=[0-9](\.|$)) | (?<=^CO)M(?=[0-9](\.|$))""",
    re.IGNORECASE | re.VERBOSE,
)


class Extracted(NamedTuple):
    entry: Entry
    path: Path
    renamed: bool


def host_name(name: str) -> str:
    """A name that Windows allows, and so every other system too."""
    safe = _FORBIDDEN.sub("_", name)
    return f"_{safe}" if not safe or _DEVICE.match(safe) else safe


def mounted_name(name: str) -> str:
    """The name under which FS-UAE looks for this file in a folder: `100%` is `100%25`."""
    return _ESCAPED_BY_FS_UAE.sub(lambda match: f"%{ord(match[0]):02x}", name)


def name_when_mounted(host: str) -> str | None:
    """The name by which FS-UAE opens a folder's file, if any name leads to it."""
    name = unquote(host, "latin-1")
    return name if mounted_name(name).lower() == host.lower() else None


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
