"""Reading a whole disk: every file that can be read, and all that is wrong."""

from collections import deque
from pathlib import Path
from typing import Literal

from headcoach.disk import blocks
from headcoach.disk.blocks import Block
from headcoach.disk.contents import DamageError, Ledger, read_file
from headcoach.disk.dump import BLOCK_BYTES, Dump, read_image_file, unpack
from headcoach.disk.names import LONGEST_NAME, AmigaPath, folded, hash_slot
from headcoach.disk.volume import Entry, FileSystem, Volume
from headcoach.text.errors import HeadcoachError
from headcoach.text.prose import counted, listed

_KINDS: dict[int, Literal["file", "drawer", "link"]] = {
    blocks.FILE: "file",
    blocks.DRAWER: "drawer",
    **dict.fromkeys((blocks.SOFT_LINK, blocks.FILE_LINK, blocks.DRAWER_LINK), "link"),
}
_LAST_DOS_TYPE = 7
_LONGEST_COMMENT = 79
_LONGEST_LONG_NAME = 110
_DEEPEST_DRAWER = 40
_ROOT_TITLE = "the top drawer"


def open_volume(path: Path) -> Volume:
    return scan(unpack(str(path), read_image_file(path)))


def scan(dump: Dump) -> Volume:
    volume = _Scan(dump).run()
    if volume.created is None and not volume.files:
        raise HeadcoachError(f"{dump.name}: {_why_no_volume(dump)}")
    volume.entries.sort(key=lambda entry: [folded(name) for name in entry.path])
    return volume


def _why_no_volume(dump: Dump) -> str:
    if not dump.size_problem:
        return (
            "there is no AmigaDOS file system on this disk: it is a game disk with its own"
            " loader, or it is unformatted"
        )
    if dump.data.startswith(b"DOS"):
        return f"{dump.size_problem}, and no file is left in it"
    return f"this is not an ADF image: it has {len(dump.data):,} bytes and no AmigaDOS file system"


