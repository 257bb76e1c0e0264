"""Reading a whole volume: every file that can be read, and all that is wrong."""

from array import array
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import compress, count
from typing import Literal

from headcoach.disk import blocks
from headcoach.disk.bitmap import Bitmap
from headcoach.disk.blocks import Block, Date, FileSystem
from headcoach.disk.device import Device
from headcoach.disk.file_data import UNREAD_SECTOR, BlockOwners, DamageError, check_file, read_file
from headcoach.disk.formats import is_amiga_dos
from headcoach.disk.names import LONGEST_NAME, AmigaPath, folded, folded_path, hash_slot
from headcoach.disk.volume import Entry, Volume
from headcoach.text.wording import counted, some_of

_KINDS: dict[int, Literal["file", "drawer", "link"]] = {
    blocks.FILE: "file",
    blocks.DRAWER: "drawer",
    **dict.fromkeys((blocks.SOFT_LINK, blocks.FILE_LINK, blocks.DRAWER_LINK), "link"),
}
_LONGEST_COMMENT = 79
_LONGEST_LONG_NAME = 110
_DEEPEST_DRAWER = 40
_ROOT_TITLE = "the top drawer"


def scan(device: Device) -> Volume:
    volume = _Scan(device).run()
    volume.entries.sort(key=lambda entry: folded_path(entry.path))
    return volume


def name_and_date(root: Block) -> tuple[str, Date]:
    """What AmigaDOS tells two volumes apart by."""
    return root.text(blocks.NAME, LONGEST_NAME), root.date(blocks.CREATED)


