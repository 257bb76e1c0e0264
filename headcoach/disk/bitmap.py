"""The bitmap that says which blocks of a volume are free."""

import struct
from collections.abc import Iterator
from itertools import pairwise
from typing import Self

from headcoach.disk import blocks
from headcoach.disk.blocks import Block
from headcoach.disk.device import Device
from headcoach.disk.file_data import BlockOwners, DamageError

_OWNER = "the bitmap"
_TO_FLAGS, _TO_DIGITS = bytes.maketrans(b"01", b"\0\1"), bytes.maketrans(b"\0\1", b"01")


class DiskFullError(Exception):
    pass


class Bitmap:
    def __init__(self, device: Device, numbers: list[int], flags: bytes) -> None:
        self._device = device
        self.numbers = numbers
        """The blocks that hold the bitmap."""
        self.is_free = bytearray(flags)
        """1 or 0 for each block of the volume, and for the spare bits after them."""
        # Like amitools, start with the first block of the word that has the root's bit.
        self._next = device.root - (device.root - device.reserved) % 32

    @classmethod
    def read(cls, owners: BlockOwners, root: Block) -> Self:
        device, numbers = owners.device, []
        flags = bytearray(device.reserved)
        pointers = _pointers(owners, root)
        try:
            while len(flags) < device.block_count:
                block = owners.claim(next(pointers), _OWNER)
                if not block.sums_to_zero:
                    raise DamageError("it has a wrong checksum")
                numbers.append(block.number)
                digits = "".join(f"{word:032b}"[::-1] for word in block.words[1:])
                flags += digits.encode().translate(_TO_FLAGS)
        except DamageError:
            owners.release(_OWNER)
            raise
        return cls(device, numbers, bytes(flags))

    def copy(self) -> "Bitmap":
        return Bitmap(self._device, self.numbers, bytes(self.is_free))

    def allocate(self) -> int:
        """Take the next free block, going round the disk from its middle."""
        for start in (self._next, 0):
            if (number := self.is_free.find(1, start, self._device.present_blocks.stop)) >= 0:
                self.is_free[number], self._next = 0, number
                return number
        raise DiskFullError

    def take_new_blocks(self) -> dict[int, bytes]:
        """Place the bitmap after the root, as formatting does. Gives the blocks that list it."""
        device, self._next = self._device, self._device.root
        starts = range(device.reserved, device.block_count, self._bits_in_a_block)
        self.numbers = [self.allocate() for _ in starts]
        in_root = blocks.BITMAP_EXTENSION - blocks.BITMAP_BLOCKS
        in_list = device.block_bytes // 4 - 1
        lists = [self.numbers[n : n + in_list] for n in range(in_root, len(self.numbers), in_list)]
        chain = [*(self.allocate() for _ in lists), 0]

        def padded(numbers: list[int], length: int) -> list[int]:
            return (numbers + [0] * length)[:length]

        root = list(device.block(device.root).words)
        root[blocks.BITMAP_BLOCKS : blocks.BITMAP_EXTENSION] = padded(self.numbers, in_root)
        root[blocks.BITMAP_EXTENSION] = chain[0]
        changes = {device.root: blocks.with_checksum(root, blocks.CHECKSUM)}
        for numbers, (place, following) in zip(lists, pairwise(chain), strict=True):
            changes[place] = struct.pack(f">{in_list + 1}I", *padded(numbers, in_list), following)
        return changes

    @property
    def _bits_in_a_block(self) -> int:
        return 8 * (self._device.block_bytes - 4)

    def changed_blocks(self) -> Iterator[tuple[int, bytes]]:
        """Each block of the bitmap that differs from the device's, with its number."""
        bits = self._bits_in_a_block
        for index, number in enumerate(self.numbers):
            first = self._device.reserved + index * bits
            digits = self.is_free[first : first + bits].ljust(bits, b"\1").translate(_TO_DIGITS)
            words = [int(digits[bit : bit + 32][::-1], 2) for bit in range(0, bits, 32)]
            if (data := blocks.with_checksum([0, *words], 0)) != self._device.read(number):
                yield number, data


def _pointers(owners: BlockOwners, root: Block) -> Iterator[int]:
    """The root lists the bitmap's first 25 blocks, and a chain of further blocks lists the rest."""
    yield from root.words[blocks.BITMAP_BLOCKS : blocks.BITMAP_EXTENSION]
    following = root.words[blocks.BITMAP_EXTENSION]
    while True:
        *pointers, following = owners.claim(following, _OWNER).words
        yield from pointers
