"""Following a file's header to its bytes, trusting nothing on the way."""

from collections.abc import Iterator

from headcoach.disk import blocks
from headcoach.disk.blocks import Block
from headcoach.disk.dump import BLOCK_BYTES, Dump
from headcoach.disk.volume import FileSystem


class DamageError(Exception):
    """Something on the disk cannot be followed. The message says what, in plain words."""


class Ledger:
    """Hands out each block once, which is what ends a loop and exposes a block used twice."""

    def __init__(self, dump: Dump) -> None:
        self.dump = dump
        self.owners: dict[int, str] = {}

    def peek(self, number: int) -> Block:
        if not blocks.RESERVED_BLOCKS <= number < self.dump.block_count:
            raise DamageError(f"it points to block {number:,}, which is not on the disk")
        if (number + 1) * BLOCK_BYTES > len(self.dump.data):
            raise DamageError(f"block {number} is in the part of the image that is missing")
        return Block.at(self.dump.data, number)

    def claim(self, number: int, owner: str) -> Block:
        block = self.peek(number)
        if number in self.owners:
            if self.owners[number] == owner:
                raise DamageError(f"its blocks run in a loop at block {number}")
            raise DamageError(f"block {number} belongs to {self.owners[number]} as well")
        self.owners[number] = owner
        return block


def read_file(
    ledger: Ledger, header: Block, filesystem: FileSystem, name: str
) -> tuple[bytes, list[int]]:
    """A file's bytes, and the blocks besides its header that hold it."""
    size = header.words[blocks.FILE_SIZE]
    lists = [header, *_extensions(ledger, header, name)]
    numbers = [number for each in lists for number in _data_blocks(each)]
    if len(numbers) != -(-size // filesystem.data_bytes):
        raise DamageError(f"its {len(numbers)} data blocks do not fit its size of {size:,} bytes")
    pieces = []
    for sequence, number in enumerate(numbers, 1):
        if filesystem.is_fast:
            _refuse_header(ledger.peek(number))
            pieces.append(ledger.claim(number, name).data)
        else:
            pieces.append(_old_style_data(ledger.peek(number), header, sequence))
            ledger.claim(number, name)
    data = b"".join(pieces)
    if len(data) < size or (len(data) > size and not filesystem.is_fast):
        raise DamageError(f"it holds {len(data):,} bytes, but its header says {size:,}")
    return data[:size], [each.number for each in lists[1:]] + numbers


def _extensions(ledger: Ledger, header: Block, name: str) -> Iterator[Block]:
    block = header
    while number := block.words[blocks.EXTENSION]:
        block = ledger.peek(number)
        if not (block.is_a(blocks.LIST) and block.sums_to_zero):
            raise DamageError(f"its list of blocks is damaged at block {number}")
        yield ledger.claim(number, name)


def _data_blocks(block: Block) -> tuple[int, ...]:
    return block.table[::-1][: block.words[blocks.COUNT]]


def _refuse_header(block: Block) -> None:
    """FFS data has no checksum, but it cannot be another file's header."""
    if block.is_a(blocks.HEADER) and block.sums_to_zero:
        raise DamageError(f"block {block.number} is the header of another file")


def _old_style_data(block: Block, header: Block, sequence: int) -> bytes:
    if not block.sums_to_zero:
        raise DamageError(f"block {block.number} of its data has a wrong checksum")
    if block.words[:3] != (blocks.DATA, header.number, sequence):
        raise DamageError(f"block {block.number} holds something other than its data")
    return block.data[BLOCK_BYTES - blocks.OFS_DATA_BYTES :][: block.words[blocks.DATA_SIZE]]
