"""An image file's container: its compression, its size, and formats that are no ADF at all."""

import gzip
import io
import zlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from headcoach.text.errors import HeadcoachError
from headcoach.text.files import read_at_most

BLOCK_BYTES = 512
CYLINDERS = 80
DD_BYTES = 901_120
HD_BYTES = 2 * DD_BYTES
MAX_IMAGE_BYTES = 2 * 1024 * 1024
MOST_EXTRA_CYLINDERS = 4

_GZIP = b"\x1f\x8b"
_ROOT_TYPES = (b"\0\0\0\2", b"\0\0\0\1")
_CONVERT = "convert it to an ADF first"
_OTHER_FORMATS = (
    (b"DMS!", f"a DMS archive; {_CONVERT}, with `xdms u FILE`"),
    (b"CAPS", f"an IPF image, which records a copy-protected disk; {_CONVERT}, if it allows that"),
    (b"PK\x03\x04", "a zip archive; unzip it first"),
    (b"7z\xbc\xaf", "a 7-Zip archive; unpack it first"),
    (b"Rar!", "a RAR archive; unpack it first"),
    (b"UAE-1ADF", f"an extended ADF, which holds raw tracks; {_CONVERT}"),
    (b"UAE--ADF", f"an extended ADF, which holds raw tracks; {_CONVERT}"),
    (b"SCP", f"a SuperCard Pro flux image; {_CONVERT}, with `gw convert`"),
    (b"HXCPICFE", f"an HFE image; {_CONVERT}, with `gw convert`"),
    (b"RDSK", "a hard disk image, not a floppy"),
)


@dataclass(frozen=True)
class Dump:
    """The sectors of a floppy, as many as the file has."""

    name: str
    data: bytes
    compression_damaged: bool = False

    @cached_property
    def is_hd(self) -> bool:
        """By where the root block is, if the size is that of neither kind."""
        size = len(self.data)
        if size != DD_BYTES and size < HD_BYTES:
            is_dd, is_hd = (self._has_root_at(whole // 2) for whole in (DD_BYTES, HD_BYTES))
            if is_dd != is_hd:
                return is_hd
        return size > DD_BYTES // CYLINDERS * (CYLINDERS + MOST_EXTRA_CYLINDERS)

    def _has_root_at(self, offset: int) -> bool:
        block = self.data[offset : offset + BLOCK_BYTES]
        return len(block) == BLOCK_BYTES and (block[:4], block[-4:]) == _ROOT_TYPES

    @property
    def volume_bytes(self) -> int:
        return HD_BYTES if self.is_hd else DD_BYTES

    @property
    def block_count(self) -> int:
        return self.volume_bytes // BLOCK_BYTES

    @property
    def root(self) -> int:
        return self.block_count // 2

    @property
    def size_problem(self) -> str | None:
        surplus = len(self.data) - self.volume_bytes
        if surplus < 0:
            return (
                f"the image is cut short: it has {len(self.data):,} of {self.volume_bytes:,} bytes"
            )
        if self.compression_damaged:
            return "the compressed file is damaged, so any part of the disk may be wrong"
        cylinders, odd_bytes = divmod(surplus, self.volume_bytes // CYLINDERS)
        if odd_bytes or cylinders > MOST_EXTRA_CYLINDERS:
            return f"the image has {len(self.data):,} bytes, where a disk has {self.volume_bytes:,}"
        return None


def read_image_file(path: Path) -> bytes:
    return read_at_most(path, MAX_IMAGE_BYTES)


def unpack(name: str, stored: bytes) -> Dump:
    data, damaged = _gunzip(stored) if is_compressed(stored) else (stored, False)
    for signature, what in _OTHER_FORMATS:
        if data.startswith(signature):
            raise HeadcoachError(f"{name}: this is {what}")
    if max(len(data), len(stored)) > MAX_IMAGE_BYTES:
        raise HeadcoachError(f"{name}: the image is larger than 2 MB, so it is no floppy")
    if not data:
        cause = "the compressed file is damaged" if damaged else "the file is empty"
        raise HeadcoachError(f"{name}: {cause}")
    return Dump(name, data, damaged)


def is_compressed(stored: bytes) -> bool:
    return stored.startswith(_GZIP)


def stored_form(data: bytes, *, compressed: bool) -> bytes:
    return gzip.compress(data, mtime=0) if compressed else data


def has_compressed_name(path: Path) -> bool:
    return path.suffix.lower() in (".adz", ".gz")


def _gunzip(stored: bytes) -> tuple[bytes, bool]:
    """As much as can be had, up to just past the limit, and whether the rest is damaged."""
    data = bytearray()
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(stored)) as file:
            while len(data) <= MAX_IMAGE_BYTES and (piece := file.read1(BLOCK_BYTES)):
                data += piece
    except (OSError, EOFError, zlib.error):
        return bytes(data), True
    return bytes(data), False
