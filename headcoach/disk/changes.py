"""Changing an image all or nothing: collect the new blocks, then read everything back."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from headcoach.disk.bitmap import DiskFullError
from headcoach.disk.blocks import WRITE_PROTECTED, Date
from headcoach.disk.image import Image
from headcoach.disk.names import AmigaPath, folded_path, valid_name
from headcoach.disk.scan import scan
from headcoach.disk.volume import Entry, Listing, Volume
from headcoach.disk.writer import Writer
from headcoach.text.advice import advice
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import counted


class NewFile(NamedTuple):
    path: AmigaPath
    data: bytes
    comment: str = ""


class NoRoomError(HeadcoachError):
    """The new files do not fit the disk."""


def how_many_fit(files: Sequence[NewFile], write: Callable[[Sequence[NewFile]], object]) -> int:
    """How many of the first files `write` has room for, where it has none for all."""

    def is_too_many(count: int) -> bool:
        try:
            write(files[:count])
        except NoRoomError:
            return True
        return False

    return bisect_left(range(1, len(files)), True, key=is_too_many)


def all_written(teams: Sequence[NewFile], write: Callable[[Sequence[NewFile]], Image]) -> Image:
    """What `write` makes of the teams. If they do not fit, the error says how many would."""
    try:
        return write(teams)
    except NoRoomError as error:
        share = f"{how_many_fit(teams, write):,} of {counted(len(teams), 'team')}"
        raise NoRoomError(f"{error}: {share} would fit") from None


def with_teams(image: Image, date: Date, teams: Sequence[NewFile], *, force: bool) -> Image:
    return all_written(teams, lambda some: changed(image, date, put=some, force=force))


def changed(
    image: Image,
    date: Date,
    *,
    put: Sequence[NewFile] = (),
    remove: Sequence[Entry] = (),
    force: bool = False,
) -> Image:
    """The image with files added, replaced and removed. `force` overrides protection bits."""
    image.refuse_if_damaged()
    replaced = [old for file in put if (old := image.find(file.path))]
    doomed = list(dict.fromkeys([*remove, *replaced]))
    for entry in doomed:
        refuse_to_lose(image, entry, doomed, replacing=entry not in remove, force=force)

    def changed_volume(volume: Volume) -> Volume:
        its_files = [file for file in put if image.volume_at(file.path) is volume]
        its_doomed = [entry for entry in doomed if image.volume_at(entry.path) is volume]
        return _rewritten(volume, date, its_files, its_doomed) if its_files + its_doomed else volume

    return image.with_volumes(map(changed_volume, image.volumes))


def renamed(image: Image, date: Date, entry: Entry, typed: str, *, force: bool) -> Image:
    """The image with a file, and its icon if it has one, under another name in the same drawer."""
    name = valid_name(typed, "file name")
    icon = image.find((*entry.path[:-1], f"{entry.path[-1]}.info"))
    names = {entry: name} | ({icon: valid_name(f"{name}.info", "icon's name")} if icon else {})
    without = changed(image, date, remove=list(names), force=force)
    files = [NewFile((*e.path[:-1], new), e.data or b"", e.comment) for e, new in names.items()]
    if obstacle := next(filter(None, (without.find(file.path) for file in files)), None):
        raise HeadcoachError(f"{image.name}: there is a {obstacle.name} already")
    return changed(without, date, put=files)


def refuse_to_lose(
    drive: Listing, entry: Entry, doomed: Sequence[Entry], *, replacing: bool, force: bool
) -> None:
    inside = (each for each in drive.entries if each.path[:-1] == entry.path)
    reasons = (
        (entry.kind == "link", "is a link, which cannot be changed safely"),
        (entry.has_links, "has links to it, so it cannot be changed safely"),
        (entry.kind == "drawer" and replacing, "is a drawer"),
        (entry.kind == "drawer" and not entry.blocks, "is a partition"),
        (
            entry.kind == "drawer" and any(each not in doomed for each in inside),
            "is a drawer that is not empty",
        ),
        (
            bool(entry.protection & WRITE_PROTECTED) and not force,
            f"is protected on the disk; {advice('`disk add` and `disk rm` take --force')}",
        ),
    )
    for applies, reason in reasons:
        if applies:
            raise HeadcoachError(f"{drive.name}: {entry.name} {reason}")


def _rewritten(
    volume: Volume, date: Date, put: Sequence[NewFile], doomed: Sequence[Entry]
) -> Volume:
    image_name, filesystem = volume.device.name, volume.filesystem
    if volume.bitmap is None or filesystem.has_directory_cache or filesystem.has_long_names:
        raise HeadcoachError(
            f"{image_name}: {volume.device.partition or 'the disk'} is {filesystem}, which cannot"
            f" be changed safely. Put the teams on a new disk with {advice('`disk pack`')}"
        )
    writer = Writer(volume, volume.bitmap)
    for entry in sorted(doomed, key=lambda entry: -len(entry.path)):
        writer.remove(entry)
    drawers = _Drawers(volume, writer, date)
    for file in put:
        old = volume.find(file.path)
        name, protection = (old.path[-1], old.protection) if old else (file.path[-1], 0)
        comment = file.comment or (old.comment if old else "")
        try:
            writer.add(drawers.block_of(file.path[:-1]), name, file.data, date, protection, comment)
        except DiskFullError:
            raise NoRoomError(f"{image_name}: the disk is full") from None
    result = scan(writer.finished())
    confirm(volume, result, put, doomed)
    return result


class _Drawers:
    """Finds drawers, and makes those that are missing."""

    def __init__(self, volume: Volume, writer: Writer, date: Date) -> None:
        self._volume, self._writer, self._date = volume, writer, date
        self._known = {folded_path(volume.top): volume.device.root}

    def block_of(self, path: AmigaPath) -> int:
        key = folded_path(path)
        if key not in self._known:
            self._known[key] = self._find_or_make(path)
        return self._known[key]

    def _find_or_make(self, path: AmigaPath) -> int:
        entry = self._volume.find(path)
        if entry is None:
            return self._writer.add(self.block_of(path[:-1]), path[-1], None, self._date, 0, "")
        if entry.kind != "drawer":
            name = self._volume.device.name
            raise HeadcoachError(f"{name}: {entry.name} is a {entry.kind}, not a drawer")
        return entry.blocks[0]


def confirm(before: Volume, after: Volume, put: Iterable[NewFile], gone: Iterable[Entry]) -> None:
    """Prove from the new blocks alone that the change, and nothing else, has happened."""
    kept = set(before.entries) - set(gone)
    new_files = {folded_path(each.path): each.data for each in set(after.files) - kept}
    is_right = (
        not after.damage
        and all(number in before.device.present_blocks for number in after.device.changes)
        and after.name == before.name
        and kept <= set(after.entries)
        and new_files == {folded_path(file.path): file.data for file in put}
    )
    if not is_right:
        detail = f" ({after.damage[0]})" if after.damage else ""
        message = f"the new image did not read back as it should{detail}, so nothing was written"
        raise HeadcoachError(f"{before.device.name}: {message}")
