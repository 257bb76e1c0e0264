"""Formatting a floppy, and putting files on a volume without touching its image yet.

amitools formats, and lays files out. Linking a file into its drawer is done here, since amitools
would rewrite the neighbours' headers and respell their names. Hash chains are kept in block order.
"""

from dataclasses import replace
from io import BytesIO

from amitools.fs.ADFSDir import ADFSDir
from amitools.fs.ADFSFile import ADFSFile
from amitools.fs.ADFSVolume import ADFSVolume
from amitools.fs.blkdev.ADFBlockDevice import ADFBlockDevice
from amitools.fs.FSString import FSString
from amitools.fs.MetaInfo import MetaInfo
from amitools.fs.RootMetaInfo import RootMetaInfo
from amitools.fs.TimeStamp import TimeStamp

from headcoach.disk import blocks
from headcoach.disk.bitmap import Bitmap
from headcoach.disk.blocks import Block, Date
from headcoach.disk.device import Device
from headcoach.disk.names import hash_slot
from headcoach.disk.volume import Entry, Volume


class _ExactString(FSString):  # type: ignore[misc]
    """amitools would turn ² into 2, and fail on µ."""

    def get_ami_str(self) -> bytes:
        return str(self.txt).encode("latin-1")


def blank_image(name: str, date: Date, *, fast: bool, hd: bool) -> bytes:
    device = ADFBlockDevice(None, fobj=BytesIO(), hd=hd)
    device.create()
    volume = ADFSVolume(device)
    volume.create(_ExactString(name), RootMetaInfo(*[TimeStamp(*date)] * 3), is_ffs=fast)
    # amitools fills in a word that only the long-name file systems have; it must be zero.
    volume.root.fstype = 0
    volume.root.write()
    return bytes(device.data)


class Writer:
    """Collects the blocks that change in a sound volume. To amitools, it is a block device."""

    def __init__(self, volume: Volume, bitmap: Bitmap) -> None:
        self._changes = dict(volume.device.changes)
        self._device = replace(volume.device, changes=self._changes)
        self._international = volume.filesystem.is_international
        self._bitmap = bitmap.copy()
        self.block_bytes = self._device.block_bytes
        self.block_longs = self.block_bytes // 4
        # Not `open`, which reads the top drawer and fails on a link there.
        self._volume = ADFSVolume(self)
        self._volume.is_ffs = volume.filesystem.is_fast

    def write_block(self, number: int, data: bytes) -> None:
        self._changes[number] = bytes(data)

    def add(
        self, drawer: int, name: str, data: bytes | None, date: Date, protection: int, comment: str
    ) -> int:
        """Add a file, or a drawer if there is no data, and give its header's block."""
        node = ADFSDir(self._volume, None) if data is None else ADFSFile(self._volume, None)
        if data is not None:
            node.set_file_data(data)
        numbers = [self._bitmap.allocate() for _ in range(node.blocks_get_create_num())]
        header = numbers[0]
        holder, word = self._first_link(drawer, name)
        while 0 < holder.words[word] < header:
            holder, word = self._device.block(holder.words[word]), blocks.NEXT_IN_CHAIN
        details = MetaInfo(protection, TimeStamp(*date), _ExactString(comment))
        node.blocks_create_new(numbers, _ExactString(name), holder.words[word], drawer, details)
        self.write_block(holder.number, holder.with_word(word, header))
        return header

    def remove(self, entry: Entry) -> None:
        header = self._device.block(entry.blocks[0])
        holder, word = self._first_link(header.words[blocks.PARENT], entry.path[-1])
        while holder.words[word] != header.number:
            holder, word = self._device.block(holder.words[word]), blocks.NEXT_IN_CHAIN
        following = header.words[blocks.NEXT_IN_CHAIN]
        self.write_block(holder.number, holder.with_word(word, following))
        blank = bytes(self.block_bytes)
        for number in entry.blocks:
            self._bitmap.is_free[number] = 1
            self.write_block(number, blank)

    def finished(self) -> Device:
        self._changes.update(list(self._bitmap.changed_blocks()))
        return self._device

    def _first_link(self, drawer: int, name: str) -> tuple[Block, int]:
        block = self._device.block(drawer)
        slot = hash_slot(name, len(block.table), international=self._international)
        return block, blocks.TABLE + slot
