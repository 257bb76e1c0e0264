"""What is on a disk, and what is wrong with it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from headcoach.disk.bitmap import Bitmap
from headcoach.disk.blocks import Date, FileSystem
from headcoach.disk.device import Device
from headcoach.disk.floppy import is_hd
from headcoach.disk.names import AmigaPath, folded_path


@dataclass(frozen=True, kw_only=True, slots=True)
class Entry:
    path: AmigaPath
    """On a drive with partitions, it starts with the partition's name."""
    kind: Literal["file", "drawer", "link"]
    size: int = 0
    date: Date = Date(0, 0, 0)  # noqa: RUF009 (a tuple cannot change)
    protection: int = 0
    comment: str = ""
    has_links: bool = False
    blocks: Sequence[int] = field(default=(), hash=False)
    """The header first."""
    checksum: int = 0
    """Of a file's bytes, so that entries are equal only if those are."""
    pieces: Callable[[], Iterable[bytes]] | None = field(default=None, compare=False)
    """Reads a file's bytes. None unless it is a file that can be read."""

    @property
    def name(self) -> str:
        return "/".join(self.path)

    @property
    def data(self) -> bytes | None:
        return b"".join(self.pieces()) if self.pieces else None

    @property
    def is_lost(self) -> bool:
        return self.kind == "file" and self.pieces is None


@dataclass(kw_only=True)
class Listing:
    """The files and drawers of a volume, an image or a hard-drive folder."""

    name: str = ""
    entries: list[Entry] = field(default_factory=list)

    @property
    def files(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind == "file"]

    def find(self, path: AmigaPath) -> Entry | None:
        """Blind to case, though an exact match wins."""
        matches = self._by_path.get(folded_path(path), ())
        return min(matches, key=lambda entry: entry.path != path, default=None)

    @cached_property
    def _by_path(self) -> dict[AmigaPath, list[Entry]]:
        by_path: dict[AmigaPath, list[Entry]] = {}
        for entry in self.entries:
            by_path.setdefault(folded_path(entry.path), []).append(entry)
        return by_path


@dataclass(kw_only=True)
class Volume(Listing):
    """One file system: a floppy, a partition, or a hard drive without partitions."""

    device: Device
    filesystem: FileSystem
    created: Date | None = None
    bitmap: Bitmap | None = None
    free_blocks: int = 0
    damage: list[str] = field(default_factory=list)
    may_hide_files: bool = False
    """Whether the damage goes beyond the bitmap, which reading does not need."""
    notes: list[str] = field(default_factory=list)
    """Oddities that do no harm."""
    unlisted: list[Entry] = field(default_factory=list)
    """Leftovers, such as the old version of a file, which no drawer lists and no Amiga sees."""
    right_bitmap: Bitmap | None = None
    """None unless the bitmap is wrong, and nothing else is."""

    @property
    def top(self) -> AmigaPath:
        """The path of its top drawer."""
        return (self.device.partition,) if self.device.partition else ()

    @property
    def free_bytes(self) -> int:
        return self.free_blocks * self.device.block_bytes

    @property
    def description(self) -> str:
        device = self.device
        if device.is_floppy:
            size = "HD" if is_hd(device) else "DD"
        else:
            size = f"{device.block_count * device.block_bytes / 2**20:,.0f} MB"
        return f'volume "{self.name}", {self.filesystem}, {size}, {self.free_bytes:,} bytes free'

    @property
    def is_missing(self) -> bool:
        """Whether nothing at all was found of a file system."""
        return self.created is None and not self.files
