"""Changing a volume all or nothing: build in memory, then read everything back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from headcoach.disk.blocks import RESERVED_BLOCKS, WRITE_PROTECTED, Date
from headcoach.disk.dump import BLOCK_BYTES
from headcoach.disk.names import AmigaPath, folded
from headcoach.disk.scan import scan
from headcoach.disk.volume import Entry, Volume
from headcoach.disk.writer import DiskFullError, Writer
from headcoach.text.errors import HeadcoachError


class NewFile(NamedTuple):
    path: AmigaPath
    data: bytes
    comment: str = ""


def changed(
    volume: Volume,
    date: Date,
    *,
    put: Sequence[NewFile] = (),
    remove: Sequence[Entry] = (),
    force: bool = False,
) -> Volume:
    """The volume with files added, replaced and removed. `force` overrides protection bits."""
    volume.refuse_if_unwritable()
    replaced = {file.path: old for file in put if (old := volume.find(file.path))}
    doomed = list(dict.fromkeys([*remove, *replaced.values()]))
    for entry in doomed:
        _refuse_to_lose(volume, entry, doomed, replacing=entry not in remove, force=force)
    writer = Writer(volume)
    for entry in sorted(doomed, key=lambda entry: -len(entry.path)):
        writer.remove(entry)
    drawers = _Drawers(volume, writer, date)
    for file in put:
        old = replaced.get(file.path)
        name, protection = (old.path[-1], old.protection) if old else (file.path[-1], 0)
        comment = file.comment or (old.comment if old else "")
        try:
            writer.add(drawers.block_of(file.path[:-1]), name, file.data, date, protection, comment)
        except DiskFullError:
            where = "/".join(file.path)
            raise HeadcoachError(f"{volume.dump.name}: the disk is full at {where}") from None
    result = scan(replace(volume.dump, data=writer.image()))
    _confirm(volume, result, put, doomed)
    return result


def _refuse_to_lose(
    volume: Volume, entry: Entry, doomed: Sequence[Entry], *, replacing: bool, force: bool
) -> None:
    inside = (each for each in volume.entries if each.path[:-1] == entry.path)
    reasons = (
        (entry.kind == "link", "is a link, which cannot be changed safely"),
        (entry.has_links, "has links to it, so it cannot be changed safely"),
        (entry.kind == "drawer" and replacing, "is a drawer"),
        (any(each not in doomed for each in inside), "is a drawer that is not empty"),
        (
            bool(entry.protection & WRITE_PROTECTED) and not force,
            "is protected on the disk; `disk add` and `disk rm` take --force",
        ),
    )
    for applies, reason in reasons:
        if applies:
            raise HeadcoachError(f"{volume.dump.name}: {entry.name} {reason}")


class _Drawers:
    """Finds drawers, and makes those that are missing."""

    def __init__(self, volume: Volume, writer: Writer, date: Date) -> None:
        self._volume, self._writer, self._date = volume, writer, date
        self._known: dict[AmigaPath, int] = {(): volume.dump.root}

    def block_of(self, path: AmigaPath) -> int:
        key = tuple(map(folded, path))
        if key not in self._known:
            self._known[key] = self._find_or_make(path)
        return self._known[key]

    def _find_or_make(self, path: AmigaPath) -> int:
        entry = self._volume.find(path)
        if entry is None:
            return self._writer.add(self.block_of(path[:-1]), path[-1], None, self._date, 0, "")
        if entry.kind != "drawer":
            name = self._volume.dump.name
            raise HeadcoachError(f"{name}: {entry.name} is a {entry.kind}, not a drawer")
        return entry.blocks[0]


def _confirm(before: Volume, after: Volume, put: Iterable[NewFile], gone: Sequence[Entry]) -> None:
    """Prove from the new bytes alone that the change, and nothing else, has happened."""
    boot = slice(RESERVED_BLOCKS * BLOCK_BYTES)
    kept = set(before.entries) - set(gone)
    new_files = {tuple(map(folded, each.path)): each.data for each in set(after.files) - kept}
    is_right = (
        not after.damage
        and after.dump.data[boot] == before.dump.data[boot]
        and len(after.dump.data) == len(before.dump.data)
        and after.name == before.name
        and kept <= set(after.entries)
        and new_files == {tuple(map(folded, file.path)): file.data for file in put}
    )
    if not is_right:
        detail = f" ({after.damage[0]})" if after.damage else ""
        message = f"the new image did not read back as it should{detail}, so nothing was written"
        raise HeadcoachError(f"{before.dump.name}: {message}")
