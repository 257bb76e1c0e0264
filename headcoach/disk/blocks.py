"""The layout of AmigaDOS blocks.

amitools trusts an image: it hangs on a loop, and loses a drawer that holds a link. So images
are read through this small view, which also makes the read-back of a new image a second opinion.
"""

import struct
from functools import cached_property
from typing import NamedTuple

RESERVED_BLOCKS = 2
OFS_HEADER_BYTES = 24
"""What each data block of the old file system spends on describing itself."""
_WORDS_BESIDE_THE_TABLE = 56

# The kinds of block, and of header.
HEADER, DATA, LIST, DIRECTORY_CACHE = 2, 8, 16, 33
ROOT, DRAWER, SOFT_LINK, DRAWER_LINK = 1, 2, 3, 4
FILE, FILE_LINK = 2**32 - 3, 2**32 - 4

# Which 32-bit word holds what. The negative ones count from the end.
TYPE, OWN_NUMBER, COUNT, DATA_SIZE, NEXT_DATA, CHECKSUM, TABLE = range(7)
BITMAP_VALID, BITMAP_BLOCKS, BITMAP_EXTENSION = -50, -49, -24
PROTECTION, FILE_SIZE = -48, -47
COMMENT, DATE, NAME = -46, -23, -20
LONG_NAME_COMMENT_BLOCK, LONG_NAME_DATE = -18, -15
NEXT_LINK, CREATED = -10, -7
NEXT_IN_CHAIN, PARENT, EXTENSION, SUBTYPE = -4, -3, -2, -1

WRITE_PROTECTED = 0b101
"""The protection bits that forbid writing and deleting."""


class Date(NamedTuple):
    """Since the start of 1978, in no time zone. A tick is a fiftieth of a second."""

    days: int
    minutes: int
    ticks: int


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

    def data_bytes(self, block_bytes: int) -> int:
        """How much of a file one block holds."""
        return block_bytes if self.is_fast else block_bytes - OFS_HEADER_BYTES

    @property
    def name(self) -> str:
        return "ffs" if self.is_fast else "ofs"

    def __str__(self) -> str:
        mode = ("", " international", " with a directory cache", " with long names")
        return self.name.upper() + mode[self.dos_type // 2]


class Block:
    """512 bytes on a floppy. A hard drive's blocks may be larger, with a longer table."""

    def __init__(self, number: int, data: bytes) -> None:
        self.number, self.data = number, data

    @cached_property
    def words(self) -> tuple[int, ...]:
        return struct.unpack(f">{len(self.data) // 4}I", self.data)

    @property
    def sums_to_zero(self) -> bool:
        return sum(self.words) % 2**32 == 0

    @property
    def table(self) -> tuple[int, ...]:
        """A drawer's hash chains, or a file's data blocks from last to first."""
        return self.words[TABLE : TABLE + len(self.words) - _WORDS_BESIDE_THE_TABLE]

    @property
    def is_root(self) -> bool:
        return (self.words[TYPE], self.words[SUBTYPE]) == (HEADER, ROOT)

    def is_a(self, kind: int) -> bool:
        return struct.unpack_from(">2I", self.data) == (kind, self.number)

    def date(self, word: int) -> Date:
        return Date(*self.words[word : word + 3])

    def text(self, word: int, longest: int) -> str:
        start = 4 * word % len(self.data)
        return self.data[start + 1 : start + 1 + min(self.data[start], longest)].decode("latin-1")

    def with_word(self, word: int, value: int) -> bytes:
        """The block's bytes with one word changed and the checksum made right."""
        words = list(self.words)
        words[word] = value
        return with_checksum(words, CHECKSUM)


def with_checksum(words: list[int], checksum_word: int) -> bytes:
    checksum = (words[checksum_word] - sum(words)) % 2**32
    checked = [*words[:checksum_word], checksum, *words[checksum_word + 1 :]]
    return struct.pack(f">{len(words)}I", *checked)
