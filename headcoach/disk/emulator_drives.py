"""What an emulator is given for each disk, so that a save is kept and no original is at risk."""

import hashlib
import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from headcoach.disk import formats, seal
from headcoach.disk.device import FileStorage, Storage, chunks
from headcoach.disk.extraction import host_name
from headcoach.disk.floppy import MAX_FLOPPY_BYTES, floppy_device
from headcoach.disk.hard_drive import hard_drive_layout
from headcoach.disk.image import ForeignDriveError, open_image
from headcoach.disk.saving import back_up, copy_file, has_backup
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import is_writable, last_backup, make_folder, read_at_most
from headcoach.text.locking import locked, refuse_if_in_use

MOST_FLOPPIES = 20

_MAX_RAW_FLOPPY_BYTES = 100 * 1024 * 1024
_RAW_FORMATS = {formats.IPF: ".ipf", formats.SCP: ".scp", formats.EXTENDED_ADF: ".adf"}
_WRITABLE_EXTENDED_ADF = b"UAE-1ADF"


@dataclass(frozen=True, kw_only=True)
class Mount:
    kind: Literal["floppy", "hard drive", "folder"]
    path: Path
    """What the emulator is given."""
    copy_of: str | None = None
    contents: Storage | None = None
    """What a copy starts as."""
    needs_backup: bool = False
    is_hd_floppy: bool = False
    is_raw: bool = False
    """Whether it records tracks, which `disk extract` cannot read, and not sectors."""
    saves_to_overlay: bool = False
    has_partitions: bool = False


def plan_mounts(images: Sequence[Path], games: Sequence[Path], copies: Path) -> list[Mount]:
    """In the order of the drives: the first game disk boots. Nothing is written yet."""
    own = [_own_disk(path, copies, games) for path in images]
    of_games = [mount for path in games for mount in _game_disks(path, copies)]
    return list({mount.path: mount for mount in (*of_games[:1], *own, *of_games[1:])}.values())


def make_ready(mounts: Sequence[Mount]) -> Iterator[str]:
    """Make the copies and the backups, and say where the saves will go."""
    for mount in mounts:
        if mount.kind == "folder":
            yield f"The emulator writes to the files in {mount.path}."
            continue
        refuse_if_in_use(mount.path)  # two emulators would overwrite each other's saves
        if mount.contents:
            yield from _make_copy(mount, mount.contents, mounts)
        elif mount.needs_backup:
            with locked(mount.path):
                backup = back_up(mount.path)
            yield f"The emulator writes to {mount.path}; as it is now, it is in {backup}"
        elif mount.kind == "hard drive":
            latest = last_backup(mount.path)
            yield f"The emulator writes to {mount.path}; its last backup is {latest}"


def stem_of(name: str) -> str:
    return Path(re.sub(r"(?i)\.gz$", "", name)).stem


def _own_disk(path: Path, copies: Path, games: Sequence[Path]) -> Mount:
    """The image itself, if the emulator can and may write to it."""
    if path.is_dir():
        return Mount(kind="folder", path=path)
    is_game = any(game.exists() and path.exists() and game.samefile(path) for game in games)
    try:
        image = open_image(path)
    except ForeignDriveError:
        image = None
    if is_game or not is_writable(path) or (image and image.damage):
        return _copy_of_image(path, copies)
    if image is None or not image.is_floppy:
        # A hard drive is too large to back up at every launch.
        is_backed_up = has_backup(image) if image else bool(last_backup(path))
        return _hard_drive(FileStorage(path), path, needs_backup=not is_backed_up)
    if formats.is_compressed(image.stored or b"") or path.suffix.lower() != ".adf":
        return _copy_of_image(path, copies)
    return Mount(
        kind="floppy",
        path=path,
        needs_backup=not seal.is_as_packed(image.volumes[0]),
        is_hd_floppy=image.storage.size >= formats.HD_BYTES,
    )


