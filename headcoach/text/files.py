"""Reading with a limit, and writing all or nothing."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from headcoach.text.errors import HeadcoachError, open_error


def read_at_most(path: Path, limit: int) -> bytes:
    """A file's bytes, stopping one past the limit so that the caller can tell it is too long."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise open_error(path, "read", error) from error


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
    """A file that replaces `path` if the block ends well, and vanishes if it does not.

    A symbolic link is followed, and the old file's mode is kept.
    """
    target = Path(os.path.realpath(path))
    scratch = target.parent / f".headcoach-{os.urandom(6).hex()}.tmp"
    try:
        refuse_unwritable(path)
        file = scratch.open("xb")
        try:
            with file:
                if target.exists():
                    scratch.chmod(stat.S_IMODE(target.stat().st_mode))
                yield file
                file.flush()
                os.fsync(file.fileno())
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise open_error(path, "write", error) from error


def write_atomically(path: Path, data: bytes) -> None:
    with atomic_file(path) as file:
        file.write(data)


def write_if_changed(path: Path, data: bytes) -> None:
    """For a file that is made from a record, again and again."""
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
    """Renaming over a file ignores its permissions, and would replace a device."""
    if str(path) == "-":
        raise HeadcoachError("this output needs the name of a file, not -")
    if not path.exists():
        return
    if not path.is_file():
        raise HeadcoachError(f"{path}: cannot write: it is not an ordinary file")
    if not is_writable(path):
        raise HeadcoachError(f"{path}: cannot write: the file is read-only")


def refuse_to_replace(path: Path, *, unless: Callable[[bytes], bool], limit: int) -> None:
    """Protect a file that is in the way, unless its first `limit` bytes show that it may go."""
    if path.is_file() and not unless(read_at_most(path, limit)):
        raise HeadcoachError(f"{path}: the file exists already; --force replaces it")


def write_new(path: Path, data: bytes, *, force: bool) -> None:
    """Write a command's output, which replaces a different file only by force."""
    if not force:
        refuse_to_replace(path, unless=lambda old: old in (data, b""), limit=len(data))
    write_atomically(path, data)
