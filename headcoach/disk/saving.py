"""Writing an image to a file, which may replace the user's only copy of a disk."""

import io
import zlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from headcoach.disk.device import FileStorage, Storage, chunks
from headcoach.disk.formats import has_compressed_name, is_compressed, refuse_misleading_name
from headcoach.disk.image import Image, open_image
from headcoach.disk.scan import name_and_date
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import (
    atomic_file,
    last_backup,
    next_backup,
    refuse_other_contents,
    refuse_unless_marked,
    refuse_unwritable,
)
from headcoach.text.locking import locked, refuse_if_in_use


def floppy_bytes(image: Image, *, compressed: bool = False) -> bytes:
    buffer = io.BytesIO()
    buffer.writelines(chunks(image.storage))
    _write_changes(image, buffer)
    # This is the gzip format. The gzip module's header differs between versions of Python.
    return zlib.compress(buffer.getvalue(), 9, wbits=31) if compressed else buffer.getvalue()


def save_in_place(old: Image, new: Image) -> Path | None:
    """Replace the file that `old` was read from, and give the backup if one was due."""

    def refuse_if_unsafe() -> None:
        refuse_if_in_use(old.path)
        old.refuse_if_changed()

    refuse_unwritable(old.path)
    with locked(old.path):
        backup, earlier = None, last_backup(old.path)
        if not (set(old.entries) <= set(new.entries) and has_backup(old)):
            refuse_if_unsafe()
            backup = back_up(old.path)
        try:
            _write(old.path, new, is_compressed(old.stored or b""), refuse_if_unsafe)
        except HeadcoachError:
            if backup and backup != earlier:  # it is the backup of no change
                backup.unlink(missing_ok=True)
            raise
    return backup


def save_as(path: Path, image: Image, refuse_obstacle: Callable[[], None] | None) -> None:
    """Write an image under a new name. `refuse_obstacle` protects a file that is in the way."""

    def refuse_if_unsafe() -> None:
        if refuse_obstacle:
            refuse_obstacle()
        refuse_if_in_use(path)

    refuse_misleading_name(path, is_floppy=image.is_floppy)
    _write(path, image, has_compressed_name(path), refuse_if_unsafe)


def save_copy(path: Path, image: Image, *, force: bool) -> None:
    """Write a changed copy, which replaces a different file only by force."""

    def refuse_obstacle() -> None:
        if image.is_floppy:
            refuse_other_contents(path, floppy_bytes(image, compressed=has_compressed_name(path)))
        else:
            refuse_unless_marked(path)

    save_as(path, image, None if force else refuse_obstacle)


def back_up(path: Path) -> Path:
    """Copy a file to its next backup, unless the last backup is just the same."""
    storage, last = FileStorage(path), last_backup(path)
    if last and last.is_file() and _are_equal(storage, FileStorage(last)):
        return last
    copy_file(storage, backup := next_backup(path))
    return backup


def copy_file(storage: Storage, path: Path) -> None:
    with atomic_file(path) as file:
        _copy(storage, file)


def has_backup(image: Image) -> bool:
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


def _are_equal(one: Storage, other: Storage) -> bool:
    return one.size == other.size and all(map(bytes.__eq__, chunks(one), chunks(other)))


def _write(path: Path, image: Image, compressed: bool, last_check: Callable[[], None]) -> None:
    with atomic_file(path, last_check) as file:
        if image.is_floppy:
            file.write(floppy_bytes(image, compressed=compressed))
        else:
            _copy(image.storage, file)
            _write_changes(image, file)


def _copy(storage: Storage, file: BinaryIO) -> None:
    """Much of a hard drive is blank. Skipping that saves room, where the host allows holes."""
    for chunk in chunks(storage):
        if chunk == bytes(len(chunk)):
            file.seek(len(chunk), io.SEEK_CUR)
        else:
            file.write(chunk)
    file.truncate(storage.size)


def _write_changes(image: Image, file: BinaryIO) -> None:
    for device in (volume.device for volume in image.volumes):
        for number, data in device.changes.items():
            file.seek(device.offset_of(number))
            file.write(data)
