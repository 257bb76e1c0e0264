"""Bringing the site's folder up to date, without making again what has not changed."""

import os
import re
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from headcoach.league.statistics.exports import CSV_MARKS
from headcoach.report.page import MARK as GAME_MARK
from headcoach.text.atomic import refuse_unwritable
from headcoach.text.backups import announce, back_up
from headcoach.text.errors import open_error
from headcoach.text.files import make_folder, refuse_unless_marked
from headcoach.text.locking import locked, scratch_path
from headcoach.text.reading import read_at_most

MANIFEST = ".headcoach-site.json"
PAGE_MARK = "<!doctype html>\n<!-- A league run by headcoach -->"

_MARKS = (PAGE_MARK.encode(), GAME_MARK, b"/* A league run by headcoach */", *CSV_MARKS)
_LONGEST_MARK = max(map(len, _MARKS))
_INSIDE_THE_FOLDER = re.compile(r"([a-z0-9-]+/)*[a-z0-9-]+\.[a-z]+")


class SiteFile(NamedTuple):
    path: str
    contents: Callable[[], bytes]
    stamp: str = ""
    """A digest of all that the file is made from. A file without one is made every time."""


class _Manifest(msgspec.Struct):
    is_live: bool = False
    files: dict[str, tuple[str, int]] = {}
    """The stamp and the size of each file that was written."""
    checksums: dict[str, int] = {}
    """Of those files' bytes, which shows whether somebody has edited one."""


def is_live_site(folder: Path) -> bool:
    """Whether the folder follows a league, and was not written to show one earlier season."""
    return _read_manifest(folder).is_live


def publish(files: Sequence[SiteFile], folder: Path, *, is_live: bool, force: bool) -> None:
    """Write the files, and remove those that no longer belong. A refusal precedes any write."""
    make_folder(folder)
    with locked(folder / MANIFEST):
        manifest = _read_manifest(folder)
        before = manifest.files
        due = [each for each in files if not _is_current(each, before.get(each.path), folder)]
        for each in () if force else due:
            refuse_unless_marked(folder / each.path, *_MARKS)
        unwanted = before.keys() - {each.path for each in files}
        doomed = [name for name in sorted(unwanted) if _is_ours(folder, name)]
        for name in (*(each.path for each in due), *doomed):
            if _holds_other_work(folder, name, manifest):
                announce(back_up(folder / name))
        writer, manifest.is_live = _Writer(folder), is_live
        # If this is cut short, the next run must not trust a stamp that is about to be wrong.
        for each in due:
            manifest.files[each.path] = "", 0
        writer.write(MANIFEST, msgspec.json.encode(manifest))
        for each in due:
            data = each.contents()
            writer.write(each.path, data)
            manifest.files[each.path] = each.stamp, len(data)
            manifest.checksums[each.path] = zlib.crc32(data)
        for name in doomed:
            _remove(folder, name)
        for name in unwanted:
            del manifest.files[name]
            manifest.checksums.pop(name, None)
        writer.write(MANIFEST, msgspec.json.encode(manifest))


def _holds_other_work(folder: Path, name: str, manifest: _Manifest) -> bool:
    """Whether a file is not ours, or has been edited since we wrote it."""
    path = folder / name
    if not (path.is_file() and path.stat().st_size):
        return False
    _, size = manifest.files.get(name, ("", 0))
    if not size:
        return not _is_ours(folder, name)
    data = read_at_most(path, size)
    checksum = zlib.crc32(data)
    return (len(data), checksum) != (size, manifest.checksums.get(name, checksum))


def _is_ours(folder: Path, name: str) -> bool:
    path = folder / name
    is_file_inside = _INSIDE_THE_FOLDER.fullmatch(name) and path.is_file()
    return bool(is_file_inside) and read_at_most(path, _LONGEST_MARK).startswith(_MARKS)


def _read_manifest(folder: Path) -> _Manifest:
    """Without a manifest that can be read, everything is made again."""
    try:
        return msgspec.json.decode((folder / MANIFEST).read_bytes(), type=_Manifest)
    except (OSError, ValueError, msgspec.DecodeError):
        return _Manifest()


def _is_current(file: SiteFile, written: tuple[str, int] | None, folder: Path) -> bool:
    try:
        return bool(file.stamp) and written == (file.stamp, (folder / file.path).stat().st_size)
    except OSError:
        return False


class _Writer:
    """Replaces files all or nothing, under the manifest's lock.

    `write_atomically` takes a lock and waits for the drive for each file, which is too slow for
    thousands. A file that a power cut leaves short has the wrong size, and is made again.
    """

    def __init__(self, folder: Path) -> None:
        self._folder, self._scratch = folder, scratch_path(folder / MANIFEST)
        self._make_folder = cache(make_folder)

    def write(self, name: str, data: bytes) -> None:
        path = self._folder / name
        if os.path.lexists(path):
            if path.is_file() and read_at_most(path, len(data)) == data:
                return
            refuse_unwritable(path)
        self._make_folder(path.parent)
        try:
            self._scratch.write_bytes(data)
            self._scratch.replace(path)
        except OSError as error:
            self._scratch.unlink(missing_ok=True)
            raise open_error(path, "write", error) from error


def _remove(folder: Path, name: str) -> None:
    """Remove a file, and the folders that this leaves empty."""
    (folder / name).unlink()
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