class _Scan:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.owners = BlockOwners(device)
        self.damage: list[str] = list(filter(None, [device.size_problem]))
        self.filesystem = self._filesystem()
        self.volume = Volume(device=device, filesystem=self.filesystem, damage=self.damage)
        self.drawers: deque[tuple[int, AmigaPath]] = deque()
        self.paths: dict[int, AmigaPath] = {device.root: self.volume.top}
        self.taken: set[AmigaPath] = set()

    def run(self) -> Volume:
        volume, root = self.volume, self._root()
        self._walk()
        volume.may_hide_files = bool(self.damage)
        volume.bitmap = self._bitmap(root) if root else None
        if volume.may_hide_files:
            self._adopt_orphans()
        are_sectors_read = not self.device.is_floppy or self._note_unread_sectors()
        if volume.bitmap:
            self._compare(volume.bitmap)
        if not volume.may_hide_files:
            if self.damage and are_sectors_read:
                volume.right_bitmap = self._right_bitmap()
            self._note_leftovers()
        return volume

    def _filesystem(self) -> FileSystem:
        boot_block = self.device.read(0)
        if is_amiga_dos(boot_block):
            return FileSystem(boot_block[3])
        self.damage.append("the boot block does not say which file system the disk has")
        return FileSystem(0 if any(map(self._starts_ofs_file, self.device.present_blocks)) else 1)

    def _starts_ofs_file(self, number: int) -> bool:
        header = self.device.block(number)
        first = header.words[blocks.NEXT_DATA] if header.is_a(blocks.HEADER) else 0
        is_present = first in self.device.present_blocks
        return is_present and self.device.block(first).words[:2] == (blocks.DATA, number)

    def _root(self) -> Block | None:
        if self.device.root not in self.device.present_blocks:
            return None
        root = self.device.block(self.device.root)
        self.owners.take(root.number, _ROOT_TITLE)
        if not root.is_root:
            self.damage.append("the root block, which lists the top drawer, is destroyed")
            return None
        if not root.sums_to_zero or root.words[blocks.DATA_SIZE] != len(root.table):
            self.damage.append("the root block, which lists the top drawer, is damaged")
        self.volume.name, self.volume.created = name_and_date(root)
        self.drawers.append((root.number, self.volume.top))
        return root

    def _walk(self) -> None:
        while self.drawers:
            number, path = self.drawers.popleft()
            drawer = self.device.block(number)
            title = f"the drawer {'/'.join(path)}" if path else _ROOT_TITLE
            if self.filesystem.has_directory_cache:
                self._claim_cache(drawer, title)
            for slot, first in enumerate(drawer.table):
                try:
                    self._follow_chain(drawer, slot, first)
                except DamageError as damage:
                    self.damage.append(f"the list of {title} is broken: {damage}")

    def _follow_chain(self, drawer: Block, slot: int, number: int) -> None:
        while number:
            header = self.owners.peek(number)
            if (owner := self.owners.owner_of(number)) is not None:
                raise DamageError(f"it runs in a loop, back to {owner}")
            if not (header.is_a(blocks.HEADER) and header.words[blocks.SUBTYPE] in _KINDS):
                raise DamageError(f"block {number} should describe a file, and does not")
            entry = self._enter(header, self.paths[drawer.number])
            right_slot = hash_slot(
                entry.path[-1], len(drawer.table), international=self.filesystem.is_international
            )
            is_misfiled = slot != right_slot or header.words[blocks.PARENT] != drawer.number
            if is_misfiled and header.sums_to_zero:
                self.damage.append(f"{entry.name} is filed where the Amiga cannot find it")
            number = header.words[blocks.NEXT_IN_CHAIN]

    def _enter(self, header: Block, drawer: AmigaPath) -> Entry:
        words, long_names = header.words, self.filesystem.has_long_names
        kind = _KINDS[words[blocks.SUBTYPE]]
        entry = Entry(
            path=(*drawer, self._name(header)),
            kind=kind,
            size=words[blocks.FILE_SIZE] if kind == "file" else 0,
            date=header.date(blocks.LONG_NAME_DATE if long_names else blocks.DATE),
            protection=words[blocks.PROTECTION],
            comment="" if long_names else header.text(blocks.COMMENT, _LONGEST_COMMENT),
            has_links=bool(words[blocks.NEXT_LINK]) and kind != "link",
            blocks=(header.number,),
        )
        self.owners.take(header.number, entry.name)
        self._note_name(entry.path)
        if long_names and words[blocks.LONG_NAME_COMMENT_BLOCK]:
            with suppress(DamageError):
                self.owners.claim(words[blocks.LONG_NAME_COMMENT_BLOCK], entry.name)
        if not header.sums_to_zero:
            self.damage.append(f"the header of {entry.name} has a wrong checksum")
        if kind == "file":
            entry = self._with_contents(entry, header)
        elif kind == "drawer":
            self._queue(header, entry.path)
        self.volume.entries.append(entry)
        return entry

    def _name(self, header: Block) -> str:
        if self.filesystem.has_long_names:
            return header.text(blocks.COMMENT, _LONGEST_LONG_NAME)
        return header.text(blocks.NAME, LONGEST_NAME)

    def _note_name(self, path: AmigaPath) -> None:
        key = (*path[:-1], folded(path[-1], international=self.filesystem.is_international))
        if key in self.taken:
            self.damage.append(f"two files are called {'/'.join(path)}")
        self.taken.add(key)

    def _queue(self, drawer: Block, path: AmigaPath) -> None:
        if len(path) > _DEEPEST_DRAWER:
            self.damage.append(f"drawers are nested more than {_DEEPEST_DRAWER} deep")
        else:
            self.paths[drawer.number] = path
            self.drawers.append((drawer.number, path))

    def _with_contents(self, entry: Entry, header: Block) -> Entry:
        try:
            lists, data, checksum = check_file(self.owners, header, self.filesystem, entry.name)
        except DamageError as damage:
            self.damage.append(f"{entry.name} cannot be read: {damage}")
            return entry
        # OFS data blocks have checksums. FFS blocks have none, so the header must be intact.
        is_sure = header.sums_to_zero or (entry.size > 0 and not self.filesystem.is_fast)
        pieces = partial(read_file, self.device, self.filesystem, data, entry.size)
        its_blocks = array("I", [header.number, *lists])
        its_blocks.extend(data)
        return replace(
            entry, blocks=its_blocks, checksum=checksum, pieces=pieces if is_sure else None
        )

    def _claim_cache(self, drawer: Block, title: str) -> None:
        number = drawer.words[blocks.EXTENSION]
        try:
            while number:
                if not self.owners.peek(number).is_a(blocks.DIRECTORY_CACHE):
                    raise DamageError(f"block {number} is something else")
                number = self.owners.claim(number, f"the cache of {title}").words[blocks.NEXT_DATA]
        except DamageError as damage:
            self.damage.append(f"the directory cache of {title} is damaged: {damage}")

    def _bitmap(self, root: Block) -> Bitmap | None:
        # AmigaDOS writes -1 for a valid bitmap, but sound disks of the period have 1.
        if not root.words[blocks.BITMAP_VALID]:
            self.damage.append(
                "the bitmap of free blocks is marked as out of date, as when a write is"
                " interrupted; an Amiga mends that when it validates the disk"
            )
        try:
            return Bitmap.read(self.owners, root)
        except DamageError as damage:
            self.damage.append(f"the bitmap of free blocks cannot be read: {damage}")
            return None

    def _unexplained(self) -> Iterator[int]:
        """The blocks that belong to nothing that has been found, and are not free either."""
        owners, bitmap = self.owners.indices, self.volume.bitmap
        is_free = bitmap.is_free if bitmap else bytes(len(owners))
        return (n for n in self.device.present_blocks if not (is_free[n] or owners[n]))

    def _adopt_orphans(self) -> None:
        """Find the files that no drawer leads to. Deleted ones look the same, but are free."""
        parents = {
            block.number: block.words[blocks.PARENT]
            for block in map(self.device.block, self._unexplained())
            if block.is_a(blocks.HEADER) and block.sums_to_zero
            if block.words[blocks.SUBTYPE] in _KINDS
        }
        # An orphan whose drawer is an orphan too is found through that drawer.
        for number in sorted(parents, key=lambda number: parents[number] in parents):
            if self.owners.owner_of(number) is None:
                drawer = self.paths.get(parents[number], self.volume.top)
                entry = self._enter(self.device.block(number), drawer)
                self.damage.append(f"{entry.name} is on the disk, but its drawer does not list it")
                self._walk()

    def _note_unread_sectors(self) -> bool:
        """Note a floppy's unread sectors. Return whether its bitmap can still be rebuilt."""
        device, bitmap = self.device, self.volume.bitmap
        unread = [n for n in range(device.block_count) if device.read(n) == UNREAD_SECTOR]
        used = [number for number in unread if not (bitmap and bitmap.is_free[number])]
        if unread:
            remark = f"Greaseweazle could not read {counted(len(unread), 'sector')} of this disk"
            if used:
                self.damage.append(f"{remark}; reading the floppy again may get more")
            else:
                self.volume.notes.append(f"{remark}, but only where nothing is stored")
        return not used or (bitmap is None and used[0] >= device.reserved)

    def _compare(self, bitmap: Bitmap) -> None:
        owners = self.owners
        pairs = enumerate(zip(owners.indices, bitmap.is_free, strict=False))
        clashes = [number for number, (owner, is_free) in pairs if is_free and owner]
        end = self.device.present_blocks.stop
        self.volume.free_blocks = bitmap.is_free.count(1, 0, end) - len(clashes)
        if victims := sorted({owners.owner_of(number) or "" for number in clashes}):
            self.damage.append(f"the bitmap calls blocks free that hold {some_of(victims)}")

    def _right_bitmap(self) -> Bitmap:
        """Whatever the old bitmap reserves stays reserved, since a game may keep data there."""
        device, old = self.device, self.volume.bitmap
        free_flags = bytes(device.reserved).ljust(device.block_count, b"\1")
        bitmap = old.copy() if old else Bitmap(device, [], free_flags)
        for number in compress(count(), self.owners.indices):
            bitmap.is_free[number] = 0
        return bitmap

    def _note_leftovers(self) -> None:
        """If every drawer is sound, an orphan is what some tool left behind, and does no harm."""
        volume = self.volume
        entries, damage = len(volume.entries), len(self.damage)
        self._adopt_orphans()
        volume.unlisted = volume.entries[entries:]
        del volume.entries[entries:], self.damage[damage:]
        if self.damage:
            return
        if names := sorted({entry.name for entry in volume.unlisted}):
            volume.notes.append(
                f"the disk has {counted(len(volume.unlisted), 'leftover header')} that no drawer"
                f" lists, which the Amiga ignores and changes leave alone: {some_of(names)}"
            )
        if spoken_for := sum(1 for _ in self._unexplained()):
            volume.notes.append(
                f"the bitmap reserves {counted(spoken_for, 'block')} for no file, as some games"
                " do for their own data; changes leave them alone"
            )
