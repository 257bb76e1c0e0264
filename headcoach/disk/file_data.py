"""Following a file's header to its bytes, trusting nothing on the way."""

import zlib
from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from headcoach.disk import blocks
from headcoach.disk.blocks import Block, FileSystem
from headcoach.disk.device import Device

UNREAD_SECTOR = b"-=[BAD SECTOR]=-" * 32
"""What Greaseweazle puts in a floppy's image for a sector that it could not read."""


class DamageError(Exception):
    """Something on the disk cannot be followed. The message says what, in plain words."""


class BlockOwners:
    """Hands out each block once, which is what ends a loop and exposes a block used twice."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self._present = device.present_blocks
        self._names = [""]
        self.indices = array("I", [0]) * device.block_count
        """0 for a block that nobody owns. A hard drive has too many for a dictionary."""

    def owner_of(self, number: int) -> str | None:
        return self._names[self.indices[number]] if self.indices[number] else None

    def release(self, owner: str) -> None:
        """Give back the blocks that were claimed last, if they are this owner's."""
        if self._names[-1] == owner:
            last = len(self._names) - 1
            self.indices = array("I", (0 if each == last else each for each in self.indices))

    def peek(self, number: int) -> Block:
        if number not in self._present:
            if self.device.reserved <= number < self.device.block_count:
                raise DamageError(f"block {number} is in the part of the image that is missing")
            raise DamageError(f"it points to block {number:,}, which is not on the disk")
        block = self.device.block(number)
        # On a hard drive, this could be the inside of a floppy's image that is kept there.
        if self.device.is_floppy and block.data == UNREAD_SECTOR:
            raise DamageError(f"block {number} is a sector that Greaseweazle could not read")
        return block

    def claim(self, number: int, owner: str) -> Block:
        block = self.peek(number)
        self.take(number, owner)
        return block

    def take(self, number: int, owner: str) -> None:
        """Claim a block that `peek` has given."""
        if self.indices[number]:
            if self.owner_of(number) == owner:
                raise DamageError(f"its blocks run in a loop at block {number}")
            raise DamageError(f"block {number} belongs to {self.owner_of(number)} as well")
        if len(self._names) == 1 or self._names[-1] != owner:
            self._names.append(owner)
        self.indices[number] = len(self._names) - 1


class Contents(NamedTuple):
    list_blocks: Sequence[int]
    data_blocks: Sequence[int]
    checksum: int


def check_file(owners: BlockOwners, header: Block, filesystem: FileSystem, name: str) -> Contents:
    """Claim and read all the blocks of a file, without keeping its bytes."""
    size = header.words[blocks.FILE_SIZE]
    list_blocks, data_blocks = [], array("I", _data_blocks(header))
    for extension in _extensions(owners, header, name):
        list_blocks.append(extension.number)
        data_blocks.extend(_data_blocks(extension))
    if len(data_blocks) != -(-size // filesystem.data_bytes(len(header.data))):
        count = len(data_blocks)
        raise DamageError(f"its {count} data blocks do not fit its size of {size:,} bytes")
    held = checksum = 0
    for sequence, number in enumerate(data_blocks, 1):
        block = owners.peek(number)
        if filesystem.is_fast:
            _refuse_header(block)
        else:
            _refuse_other_data(block, header, sequence)
        owners.take(number, name)
        piece = _data_in(block, filesystem, size - held)
        held, checksum = held + len(piece), zlib.crc32(piece, checksum)
    if held != size:
        raise DamageError(f"it holds {held:,} bytes, but its header says {size:,}")
    return Contents(list_blocks, data_blocks, checksum)


def read_file(
    device: Device, filesystem: FileSystem, data_blocks: Iterable[int], size: int
) -> Iterator[bytes]:
    """The bytes of a file that `check_file` has passed, a block at a time."""
    for number in data_blocks:
        piece = _data_in(device.block(number), filesystem, size)
        size -= len(piece)
        yield piece


def _extensions(owners: BlockOwners, header: Block, name: str) -> Iterator[Block]:
    block = header
    while number := block.words[blocks.EXTENSION]:
        block = owners.peek(number)
        if not (block.is_a(blocks.LIST) and block.sums_to_zero):
            raise DamageError(f"its list of blocks is damaged at block {number}")
        owners.take(number, name)
        yield block


def _data_blocks(block: Block) -> tuple[int, ...]:
    return block.table[::-1][: block.words[blocks.COUNT]]


def _data_in(block: Block, filesystem: FileSystem, bytes_left: int) -> bytes:
    if filesystem.is_fast:
        return block.data[:bytes_left]
    return block.data[blocks.OFS_HEADER_BYTES :][: block.words[blocks.DATA_SIZE]]


def _refuse_header(block: Block) -> None:
    """FFS data has no checksum, but it cannot be another file's header."""
    if block.is_a(blocks.HEADER) and block.sums_to_zero:
        raise DamageError(f"block {block.number} is the header of another file")


def _refuse_other_data(block: Block, header: Block, sequence: int) -> None:
    if not block.sums_to_zero:
        raise DamageError(f"block {block.number} of its data has a wrong checksum")
    if block.words[:3] != (blocks.DATA, header.number, sequence):
        raise DamageError(f"block {block.number} holds something other than its data")
