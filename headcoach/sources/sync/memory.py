"""The folder's hidden file that has each team as it was, on both sides, after the last sync."""

import os
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote, unquote

import msgspec

from headcoach.disk.drives import Drive
from headcoach.disk.image import Image
from headcoach.disk.names import AmigaPath
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import write_atomically
from headcoach.text.locking import locked
from headcoach.text.reading import read_at_most

MEMORY = ".headcoach-sync.json"
_FORMAT = 1
_MOST_BYTES = 512 * 1024 * 1024


class Remembered(msgspec.Struct):
    home_path: tuple[str, ...]
    disk_path: AmigaPath
    home: bytes
    disk: bytes
    jerseys: dict[int, int] = {}
    """The jersey on the disk of each player who has another there, by his jersey at home."""
    earlier: list[str] = []
    """Digests of what the disk held before, by which an old copy of the image is known."""


class _Disk(msgspec.Struct):
    path: str
    relative_path: str
    """From the folder, which may have been moved together with the image."""
    created: list[tuple[int, ...]]
    """When each volume was formatted. Copies of one disk share this, so the path counts too."""
    teams: list[Remembered]


class _Format(msgspec.Struct):
    format: int


class _Memory(_Format):
    disks: list[_Disk]


def remembered(folder: Path, drive: Drive) -> list[Remembered]:
    known = _known(_read(folder / MEMORY), folder, drive)
    return [_with_paths(team, unquote) for team in known.teams] if known else []


def remember(folder: Path, drive: Drive, teams: list[Remembered]) -> None:
    teams = [_with_paths(team, quote) for team in teams]
    with locked(path := folder / MEMORY):
        memory, disk = _read(path), _described(folder, drive, teams)
        if (known := _known(memory, folder, drive)) != disk:
            others = [each for each in memory.disks if each is not known and each.path != disk.path]
            data = msgspec.json.format(msgspec.json.encode(_Memory(_FORMAT, [*others, disk])))
            write_atomically(path, data, keep_old=False)


def _with_paths(team: Remembered, convert: Callable[..., str]) -> Remembered:
    """JSON cannot hold a name that is not valid UTF-8, so names are stored as in a URL."""
    home, disk = (
        tuple(convert(name, errors="surrogateescape") for name in path)
        for path in (team.home_path, team.disk_path)
    )
    return msgspec.structs.replace(team, home_path=home, disk_path=disk)


def _described(folder: Path, drive: Drive, teams: list[Remembered]) -> _Disk:
    path, home = Path(drive.name).resolve(), folder.resolve()
    relative = os.path.relpath(path, home) if path.anchor == home.anchor else path
    volumes = drive.volumes if isinstance(drive, Image) else []
    return _Disk(_text(path), _text(relative), [tuple(v.created or ()) for v in volumes], teams)


def _text(path: str | Path) -> str:
    return os.fsencode(Path(path).as_posix()).decode(errors="replace")


def _known(memory: _Memory, folder: Path, drive: Drive) -> _Disk | None:
    """The disk at this place, or else the only such disk that has gone from its own."""
    ours = _described(folder, drive, [])
    alike = [each for each in memory.disks if each.created == ours.created]
    here = [each for each in alike if each.path == ours.path]
    here += [each for each in alike if each.relative_path == ours.relative_path]
    moved = [
        each
        for each in alike
        if each.created and not (Path(each.path).exists() or (folder / each.relative_path).exists())
    ]
    return here[0] if here else moved[0] if len(moved) == 1 else None


def _read(path: Path) -> _Memory:
    if not path.is_file():
        return _Memory(_FORMAT, [])
    data, cause = read_at_most(path, _MOST_BYTES), "is from a later headcoach"
    try:
        if msgspec.json.decode(data, type=_Format).format == _FORMAT:
            return msgspec.json.decode(data, type=_Memory)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        cause = "is damaged"
    raise HeadcoachError(
        f"{path}: this file tells which side has changed, and it {cause}. If you delete it,"
        " sync asks about each team that differs"
    )
