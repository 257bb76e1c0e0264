"""Formatting a disk and putting files on it, in memory.

amitools formats, allocates and lays files out. Linking a file into its drawer is done here,
since amitools would rewrite the neighbours' headers and respell their names. Hash chains are
kept in block order.
"""

from io import BytesIO

from amitools.fs.ADFSBitmap import ADFSBitmap
from amitools.fs.ADFSDir import ADFSDir
from amitools.fs.ADFSFile import ADFSFile
from amitools.fs.ADFSVolume import ADFSVolume
from amitools.fs.blkdev.ADFBlockDevice import ADFBlockDevice
from amitools.fs.block.RootBlock import RootBlock
from amitools.fs.FSString import FSString
from amitools.fs.MetaInfo import MetaInfo
from amitools.fs.RootMetaInfo import RootMetaInfo
from amitools.fs.TimeStamp import TimeStamp

from headcoach.disk import blocks
from headcoach.disk.blocks import Block, Date
from headcoach.disk.dump import BLOCK_BYTES
from headcoach.disk.names import hash_slot
from headcoach.disk.volume import Entry, Volume


class DiskFullError(Exception):
    pass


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
    """Changes to a copy of a sound volume."""

    def __init__(self, volume: Volume) -> None:
        dump = volume.dump
        self._international = volume.filesystem.is_international
        self._extra_cylinders = dump.data[dump.volume_bytes :]
        self._device = ADFBlockDevice(None, fobj=BytesIO(dump.data), hd=dump.is_hd)
        self._device.open()
        self._root = RootBlock(self._device, dump.root)
        self._root.read()
        self._root.name = _ExactString(volume.name)
        # A floppy has one bitmap block. amitools would follow whatever is in the other pointers.
        self._root.bitmap_ptrs[1:] = [0] * (len(self._root.bitmap_ptrs) - 1)
        self._root.bitmap_ext_blk = 0
        # Not `open`, which reads the top drawer and fails on a link there.
        self._volume = ADFSVolume(self._device)
        self._volume.is_ffs = volume.filesystem.is_fast
        self._bitmap = ADFSBitmap(self._root)
        self._bitmap.read()

    def add(
        self, drawer: int, name: str, data: bytes | None, date: Date, protection: int, comment: str
    ) -> int:
        """Add a file, or a drawer if there is no data, and give its header's block."""
        node = ADFSDir(self._volume, None) if data is None else ADFSFile(self._volume, None)
        if data is not None:
            node.set_file_data(data)
        numbers = self._bitmap.alloc_n(node.blocks_get_create_num())
        if numbers is None:
            raise DiskFullError
        header: int = numbers[0]
        holder, word = self._first_link(drawer, name)
        while 0 < holder.words[word] < header:
            holder, word = self._block(holder.words[word]), blocks.NEXT_IN_CHAIN
        details = MetaInfo(protection, TimeStamp(*date), _ExactString(comment))
        node.blocks_create_new(numbers, _ExactString(name), holder.words[word], drawer, details)
        self._device.write_block(holder.number, holder.with_word(word, header))
        return header

    def remove(self, entry: Entry) -> None:
        header = self._block(entry.blocks[0])
        holder, word = self._first_link(header.words[blocks.PARENT], entry.path[-1])
        while holder.words[word] != header.number:
            holder, word = self._block(holder.words[word]), blocks.NEXT_IN_CHAIN
        following = header.words[blocks.NEXT_IN_CHAIN]
        self._device.write_block(holder.number, holder.with_word(word, following))
        self._bitmap.dealloc_n(entry.blocks)
        for number in entry.blocks:
            self._device.write_block(number, bytes(BLOCK_BYTES))

    def image(self) -> bytes:
        # Writing the bitmap also writes the root block, as it was when it was read.
        root = self._block(self._root.blk_num)
        self._bitmap.write()
        self._device.write_block(root.number, root.data)
        return bytes(self._device.data) + self._extra_cylinders

    def _block(self, number: int) -> Block:
        return Block.at(self._device.data, number)

    def _first_link(self, drawer: int, name: str) -> tuple[Block, int]:
        slot = hash_slot(name, international=self._international)
        return self._block(drawer), blocks.TABLE + slot
