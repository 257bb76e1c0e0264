"""Building a new floppy."""

from collections.abc import Sequence
from pathlib import Path

from headcoach.disk import dates, seal
from headcoach.disk.changes import NewFile, changed
from headcoach.disk.floppy import MAX_FLOPPY_BYTES
from headcoach.disk.formats import has_compressed_name
from headcoach.disk.icon import ICON_NAME, disk_icon
from headcoach.disk.image import Image, floppy_image
from headcoach.disk.names import folded, valid_name
from headcoach.disk.saving import floppy_bytes, save_as
from headcoach.disk.writer import blank_image
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import read_at_most

DEFAULT_VOLUME = "Teams"
FILESYSTEMS = ("ofs", "ffs")


def build_disk(
    name: str, files: Sequence[NewFile], volume: str, filesystem: str, hd: bool
) -> Image:
    volume = valid_name(volume, "volume name")
    if any(folded(file.path[0]) == folded(ICON_NAME) for file in files):
        raise HeadcoachError(f"{name}: {ICON_NAME} is the name of the disk's icon")
    names, contents = ["/".join(file.path) for file in files], [file.data for file in files]
    date = dates.for_contents(seal.digest([filesystem, str(hd), *names, *contents]))
    blank = floppy_image(name, blank_image(volume, date, fast=filesystem == "ffs", hd=hd))
    icon = NewFile((ICON_NAME,), disk_icon(), seal.seal_for(volume, date, files))
    return changed(blank, date, put=[*files, icon])


def save_new(path: Path, image: Image, *, force: bool) -> None:
    """Write an image over nothing, or over one that packing can make again."""
    save_as(path, image, None if force else lambda: _refuse_unless_as_packed(path, image))


def _refuse_unless_as_packed(path: Path, new: Image) -> None:
    stored = read_at_most(path, MAX_FLOPPY_BYTES) if path.is_file() else b""
    if not stored or stored == floppy_bytes(new, compressed=has_compressed_name(path)):
        return
    try:
        (old,) = floppy_image(str(path), stored).volumes
    except HeadcoachError:
        old = None
    if old is None or not seal.was_packed_by_us(old):
        raise HeadcoachError(f"{path}: the file exists already; --force replaces it")
    if not seal.is_as_packed(old):
        raise HeadcoachError(
            f"{path}: the disk has changed since it was packed."
            " `disk extract` saves what is on it, and --force replaces it"
        )
