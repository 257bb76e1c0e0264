"""Bringing the site's folder up to date, without making again what has not changed."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from headcoach.league.exports import CSV_MARKS
from headcoach.report.page import MARK as GAME_MARK
from headcoach.text.errors import open_error
from headcoach.text.files import make_folder, read_at_most, refuse_unless_marked, refuse_unwritable
from headcoach.text.locking import locked, scratch_path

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


def is_live_site(folder: Path) -> bool:
    """Whether the folder follows a league, and was not written to show one earlier season."""
    return _read_manifest(folder).is_live


def publish(files: Sequence[SiteFile], folder: Path, *, is_live: bool, force: bool) -> None:
    """Write the files, and remove those that no longer belong. A refusal precedes any write."""
    make_folder(folder)
    with locked(folder / MANIFEST):
        before = _read_manifest(folder).files
        due = [each for each in files if not _is_current(each, before.get(each.path), folder)]
        for each in () if force else due:
            refuse_unless_marked(folder / each.path, *_MARKS)
        writer = _Writer(folder)
        # If this is cut short, the next run must not trust a stamp that is about to be wrong.
        written = before | {each.path: ("", 0) for each in due}
        writer.write(MANIFEST, msgspec.json.encode(_Manifest(is_live, written)))
        for each in due:
            data = each.contents()
            writer.write(each.path, data)
            written[each.path] = each.stamp, len(data)
        for path in written.keys() - {each.path for each in files}:
            _remove(folder, path)
            del written[path]
        writer.write(MANIFEST, msgspec.json.encode(_Manifest(is_live, written)))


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
    """Remove a file if it is still ours, and the folders that this leaves empty."""
    path = folder / name
    if not (_INSIDE_THE_FOLDER.fullmatch(name) and path.is_file()):
        return
    if read_at_most(path, _LONGEST_MARK).startswith(_MARKS):
        path.unlink()
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
