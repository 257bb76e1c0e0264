"""The blocks of a floppy or a partition, read from memory or from a file too large for it."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from headcoach.disk.blocks import RESERVED_BLOCKS, Block
from headcoach.disk.formats import SECTOR_BYTES
from headcoach.text.errors import ChangedOnDiskError, open_error

CHUNK_BYTES = 128 * 1024
_CACHED_CHUNKS = 64


class Storage(Protocol):
    """An image's bytes."""

    @property
    def size(self) -> int: ...

    def read(self, offset: int, count: int) -> bytes:
        """Fewer than `count` at the end of the image."""


class MemoryStorage:
    def __init__(self, data: bytes) -> None:
        self.data, self.size = data, len(data)

    def read(self, offset: int, count: int) -> bytes:
        return self.data[offset : offset + count]


class FileStorage:
    """A file as it is now. It is never kept open, and a read fails once the file has changed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._version = _version(path.stat())
        except OSError as error:
            raise open_error(path, "read", error) from error
        self.size = self._version[0]
        self._chunk = lru_cache(_CACHED_CHUNKS)(self._read_chunk)

    def read(self, offset: int, count: int) -> bytes:
        number, start = divmod(offset, CHUNK_BYTES)
        data = self._chunk(number)[start : start + count]
        if len(data) < count and offset + len(data) < self.size:
            data += self.read(offset + len(data), count - len(data))
        return data

    def refuse_if_changed(self) -> None:
        self._read_chunk(0)

    def _read_chunk(self, number: int) -> bytes:
        try:
            with self.path.open("rb") as file:
                file.seek(number * CHUNK_BYTES)
                data = file.read(CHUNK_BYTES)
            if _version(self.path.stat()) != self._version:
                raise ChangedOnDiskError(self.path)
        except OSError as error:
            raise open_error(self.path, "read", error) from error
        return data


def _version(status: os.stat_result) -> tuple[int, ...]:
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def chunks(storage: Storage) -> Iterator[bytes]:
    return (storage.read(offset, CHUNK_BYTES) for offset in range(0, storage.size, CHUNK_BYTES))


@dataclass(frozen=True, kw_only=True)
class Device:
    """The part of an image that one file system lives in."""

    name: str
    """The image's name, for messages."""
    storage: Storage
    block_count: int
    root: int
    is_floppy: bool = False
    partition: str | None = None
    start: int = 0
    block_bytes: int = SECTOR_BYTES
    reserved: int = RESERVED_BLOCKS
    size_problem: str | None = None
    changes: Mapping[int, bytes] = field(default_factory=dict)
    """Blocks that have been written but not yet saved, by number."""

    @property
    def present_blocks(self) -> range:
        """The blocks that may hold files, less those that a short image lacks."""
        in_image = (self.storage.size - self.start) // self.block_bytes
        return range(self.reserved, min(self.block_count, in_image))

    def offset_of(self, number: int) -> int:
        return self.start + number * self.block_bytes

    def read(self, number: int) -> bytes:
        changed = self.changes.get(number)
        return changed or self.storage.read(self.offset_of(number), self.block_bytes)

    def block(self, number: int) -> Block:
        return Block(number, self.read(number))

    def has_root(self) -> bool:
        return self.root in self.present_blocks and self.block(self.root).is_root
