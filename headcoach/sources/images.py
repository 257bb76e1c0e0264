"""Team files inside a disk image."""

from collections.abc import Callable, Iterator
from pathlib import Path

from headcoach.disk.editing import Image
from headcoach.disk.names import split_path
from headcoach.disk.teams import team_entries
from headcoach.disk.volume import Entry
from headcoach.sources.team_file import TeamFile
from headcoach.text.errors import HeadcoachError, OpenError


def teams_in_image(
    path: Path, inner: str, on_error: Callable[[HeadcoachError], None]
) -> Iterator[TeamFile]:
    """The file at `inner`, or the teams under it if it is a drawer or the whole disk."""
    image = Image.open(path)
    wanted = split_path(inner)
    found = image.volume.find(wanted)
    if wanted and found is None:
        raise OpenError(f"{path}:{inner}: there is no such file; `disk ls` lists what there is")
    if found and found.kind == "link":
        raise OpenError(f"{path}:{found.name}: this is a link; name the file itself")
    if found and found.kind == "file":
        entries = [found]
    else:
        entries = team_entries(image.volume, found.path if found else ())
        if image.volume.may_hide_files:
            on_error(HeadcoachError(f"{path}: the disk is damaged: {image.volume.damage[0]}"))
    for entry in entries:
        if entry.data is None:
            message = "the file is damaged; `disk verify` says how"
            on_error(HeadcoachError(f"{_address(image, entry)}: {message}"))
        else:
            yield TeamFile(
                _address(image, entry), entry.data, entry.path[-1], within=(image, entry)
            )


def _address(image: Image, entry: Entry) -> str:
    return f"{image.path}:{entry.name}"
