"""A floppy image: its compression, its density, and whether it has the right size."""

import gzip
import io
import zlib
from dataclasses import replace

from headcoach.disk.device import Device, MemoryStorage, Storage
from headcoach.disk.formats import (
    DD_BYTES,
    HD_BYTES,
    SECTOR_BYTES,
    is_compressed,
    partition_table_in,
    refuse_other_formats,
)
from headcoach.text.errors import HeadcoachError

MAX_FLOPPY_BYTES = 2 * 1024 * 1024

_CYLINDERS = 80
_MOST_EXTRA_CYLINDERS = 4


def floppy_device(name: str, stored: bytes) -> Device:
    """The sectors in a file, as many as it has."""
    data, is_damaged = _gunzip(stored) if is_compressed(stored) else (stored, False)
    refuse_other_formats(name, data)
    if partition_table_in(data) is not None:
        raise HeadcoachError(f"{name}: this is a packed hard-drive image; unpack it first")
    if max(len(data), len(stored)) > MAX_FLOPPY_BYTES:
        raise HeadcoachError(
            f"{name}: the image is larger than 2 MB, so it is no floppy;"
            " a hard-drive image must be unpacked first"
        )
    if not data:
        cause = "the compressed file is damaged" if is_damaged else "the file is empty"
        raise HeadcoachError(f"{name}: {cause}")
    device = _of_its_density(name, MemoryStorage(data))
    return replace(device, size_problem=_size_problem(device, is_damaged))


def is_hd(floppy: Device) -> bool:
    return floppy.block_count * SECTOR_BYTES == HD_BYTES


def can_boot(floppy: Storage) -> bool:
    """An Amiga starts from a boot block whose words, with each carry added back, are all ones."""
    boot_block = floppy.read(0, 2 * SECTOR_BYTES)
    return boot_block.startswith(b"DOS") and int.from_bytes(boot_block) % (2**32 - 1) == 0


def _of_its_density(name: str, storage: MemoryStorage) -> Device:
    """If the size is that of neither density, the place of the root block decides."""
    double, high = (
        Device(name=name, storage=storage, block_count=count, root=count // 2, is_floppy=True)
        for count in (DD_BYTES // SECTOR_BYTES, HD_BYTES // SECTOR_BYTES)
    )
    is_odd = storage.size != DD_BYTES and storage.size < HD_BYTES
    if is_odd and double.has_root() != high.has_root():
        return high if high.has_root() else double
    longest_double = DD_BYTES // _CYLINDERS * (_CYLINDERS + _MOST_EXTRA_CYLINDERS)
    return high if storage.size > longest_double else double


def _size_problem(floppy: Device, is_compression_damaged: bool) -> str | None:
    size, right_size = floppy.storage.size, floppy.block_count * SECTOR_BYTES
    if size < right_size:
        return f"the image is cut short: it has {size:,} of {right_size:,} bytes"
    if is_compression_damaged:
        return "the compressed file is damaged, so any part of the disk may be wrong"
    cylinders, odd_bytes = divmod(size - right_size, right_size // _CYLINDERS)
    if odd_bytes or cylinders > _MOST_EXTRA_CYLINDERS:
        return f"the image has {size:,} bytes, where a disk has {right_size:,}"
    return None


def _gunzip(stored: bytes) -> tuple[bytes, bool]:
    """As much as can be had, up to just past the limit, and whether the rest is damaged."""
    data = bytearray()
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(stored)) as file:
            while len(data) <= MAX_FLOPPY_BYTES and (piece := file.read1(SECTOR_BYTES)):
                data += piece
    except (OSError, EOFError, zlib.error):
        return bytes(data), True
    return bytes(data), False
