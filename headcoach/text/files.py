"""Writing files: all or nothing, never over a stranger unasked, and keeping what is replaced."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from headcoach.text.atomic import refuse_unwritable, replacement
from headcoach.text.backups import announce, back_up, have_same_bytes, last_backup
from headcoach.text.errors import ChangedOnDiskError, HeadcoachError, open_error
from headcoach.text.reading import read_at_most

LastCheck = Callable[[], None] | None


@contextmanager
def atomic_file(
    path: Path,
    last_check: LastCheck = None,
    *,
    keep_old: bool = True,
    copy_of: Path | None = None,
    private: bool = False,
) -> Iterator[BinaryIO]:
    """A `replacement` for `path`, which `last_check` may refuse just before the rename.

    The old file is backed up, and the user is told where. Only a caller that knows that nothing
    is lost, or that it can make the old file again, may turn `keep_old` off.
    """
    backup = earlier_backup = None

    def before_rename(new: Path) -> None:
        nonlocal backup, earlier_backup
        if last_check:
            last_check()
        if keep_old and path.is_file() and path.stat().st_size and not have_same_bytes(path, new):
            earlier_backup = last_backup(path)
            backup = back_up(path, private=private)
            if last_check:  # copying a hard drive takes a while
                last_check()

    try:
        with replacement(path, before_rename, copy_of=copy_of, private=private) as file:
            yield file
    except HeadcoachError:
        if backup and backup != earlier_backup:  # it is the backup of no change
            backup.unlink(missing_ok=True)
        raise
    if backup:
        announce(backup)


def write_atomically(
    path: Path,
    data: bytes,
    last_check: LastCheck = None,
    *,
    keep_old: bool = True,
    private: bool = False,
) -> None:
    with atomic_file(path, last_check, keep_old=keep_old, private=private) as file:
        file.write(data)


def write_over(path: Path, old: bytes | None, new: bytes, *, keep_old: bool = True) -> None:
    """Replace a file only if it still holds `old`, or is still missing if that is None."""

    def refuse_if_changed() -> None:
        if (read_at_most(path, len(old or b"")) if path.exists() else None) != old:
            raise ChangedOnDiskError(path)

    write_atomically(path, new, refuse_if_changed, keep_old=keep_old)


def remove_keeping_backup(path: Path) -> None:
    backup = back_up(path)
    try:
        path.unlink()
    except OSError as error:
        raise open_error(path, "remove", error) from error
    announce(backup)


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise open_error(path, "make the folder", error) from error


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


def write_new(path: Path, data: bytes, *, force: bool, keep_old: bool = True) -> None:
    """Write a command's output, which replaces a different file only by force."""
    last_check = None if force else lambda: refuse_other_contents(path, data)
    write_atomically(path, data, last_check, keep_old=keep_old)


def write_new_folder(folder: Path, files: Mapping[str, bytes], *, force: bool) -> None:
    """Write files by name, as `write_new` does. Any refusal comes before the first write."""
    for name, data in files.items():
        refuse_unwritable(folder / name)
        if not force:
            refuse_other_contents(folder / name, data)
    make_folder(folder)
    for name, data in files.items():
        write_new(folder / name, data, force=force)