def _game_disks(path: Path, copies: Path) -> list[Mount]:
    if path.is_dir():
        return [Mount(kind="folder", path=path)]
    start = read_at_most(path, formats.START_BYTES)
    found = formats.other_format(start)
    if found == formats.ZIP:
        return _zipped_floppies(path, copies)
    if found is None or found not in _RAW_FORMATS:
        return [_copy_of_image(path, copies)]
    storage = FileStorage(path)
    if storage.size > _MAX_RAW_FLOPPY_BYTES:
        raise HeadcoachError(f"{path}: the file is larger than 100 MB, so it is no floppy")
    mount = Mount(
        kind="floppy",
        path=_copy_path(path.name, storage, _RAW_FORMATS[found], copies),
        copy_of=str(path),
        contents=storage,
        is_raw=True,
        saves_to_overlay=not start.startswith(_WRITABLE_EXTENDED_ADF),
    )
    return [mount]


def _copy_of_image(path: Path, copies: Path) -> Mount:
    stored = read_at_most(path, MAX_FLOPPY_BYTES)
    formats.refuse_other_formats(str(path), stored)
    storage, may_be_floppy = FileStorage(path), len(stored) <= MAX_FLOPPY_BYTES
    if hard_drive_layout(str(path), storage, may_be_floppy=may_be_floppy):
        copy = _copy_path(path.name, storage, ".hdf", copies)
        return _hard_drive(storage, copy, copy_of=str(path))
    return _copy_of_floppy(str(path), path.name, stored, copies)


def _hard_drive(
    storage: Storage, path: Path, *, copy_of: str | None = None, needs_backup: bool = False
) -> Mount:
    return Mount(
        kind="hard drive",
        path=path,
        copy_of=copy_of,
        contents=storage if copy_of else None,
        needs_backup=needs_backup,
        has_partitions=formats.partition_table_in(storage.read(0, formats.START_BYTES)) is not None,
    )


def _copy_of_floppy(origin: str, file_name: str, stored: bytes, copies: Path) -> Mount:
    """Unpacked, since an emulator keeps what is saved on a packed disk only until it ends."""
    storage = floppy_device(origin, stored).storage
    if storage.size < formats.DD_BYTES and not formats.is_amiga_dos(storage.read(0, 4)):
        raise HeadcoachError(f"{origin}: this is no disk image that headcoach knows; use an ADF")
    return Mount(
        kind="floppy",
        path=_copy_path(file_name, storage, ".adf", copies),
        copy_of=origin,
        contents=storage,
        is_hd_floppy=storage.size >= formats.HD_BYTES,
    )


def _zipped_floppies(path: Path, copies: Path) -> list[Mount]:
    floppies = {}
    try:
        with zipfile.ZipFile(path) as archive:
            names = [each for each in archive.namelist() if re.search(r"(?i)\.ad[fz]$", each)]
            names = sorted(each for each in names if not each.startswith("__MACOSX/"))
            for name in names[: MOST_FLOPPIES + 1]:
                with archive.open(name) as member:
                    floppies[name] = member.read(MAX_FLOPPY_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OSError) as error:
        raise HeadcoachError(f"{path}: cannot unzip it ({error}); unzip it first") from error
    if not floppies:
        raise HeadcoachError(f"{path}: this zip archive holds no ADF; unzip it first")
    return [
        _copy_of_floppy(f"{path}:{name}", Path(name).name, stored, copies)
        for name, stored in floppies.items()
    ]


def _copy_path(file_name: str, contents: Storage, suffix: str, copies: Path) -> Path:
    """Named for the original's contents, so a changed original never replaces what was saved.

    The digest must stay as it is, or copies that exist already would not be found.
    """
    hasher = hashlib.sha256((contents.size % 2**32).to_bytes(4))
    for chunk in chunks(contents):
        hasher.update(chunk)
    return copies / host_name(f"{stem_of(file_name)}-{hasher.hexdigest()[:8]}{suffix}")


def _make_copy(mount: Mount, contents: Storage, mounts: Iterable[Mount]) -> Iterator[str]:
    path = mount.path
    make_folder(path.parent)
    with locked(path):
        if is_new := not path.exists():
            copy_file(contents, path)
    saves = "only the emulator can read what you save" if mount.is_raw else "your saves go there"
    yield f"{mount.copy_of} runs as a copy, {path}; {saves}."
    pattern = re.escape(path.stem[:-8]) + "[0-9a-f]{8}"
    unused = set(path.parent.iterdir()) - {each.path for each in mounts}
    if is_new and (older := [each for each in unused if re.fullmatch(pattern, each.stem)]):
        yield (
            f"{mount.copy_of} has changed, so this copy is new. What you saved before is in"
            f" {max(older, key=os.path.getmtime)}."
        )
