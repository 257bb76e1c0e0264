"""The layout of AmigaDOS blocks.

amitools trusts an image: it hangs on a loop, and loses a drawer that holds a link. So images
are read through this small view, which also makes the read-back of a new image a second opinion.
"""

import struct
from typing import NamedTuple, Self

from headcoach.disk.dump import BLOCK_BYTES

RESERVED_BLOCKS = 2
TABLE_SIZE = 72
OFS_DATA_BYTES = 488

# The kinds of block, and of header.
HEADER, DATA, LIST, DIRECTORY_CACHE = 2, 8, 16, 33
ROOT, DRAWER, SOFT_LINK, DRAWER_LINK = 1, 2, 3, 4
FILE, FILE_LINK = 2**32 - 3, 2**32 - 4

# Which 32-bit word holds what. The negative ones count from the end.
TYPE, OWN_NUMBER, COUNT, DATA_SIZE, NEXT_DATA, CHECKSUM, TABLE = range(7)
BITMAP_VALID, BITMAP_BLOCK = -50, -49
PROTECTION, FILE_SIZE = -48, -47
COMMENT, DATE, NAME = -46, -23, -20
LONG_NAME_COMMENT_BLOCK, LONG_NAME_DATE = -18, -15
NEXT_LINK, CREATED = -10, -7
NEXT_IN_CHAIN, PARENT, EXTENSION, SUBTYPE = -4, -3, -2, -1

WRITE_PROTECTED = 0b101
"""The protection bits that forbid writing and deleting."""

_WORDS = struct.Struct(f">{BLOCK_BYTES // 4}I")


class Date(NamedTuple):
    """Since the start of 1978, in no time zone. A tick is a fiftieth of a second."""

    days: int
    minutes: int
    ticks: int


class Block(NamedTuple):
    number: int
    data: bytes
    words: tuple[int, ...]

    @classmethod
    def at(cls, image: bytes | bytearray, number: int) -> Self:
        data = bytes(image[number * BLOCK_BYTES : (number + 1) * BLOCK_BYTES])
        return cls(number, data, _WORDS.unpack(data))

    @property
    def sums_to_zero(self) -> bool:
        return sum(self.words) % 2**32 == 0

    @property
    def table(self) -> tuple[int, ...]:
        """A drawer's hash chains, or a file's data blocks from last to first."""
        return self.words[TABLE : TABLE + TABLE_SIZE]

    def is_a(self, kind: int) -> bool:
        return self.words[TYPE] == kind and self.words[OWN_NUMBER] == self.number

    def date(self, word: int) -> Date:
        return Date(*self.words[word : word + 3])

    def text(self, word: int, longest: int) -> str:
        start = BLOCK_BYTES + 4 * word
        return self.data[start + 1 : start + 1 + min(self.data[start], longest)].decode("latin-1")

    def with_word(self, word: int, value: int) -> bytes:
        """The block's bytes with one word changed and the checksum made right."""
        words = list(self.words)
        words[word], words[CHECKSUM] = value, 0
        words[CHECKSUM] = -sum(words) % 2**32
        return _WORDS.pack(*words)
