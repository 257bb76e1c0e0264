"""Numbered copies beside a file: `NAME.1.bak`, `NAME.2.bak` and so on. None is ever replaced."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import BinaryIO

from headcoach.text.atomic import replacement
from headcoach.text.errors import open_error
from headcoach.text.locking import locked
from headcoach.text.notices import notify

_CHUNK_BYTES = 128 * 1024


def back_up(path: Path, *, private: bool = False) -> Path:
    """Copy a file to its next backup, unless the last backup is just the same."""
    with locked(path):
        last = last_backup(path)
        if last and last.is_file() and not last.samefile(path) and have_same_bytes(path, last):
            return last
        with replacement(backup := next_backup(path), copy_of=path, private=private) as file:
            write_sparsely(_chunks(path), file)
    return backup


@contextmanager
def undone_on_failure(path: Path) -> Iterator[None]:
    """Back a file up, and put it back if the block fails. A rename works on a full drive too."""
    earlier, backup = last_backup(path), back_up(path)
    try:
        yield
    except BaseException:
        if not have_same_bytes(path, backup):
            backup.replace(path.resolve())
            if backup == earlier:
                back_up(path)
        elif backup != earlier:
            backup.unlink()
        raise


def announce(backup: Path) -> None:
    notify(f"The old file is kept as {backup}")


def last_backup(path: Path) -> Path | None:
    backups = _backups(path)
    return backups[max(backups)] if backups else None


def next_backup(path: Path) -> Path:
    return path.with_name(f"{path.name}.{max(_backups(path), default=0) + 1}.bak")


def have_same_bytes(one: Path, other: Path) -> bool:
    return all(a == b for a, b in zip_longest(_chunks(one), _chunks(other)))


def write_sparsely(chunks: Iterable[bytes], file: BinaryIO) -> None:
    """Much of a hard drive is blank. Skipping that saves room, where the host allows holes."""
    for chunk in chunks:
        if chunk == bytes(len(chunk)):
            file.seek(len(chunk), io.SEEK_CUR)
        else:
            file.write(chunk)
    file.truncate()


def _chunks(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk
    except OSError as error:
        raise open_error(path, "read", error) from error


def _backups(path: Path) -> dict[int, Path]:
    pattern = re.compile(rf"{re.escape(path.name)}\.([0-9]+)\.bak", re.IGNORECASE)
    files = path.parent.iterdir()
    return {int(match[1]): file for file in files if (match := pattern.fullmatch(file.name))}