class _Scan:
    def __init__(self, dump: Dump) -> None:
        self.dump = dump
        self.ledger = Ledger(dump)
        self.drawers: deque[tuple[Block, AmigaPath]] = deque()
        self.paths: dict[int, AmigaPath] = {dump.root: ()}
        self.taken: set[AmigaPath] = set()
        self.damage: list[str] = list(filter(None, [dump.size_problem]))
        self.filesystem = self._filesystem()
        self.volume = Volume(dump=dump, filesystem=self.filesystem, damage=self.damage)

    def run(self) -> Volume:
        root = self._root()
        self._walk()
        self.volume.may_hide_files = bool(self.damage)
        free = self._free_blocks(root) if root else None
        self._adopt_orphans(free or set())
        if free is not None:
            self._compare_bitmap(free)
        return self.volume

    def _filesystem(self) -> FileSystem:
        data = self.dump.data
        if data.startswith(b"DOS") and data[3:4] and data[3] <= _LAST_DOS_TYPE:
            return FileSystem(data[3])
        self.damage.append("the boot block does not say which file system the disk has")
        whole = (Block.at(data, number) for number in range(len(data) // BLOCK_BYTES))
        is_old = any(each.words[0] == blocks.DATA and each.sums_to_zero for each in whole)
        return FileSystem(0 if is_old else 1)

    def _root(self) -> Block | None:
        try:
            root = self.ledger.claim(self.dump.root, _ROOT_TITLE)
        except DamageError:
            return None
        words = root.words
        if (words[blocks.TYPE], words[blocks.SUBTYPE]) != (blocks.HEADER, blocks.ROOT):
            self.damage.append("the root block, which lists the top drawer, is destroyed")
            return None
        if not root.sums_to_zero or words[blocks.DATA_SIZE] != blocks.TABLE_SIZE:
            self.damage.append("the root block, which lists the top drawer, is damaged")
        self.volume.name = root.text(blocks.NAME, LONGEST_NAME)
        self.volume.created = root.date(blocks.CREATED)
        self.drawers.append((root, ()))
        return root

    def _walk(self) -> None:
        while self.drawers:
            drawer, path = self.drawers.popleft()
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
            header = self.ledger.peek(number)
            if number in self.ledger.owners:
                raise DamageError(f"it runs in a loop, back to {self.ledger.owners[number]}")
            if not (header.is_a(blocks.HEADER) and header.words[blocks.SUBTYPE] in _KINDS):
                raise DamageError(f"block {number} should describe a file, and does not")
            entry = self._enter(header, self.paths[drawer.number])
            right_slot = hash_slot(entry.path[-1], international=self.filesystem.is_international)
            is_misfiled = slot != right_slot or header.words[blocks.PARENT] != drawer.number
            if is_misfiled and header.sums_to_zero:
                self.damage.append(f"{entry.name} is filed where the Amiga cannot find it")
            number = header.words[blocks.NEXT_IN_CHAIN]

    def _enter(self, header: Block, drawer: AmigaPath) -> Entry:
        words, long_names = header.words, self.filesystem.has_long_names
        path = (*drawer, self._name(header))
        name, kind = "/".join(path), _KINDS[words[blocks.SUBTYPE]]
        self.ledger.claim(header.number, name)
        self._note_name(path)
        if long_names and words[blocks.LONG_NAME_COMMENT_BLOCK]:
            self.ledger.owners.setdefault(words[blocks.LONG_NAME_COMMENT_BLOCK], name)
        if not header.sums_to_zero:
            self.damage.append(f"the header of {name} has a wrong checksum")
        data, its_blocks = self._contents(header, name) if kind == "file" else (None, [])
        if kind == "drawer":
            self._queue(header, path)
        entry = Entry(
            path=path,
            kind=kind,
            size=words[blocks.FILE_SIZE] if kind == "file" else 0,
            data=data,
            date=header.date(blocks.LONG_NAME_DATE if long_names else blocks.DATE),
            protection=words[blocks.PROTECTION],
            comment="" if long_names else header.text(blocks.COMMENT, _LONGEST_COMMENT),
            has_links=bool(words[blocks.NEXT_LINK]) and kind != "link",
            blocks=(header.number, *its_blocks),
        )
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
            self.drawers.append((drawer, path))

    def _contents(self, header: Block, name: str) -> tuple[bytes | None, list[int]]:
        try:
            data, its_blocks = read_file(self.ledger, header, self.filesystem, name)
        except DamageError as damage:
            self.damage.append(f"{name} cannot be read: {damage}")
            return None, []
        # OFS data blocks vouch for themselves. FFS has only the header's word for them.
        is_sure = header.sums_to_zero or (bool(data) and not self.filesystem.is_fast)
        return data if is_sure else None, its_blocks

    def _claim_cache(self, drawer: Block, title: str) -> None:
        number = drawer.words[blocks.EXTENSION]
        try:
            while number:
                if not self.ledger.peek(number).is_a(blocks.DIRECTORY_CACHE):
                    raise DamageError(f"block {number} is something else")
                number = self.ledger.claim(number, f"the cache of {title}").words[blocks.NEXT_DATA]
        except DamageError as damage:
            self.damage.append(f"the directory cache of {title} is damaged: {damage}")

    def _free_blocks(self, root: Block) -> set[int] | None:
        """By the bitmap, which one block holds on any floppy."""
        if root.words[blocks.BITMAP_VALID] != 2**32 - 1:
            self.damage.append(
                "the bitmap of free blocks is marked as out of date, as when a disk is taken out"
                " during a write; an Amiga mends that when it validates the disk"
            )
        try:
            bitmap = self.ledger.claim(root.words[blocks.BITMAP_BLOCK], "the bitmap")
            if not bitmap.sums_to_zero:
                raise DamageError("it has a wrong checksum")
        except DamageError as damage:
            self.damage.append(f"the bitmap of free blocks cannot be read: {damage}")
            return None
        numbers = range(blocks.RESERVED_BLOCKS, self.dump.block_count)
        return {n for bit, n in enumerate(numbers) if bitmap.words[1 + bit // 32] >> bit % 32 & 1}

    def _adopt_orphans(self, free: set[int]) -> None:
        """Find the files that no drawer leads to. Deleted ones look the same, but are free."""
        present = min(self.dump.block_count, len(self.dump.data) // BLOCK_BYTES)
        unknown = set(range(blocks.RESERVED_BLOCKS, present)) - free - self.ledger.owners.keys()
        headers = [
            block
            for block in map(self.ledger.peek, sorted(unknown))
            if block.is_a(blocks.HEADER) and block.sums_to_zero
            if block.words[blocks.SUBTYPE] in _KINDS
        ]
        # An orphan whose drawer is an orphan too is found through that drawer.
        orphans = {header.number for header in headers}
        for header in sorted(headers, key=lambda each: each.words[blocks.PARENT] in orphans):
            if header.number not in self.ledger.owners:
                entry = self._enter(header, self.paths.get(header.words[blocks.PARENT], ()))
                self.damage.append(f"{entry.name} is on the disk, but its drawer does not list it")
                self._walk()

    def _compare_bitmap(self, free: set[int]) -> None:
        owners = self.ledger.owners
        self.volume.free_blocks = len(free - owners.keys())
        if victims := sorted({owners[number] for number in free & owners.keys()}):
            some = listed(victims[:3] + ([f"{len(victims) - 3} more"] if victims[3:] else []))
            self.damage.append(f"the bitmap calls blocks free that hold {some}")
        spoken_for = self.dump.block_count - blocks.RESERVED_BLOCKS - len(free | owners.keys())
        if spoken_for > 0 and not self.damage:
            self.volume.notes.append(
                f"the bitmap reserves {counted(spoken_for, 'block')} for no file, as some games"
                " do for their own data; changes leave them alone"
            )
