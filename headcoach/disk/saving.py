"""Writing an image to a file, which may replace the user's only copy of a disk."""

from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from headcoach.disk import seal
from headcoach.disk.device import FileStorage, chunks
from headcoach.disk.floppy import MAX_FLOPPY_BYTES
from headcoach.disk.formats import has_compressed_name, is_compressed, refuse_misleading_name
from headcoach.disk.image import Image, floppy_image, open_image
from headcoach.disk.image_file import floppy_bytes, write_changed_blocks
from headcoach.disk.placement import has_a_version_of
from headcoach.disk.scan import name_and_date
from headcoach.text.atomic import refuse_unwritable
from headcoach.text.backups import last_backup, write_sparsely
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import atomic_file, refuse_other_contents, refuse_unless_marked
from headcoach.text.locking import locked, refuse_if_in_use
from headcoach.text.reading import read_at_most


def save_in_place(old: Image, new: Image) -> None:
    """Replace the file that `old` was read from.

    Adding a file loses nothing, so that needs a backup only if the disk has none yet.
    """

    def refuse_if_unsafe() -> None:
        refuse_if_in_use(old.path)
        old.refuse_if_changed()

    refuse_unwritable(old.path)
    with locked(old.path):
        keep_old = not (set(old.entries) <= set(new.entries) and _has_backup(old))
        with atomic_file(old.path, refuse_if_unsafe, keep_old=keep_old) as file:
            _write(new, file, compressed=is_compressed(old.stored or b""))


def save_copy(path: Path, image: Image, *, force: bool) -> None:
    """Write a changed copy, which replaces a different file only by force."""
    compressed = has_compressed_name(path)

    def refuse_if_unsafe() -> None:
        if not force and image.is_floppy:
            refuse_other_contents(path, floppy_bytes(image, compressed=compressed))
        elif not force:
            refuse_unless_marked(path)
        refuse_if_in_use(path)

    refuse_misleading_name(path, is_floppy=image.is_floppy)
    with atomic_file(path, refuse_if_unsafe, copy_of=image.path) as file:
        _write(image, file, compressed=compressed)


def save_new(path: Path, image: Image, *, force: bool) -> None:
    """Write a packed floppy. Without `force`, it replaces only one that is as it was packed.

    That one needs no backup, if the new disk has a version of each of its teams.
    """
    refuse_misleading_name(path, is_floppy=True)
    refuse_unwritable(path)
    data = floppy_bytes(image, compressed=has_compressed_name(path))
    with locked(path):
        stored = _stored_at(path)
        old = _packed_by_us(path, stored)
        is_as_packed = old is not None and seal.is_as_packed(old.volumes[0])
        if not (force or is_as_packed or stored in (b"", data)):
            raise _in_the_way(path, was_packed=old is not None)

        def refuse_if_unsafe() -> None:
            if _stored_at(path) != stored:
                raise _in_the_way(path, was_packed=old is not None)
            refuse_if_in_use(path)

        is_outdated = old and is_as_packed and all(has_a_version_of(image, f) for f in old.files)
        with atomic_file(path, refuse_if_unsafe, keep_old=not is_outdated) as file:
            file.write(data)


def earlier_floppy(image: Image) -> Image | None:
    """A floppy as its last backup has it."""
    last = last_backup(image.path) if image.is_floppy and _has_backup(image) else None
    return open_image(last) if last else None


def _has_backup(image: Image) -> bool:
    """Whether the last backup is of this disk, and not of another that once had its file name."""
    last = last_backup(image.path)
    if last is None:
        return False
    try:
        storage = open_image(last).storage if image.is_floppy else FileStorage(last)
        devices = (replace(volume.device, storage=storage) for volume in image.volumes)
        return all(
            device.has_root()
            and name_and_date(device.block(device.root)) == (each.name, each.created)
            for device, each in zip(devices, image.volumes, strict=True)
        )
    except HeadcoachError:
        return False


def _stored_at(path: Path) -> bytes:
    return read_at_most(path, MAX_FLOPPY_BYTES) if path.is_file() else b""


def _packed_by_us(path: Path, stored: bytes) -> Image | None:
    try:
        image = floppy_image(str(path), stored)
    except HeadcoachError:
        return None
    return image if seal.was_packed_by_us(image.volumes[0]) else None


def _in_the_way(path: Path, *, was_packed: bool) -> HeadcoachError:
    if not was_packed:
        return HeadcoachError(f"{path}: the file exists already; --force replaces it")
    return HeadcoachError(
        f"{path}: the disk has changed since it was packed."
        " `disk extract` saves what is on it, and --force replaces it"
    )


def _write(image: Image, file: BinaryIO, *, compressed: bool) -> None:
    if image.is_floppy:
        file.write(floppy_bytes(image, compressed=compressed))
    else:
        write_sparsely(chunks(image.storage), file)
        write_changed_blocks(image, file)
