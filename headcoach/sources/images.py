"""Team files inside a disk image."""

from collections.abc import Callable, Iterator
from pathlib import Path

from headcoach.disk.image import open_image
from headcoach.disk.names import split_path
from headcoach.disk.teams import team_bytes, team_entries
from headcoach.sources.input_file import InputFile, PlaceInImage
from headcoach.text.errors import HeadcoachError, OpenError


def is_drawer(path: Path, inner: str) -> bool:
    return not split_path(inner) or open_image(path).entry_at(inner).kind == "drawer"


def teams_in_image(
    path: Path, inner: str, on_error: Callable[[HeadcoachError], None]
) -> Iterator[InputFile]:
    """The file at `inner`, or the teams under it if it is a drawer or the whole disk."""
    image = open_image(path)
    found = image.entry_at(inner) if split_path(inner) else None
    if found and found.kind == "link":
        raise OpenError(f"{path}:{found.name}: this is a link; name the file itself")
    if found and found.kind == "file":
        entries = [found]
    else:
        entries = team_entries(image, found.path if found else ())
        if image.may_hide_files:
            on_error(HeadcoachError(f"{path}: the disk is damaged: {image.damage[0]}"))
        if not found and (foreign := image.foreign_error()):
            on_error(foreign)
    for entry in entries:
        address = f"{path}:{entry.name}"
        if entry.is_lost:
            on_error(HeadcoachError(f"{address}: the file is damaged; `disk verify` says how"))
        else:
            place = PlaceInImage(path, entry.path)
            folders = entry.path[len(found.path) if found else 0 : -1]
            yield InputFile(address, team_bytes(entry), entry.path[-1], None, place, folders)
