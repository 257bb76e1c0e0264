"""What is on a disk, and what is wrong with it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from headcoach.disk.blocks import OFS_DATA_BYTES, Date
from headcoach.disk.dump import BLOCK_BYTES, Dump
from headcoach.disk.names import AmigaPath, same_path
from headcoach.text.errors import HeadcoachError


class FileSystem(NamedTuple):
    dos_type: int
    """The byte after `DOS` in the boot block."""

    @property
    def is_fast(self) -> bool:
        return bool(self.dos_type & 1)

    @property
    def is_international(self) -> bool:
        return self.dos_type >= 2

    @property
    def has_directory_cache(self) -> bool:
        return self.dos_type in (4, 5)

    @property
    def has_long_names(self) -> bool:
        return self.dos_type in (6, 7)

    @property
    def data_bytes(self) -> int:
        """How much of a file one block holds."""
        return BLOCK_BYTES if self.is_fast else OFS_DATA_BYTES

    @property
    def name(self) -> str:
        return "ffs" if self.is_fast else "ofs"

    def __str__(self) -> str:
        mode = ("", " international", " with a directory cache", " with long names")
        return self.name.upper() + mode[self.dos_type // 2]


@dataclass(frozen=True, kw_only=True)
class Entry:
    path: AmigaPath
    kind: Literal["file", "drawer", "link"]
    size: int
    data: bytes | None
    """None unless it is a file that can be read."""
    date: Date
    protection: int
    comment: str
    has_links: bool
    blocks: tuple[int, ...]
    """The header first."""

    @property
    def name(self) -> str:
        return "/".join(self.path)

    @property
    def is_lost(self) -> bool:
        return self.kind == "file" and self.data is None


@dataclass(kw_only=True)
class Volume:
    dump: Dump
    filesystem: FileSystem
    name: str = ""
    created: Date | None = None
    entries: list[Entry] = field(default_factory=list)
    free_blocks: int = 0
    damage: list[str] = field(default_factory=list)
    may_hide_files: bool = False
    """Whether the damage goes beyond the bitmap, which reading does not need."""
    notes: list[str] = field(default_factory=list)
    """Oddities that do no harm."""

    @property
    def files(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind == "file"]

    @property
    def free_bytes(self) -> int:
        return self.free_blocks * BLOCK_BYTES

    def find(self, path: AmigaPath) -> Entry | None:
        matches = [entry for entry in self.entries if same_path(entry.path, path)]
        return min(matches, key=lambda entry: entry.path != path, default=None)

    def refuse_if_unwritable(self) -> None:
        name = self.dump.name
        if self.damage:
            raise HeadcoachError(
                f"{name}: the disk is damaged, so it is left alone: {self.damage[0]}."
                " `disk verify` lists the damage, and `disk extract` rescues the files"
            )
        if self.filesystem.has_directory_cache or self.filesystem.has_long_names:
            raise HeadcoachError(
                f"{name}: the disk is {self.filesystem}, which cannot be changed safely."
                " Put the teams on a new disk with `disk pack`"
            )
