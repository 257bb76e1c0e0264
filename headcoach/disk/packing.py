"""Building a new disk."""

from collections.abc import Sequence
from pathlib import Path

from headcoach.disk import dates, seal
from headcoach.disk.changes import NewFile, changed
from headcoach.disk.dump import Dump, has_compressed_name, read_image_file, stored_form, unpack
from headcoach.disk.icon import ICON_NAME, disk_icon
from headcoach.disk.names import same_path, valid_name
from headcoach.disk.scan import scan
from headcoach.disk.volume import Volume
from headcoach.disk.writer import blank_image
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import write_atomically

DEFAULT_VOLUME = "Teams"
FILESYSTEMS = ("ofs", "ffs")


def build_disk(
    name: str, files: Sequence[NewFile], volume: str, filesystem: str, hd: bool
) -> Volume:
    volume = valid_name(volume, "volume name")
    if any(same_path(file.path[:1], (ICON_NAME,)) for file in files):
        raise HeadcoachError(f"{name}: {ICON_NAME} is the name of the disk's icon")
    names, contents = ["/".join(file.path) for file in files], [file.data for file in files]
    date = dates.for_contents(seal.digest([filesystem, str(hd), *names, *contents]))
    blank = scan(Dump(name, blank_image(volume, date, fast=filesystem == "ffs", hd=hd)))
    icon = NewFile((ICON_NAME,), disk_icon(), seal.seal_for(volume, date, files))
    return changed(blank, date, put=[*files, icon])


def save_new(path: Path, volume: Volume, *, force: bool) -> None:
    """Write an image over nothing, or over one that packing can make again."""
    stored = stored_form(volume.dump.data, compressed=has_compressed_name(path))
    if path.is_file() and not force and (old := read_image_file(path)) not in (stored, b""):
        _refuse_unless_as_packed(path, old)
    write_atomically(path, stored)


def _refuse_unless_as_packed(path: Path, stored: bytes) -> None:
    try:
        old = scan(unpack(str(path), stored))
    except HeadcoachError:
        old = None
    if old is None or not seal.was_packed_by_us(old):
        raise HeadcoachError(f"{path}: the file exists already; --force replaces it")
    if not seal.is_as_packed(old):
        raise HeadcoachError(
            f"{path}: the disk has changed since it was packed."
            " `disk extract` saves what is on it, and --force replaces it"
        )
