"""A folder that an emulator mounts as a hard drive, or whose files go to an Amiga as they are."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from headcoach.disk.blocks import WRITE_PROTECTED
from headcoach.disk.changes import NewFile, refuse_to_lose
from headcoach.disk.extraction import host_name
from headcoach.disk.names import AmigaPath
from headcoach.disk.saving import back_up
from headcoach.disk.volume import Entry, Listing
from headcoach.text.errors import HeadcoachError, open_error
from headcoach.text.files import make_folder, read_at_most, refuse_unwritable, write_over
from headcoach.text.limits import MAX_BYTES
from headcoach.text.locking import SCRATCH_PREFIX

_MOST_ENTRIES = 200_000


def open_folder(folder: Path) -> Listing:
    """Its files as the Amiga sees them, blind to case. Links are named, not followed."""
    entries = []
    for entry in _entries(folder, ()):
        entries.append(entry)
        if len(entries) > _MOST_ENTRIES:
            raise HeadcoachError(f"{folder}: it has over {_MOST_ENTRIES:,} files; name the game's")
    return Listing(name=str(folder), entries=sorted(entries, key=lambda entry: entry.path))


def host_path(folder: Listing, path: AmigaPath) -> Path:
    """Where a file is or will be. Drawers that exist keep their own capitals."""
    place = Path(folder.name)
    for depth, name in enumerate(path, 1):
        known = folder.find(path[:depth])
        if known and known.kind != "drawer" and depth < len(path):
            raise HeadcoachError(f"{folder.name}: {known.name} is a {known.kind}, not a drawer")
        place /= known.path[-1] if known else host_name(name)
    return place


def put_in_folder(folder: Listing, files: Sequence[NewFile], *, force: bool) -> list[Path]:
    """Write the files, and give the backups of those replaced. A refusal comes before any write."""
    plan = [(host_path(folder, each.path), folder.find(each.path), each.data) for each in files]
    for path, old, _ in plan:
        refuse_unwritable(path)
        if old:
            refuse_to_lose(folder, old, (), replacing=True, force=force)
    backups = []
    for path, old, data in plan:
        make_folder(path.parent)
        if old:
            backups.append(back_up(path))
        write_over(path, backups[-1].read_bytes() if old else None, data)
    return backups


def _entries(folder: Path, drawer: AmigaPath) -> Iterator[Entry]:
    try:
        with os.scandir(folder) as listing:
            found = [each for each in listing if not each.name.startswith(SCRATCH_PREFIX)]
        names = {each.name for each in found}
        for each in found:
            path, place = (*drawer, each.name), Path(each.path)
            if each.is_dir(follow_symlinks=False):
                yield Entry(path=path, kind="drawer")
                yield from _entries(place, path)
            elif each.is_file(follow_symlinks=False):
                has_sidecar = f"{each.name}.uaem" in names
                yield _file(place, path, each.stat().st_size, has_sidecar=has_sidecar)
            else:
                yield Entry(path=path, kind="link")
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
