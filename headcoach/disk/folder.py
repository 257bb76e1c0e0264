"""A folder that an emulator mounts as a hard drive, or whose files go to an Amiga as they are."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from headcoach.disk.blocks import WRITE_PROTECTED
from headcoach.disk.changes import NewFile, refuse_to_lose
from headcoach.disk.host_names import mounted_name, name_when_mounted
from headcoach.disk.names import AmigaPath
from headcoach.disk.volume import Entry, Listing
from headcoach.text.atomic import refuse_unwritable
from headcoach.text.errors import HeadcoachError, open_error
from headcoach.text.files import make_folder, remove_keeping_backup, write_over
from headcoach.text.limits import MAX_BYTES
from headcoach.text.locking import SCRATCH_PREFIX
from headcoach.text.reading import read_at_most

_MOST_ENTRIES = 200_000


@dataclass(kw_only=True)
class Folder(Listing):
    places: dict[AmigaPath, Path]
    """Where each entry is on this computer."""

    def host_path(self, path: AmigaPath) -> Path:
        """Where a file is or will be. Drawers that exist keep their own capitals."""
        place = Path(self.name)
        for depth, name in enumerate(path, 1):
            known = self.find(path[:depth])
            if known and known.kind != "drawer" and depth < len(path):
                raise HeadcoachError(f"{self.name}: {known.name} is a {known.kind}, not a drawer")
            place = self.places[known.path] if known else place / mounted_name(name)
        return place


def open_folder(folder: Path) -> Folder:
    """Its files as the Amiga sees them, blind to case. Links are named, not followed."""
    entries, places = [], {}
    for entry, place in _entries(folder, ()):
        entries.append(entry)
        places[entry.path] = place
        if len(entries) > _MOST_ENTRIES:
            raise HeadcoachError(f"{folder}: it has over {_MOST_ENTRIES:,} files; name the game's")
    entries.sort(key=lambda entry: entry.path)
    return Folder(name=str(folder), entries=entries, places=places)


def put_in_folder(folder: Folder, files: Sequence[NewFile], *, force: bool) -> None:
    """Write the files. A refusal comes before any write."""
    writes = [(folder.host_path(each.path), folder.find(each.path), each.data) for each in files]
    for path, old, _ in writes:
        refuse_unwritable(path)
        if old:
            refuse_to_lose(folder, old, (), replacing=True, force=force)
    for path, old, data in writes:
        make_folder(path.parent)
        write_over(path, read_at_most(path, old.size) if old else None, data)


def remove_from_folder(folder: Folder, entry: Entry) -> None:
    """FS-UAE's sidecar file goes too."""
    remove_keeping_backup(path := folder.places[entry.path])
    Path(f"{path}.uaem").unlink(missing_ok=True)


def _entries(folder: Path, drawer: AmigaPath) -> Iterator[tuple[Entry, Path]]:
    try:
        with os.scandir(folder) as listing:
            found = [each for each in listing if not each.name.startswith(SCRATCH_PREFIX)]
        names = {each.name for each in found}
        for each in found:
            name = name_when_mounted(each.name)
            path, place = (*drawer, name or each.name), folder / each.name
            if each.is_dir(follow_symlinks=False):
                yield Entry(path=path, kind="drawer"), place
                yield from _entries(place, path)
            elif not each.is_file(follow_symlinks=False):
                yield Entry(path=path, kind="link"), place
            elif name:  # a team that the Amiga cannot open must not count as being there
                has_sidecar = f"{each.name}.uaem" in names
                yield _file(place, path, each.stat().st_size, has_sidecar=has_sidecar), place
    except PermissionError as error:
        if not drawer:  # a card's own folders, such as lost+found, hold no teams
            raise open_error(folder, "read", error) from error
    except OSError as error:
        raise open_error(folder, "read", error) from error


def _file(place: Path, path: AmigaPath, size: int, *, has_sidecar: bool) -> Entry:
    """FS-UAE keeps the protection bits, `hsparwed`, at the start of a sidecar file."""
    bits = read_at_most(Path(f"{place}.uaem"), 7) if has_sidecar else b""
    is_protected = b"-" in (bits[5:6], bits[7:8])
    return Entry(
        path=path,
        kind="file",
        size=size,
        protection=WRITE_PROTECTED if is_protected else 0,
        pieces=lambda: [read_at_most(place, MAX_BYTES)],
    )
