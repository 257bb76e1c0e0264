"""Building a new floppy."""

from collections.abc import Sequence

from headcoach.disk import dates, seal
from headcoach.disk.changes import NewFile, NoRoomError, all_written, changed
from headcoach.disk.icon import ICON_NAME, disk_icon
from headcoach.disk.image import Image, floppy_image
from headcoach.disk.names import folded, valid_name
from headcoach.disk.writer import blank_image
from headcoach.text.advice import advice
from headcoach.text.errors import HeadcoachError

DEFAULT_VOLUME = "Teams"
FILESYSTEMS = ("ofs", "ffs")


def build_disk(
    name: str, files: Sequence[NewFile], volume: str, filesystem: str, hd: bool
) -> Image:
    try:
        return all_written(files, lambda some: _built(name, some, volume, filesystem, hd))
    except NoRoomError as error:
        if hd:
            raise
        more_room = f"{advice('--hd')} doubles the room, for an Amiga with an HD drive"
        raise NoRoomError(f"{error}. {more_room}") from None


def _built(name: str, files: Sequence[NewFile], volume: str, filesystem: str, hd: bool) -> Image:
    volume = valid_name(volume, "volume name")
    if any(folded(file.path[0]) == folded(ICON_NAME) for file in files):
        raise HeadcoachError(f"{name}: {ICON_NAME} is the name of the disk's icon")
    names, contents = ["/".join(file.path) for file in files], [file.data for file in files]
    date = dates.for_contents(seal.digest([filesystem, str(hd), *names, *contents]))
    blank = floppy_image(name, blank_image(volume, date, fast=filesystem == "ffs", hd=hd))
    icon = NewFile((ICON_NAME,), disk_icon(), seal.seal_for(volume, date, files))
    return changed(blank, date, put=[*files, icon])
