"""Reading with a limit, and writing all or nothing."""

import os
import re
import stat
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from headcoach.text.errors import ChangedOnDiskError, HeadcoachError, open_error
from headcoach.text.locking import locked, refuse_if_in_use, scratch_path


def read_at_most(path: Path, limit: int) -> bytes:
    """A file's bytes, stopping one past the limit so that the caller can tell it is too long."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise open_error(path, "read", error) from error


def read_standard_input(limit: int) -> bytes:
    """Like `read_at_most`. A closed input reads as an empty one."""
    try:
        return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
    except OSError as error:
        raise open_error("standard input", "read", error) from error


@contextmanager
def atomic_file(path: Path, last_check: Callable[[], None] | None = None) -> Iterator[BinaryIO]:
    """A file that replaces `path` if the block ends well, and vanishes if it does not.

    The path is locked throughout, and `last_check` may refuse the change just before the rename.
    A symbolic link is followed, and the old file's mode is kept.
    """
    target, scratch = Path(os.path.realpath(path)), scratch_path(path)
    refuse_unwritable(path)
    with locked(path):
        try:
            try:
                scratch.unlink(missing_ok=True)
                with scratch.open("xb") as file:
                    if target.exists():
                        scratch.chmod(stat.S_IMODE(target.stat().st_mode))
                    yield file
                    file.flush()
                    os.fsync(file.fileno())
                if last_check:
                    last_check()
                if os.name == "nt":  # where the rename would fail with a bare "Access denied"
                    refuse_if_in_use(path)
                scratch.replace(target)
            finally:
                scratch.unlink(missing_ok=True)
        except OSError as error:
            raise open_error(path, "write", error) from error


def write_atomically(path: Path, data: bytes, last_check: Callable[[], None] | None = None) -> None:
    with atomic_file(path, last_check) as file:
        file.write(data)


def write_over(path: Path, old: bytes | None, new: bytes) -> None:
    """Replace a file only if it still holds `old`, or is still missing if that is None."""

    def refuse_if_changed() -> None:
        if (read_at_most(path, len(old or b"")) if path.exists() else None) != old:
            raise ChangedOnDiskError(path)

    write_atomically(path, new, refuse_if_changed)


def write_if_changed(path: Path, data: bytes) -> None:
    """Write a generated file, unless it has these bytes already."""
    if not path.is_file() or read_at_most(path, len(data)) != data:
        write_atomically(path, data)


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise open_error(path, "make the folder", error) from error


def is_writable(path: Path) -> bool:
    """The mode counts even for root, whom the system would let through."""
    return bool(path.stat().st_mode & 0o222) and os.access(path, os.W_OK)


def refuse_unwritable(path: Path) -> None:
    """Refuse `-`, devices and read-only files, which a rename would replace regardless."""
    if str(path) == "-":
        raise HeadcoachError("this output needs the name of a file, not -")
    if not os.path.exists(path):  # noqa: PTH110 (this one never raises)
        return
    if not path.is_file():
        raise HeadcoachError(f"{path}: cannot write: it is not an ordinary file")
    if not is_writable(path):
        raise HeadcoachError(f"{path}: cannot write: the file is read-only")


def refuse_to_replace(path: Path, *, unless: Callable[[bytes], bool], limit: int) -> None:
    """Protect a file that is in the way, unless its first `limit` bytes show that it may go."""
    if path.is_file() and not unless(read_at_most(path, limit)):
        raise HeadcoachError(f"{path}: the file exists already; --force replaces it")


def refuse_other_contents(path: Path, data: bytes) -> None:
    """Protect a file that is in the way, unless it is empty or holds `data` already."""
    refuse_to_replace(path, unless=lambda old: old in (data, b""), limit=len(data))


def refuse_unless_marked(path: Path, *marks: bytes) -> None:
    """Protect a file that is in the way, unless it is empty or starts as one of ours does."""
    longest = max(map(len, marks), default=0)
    refuse_to_replace(path, unless=lambda old: not old or old.startswith(marks), limit=longest)


def write_new(path: Path, data: bytes, *, force: bool) -> None:
    """Write a command's output, which replaces a different file only by force."""
    write_atomically(path, data, None if force else lambda: refuse_other_contents(path, data))


def write_new_folder(folder: Path, files: Mapping[str, bytes], *, force: bool) -> None:
    """Write files by name, as `write_new` does. Any refusal comes before the first write."""
    for name, data in files.items():
        refuse_unwritable(folder / name)
        if not force:
            refuse_other_contents(folder / name, data)
    make_folder(folder)
    for name, data in files.items():
        write_new(folder / name, data, force=force)


def last_backup(path: Path) -> Path | None:
    """The latest of `NAME.1.bak`, `NAME.2.bak` and so on."""
    backups = _backups(path)
    return backups[max(backups)] if backups else None


def next_backup(path: Path) -> Path:
    """Backups are numbered upward, so that none is ever replaced."""
    return path.with_name(f"{path.name}.{max(_backups(path), default=0) + 1}.bak")


def _backups(path: Path) -> dict[int, Path]:
    pattern = re.compile(rf"{re.escape(path.name)}\.([0-9]+)\.bak", re.IGNORECASE)
    files = path.parent.iterdir()
    return {int(match[1]): file for file in files if (match := pattern.fullmatch(file.name))}
