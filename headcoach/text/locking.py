"""Keeping two writers apart: a lock among our own commands, and a look for other programs."""

import os
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from headcoach.text.errors import HeadcoachError, open_error
from headcoach.text.wording import listed

SCRATCH_PREFIX = ".headcoach-"
LOCK_WAIT_SECONDS = 120
_IN_USE_WAIT_SECONDS = 2
_POLL_SECONDS = 0.05

_held: set[tuple[int, Path]] = set()
"""Each lock file that this process holds, with the thread that holds it."""


def scratch_path(path: Path) -> Path:
    """Where a file's next version is written. Only the holder of its lock may use it."""
    target = Path(os.path.realpath(path))
    # A digest is short whatever the name, and two names that share one only share a lock.
    digest = zlib.crc32(os.fsencode(target.name.casefold()))
    return target.parent / f"{SCRATCH_PREFIX}{digest:08x}.tmp"


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait until no other command or thread is changing this file, and keep them out meanwhile.

    A thread may lock a file again while it holds the lock.
    """
    import portalocker  # checking a team needs no lock

    lock_file = scratch_path(path).with_suffix(".lock")
    holder = (threading.get_ident(), lock_file)
    with ExitStack() as stack:
        if holder not in _held:
            try:
                _remove_leftovers(lock_file.parent)
                stack.enter_context(_lock(lock_file, LOCK_WAIT_SECONDS))
            except portalocker.AlreadyLocked:
                cause = "another headcoach command is still changing it, so nothing was written"
                raise HeadcoachError(f"{path}: {cause}") from None
            except portalocker.LockException as error:
                raise open_error(path, "lock it", OSError(error)) from error
            except OSError as error:
                raise open_error(path, "write", error) from error
            _held.add(holder)
            stack.callback(_held.discard, holder)
        yield


def _lock(lock_file: Path, seconds: float) -> AbstractContextManager[object]:
    import portalocker

    return portalocker.TemporaryFileLock(lock_file, seconds, _POLL_SECONDS, fail_when_locked=False)


@cache
def _remove_leftovers(folder: Path) -> None:
    """Remove what a killed command left. If its lock can be taken, nobody is using it."""
    import portalocker

    for leftover in list(folder.glob(f"{SCRATCH_PREFIX}*.lock")):
        with suppress(OSError, portalocker.LockException), _lock(leftover, 0):
            leftover.with_suffix(".tmp").unlink(missing_ok=True)


def refuse_if_in_use(path: Path) -> None:
    """Refuse a file that a program keeps open, as an emulator does with its disks.

    If it were replaced, that program would go on writing to the deleted file.
    """
    # A virus scanner, or a command that only reads, lets go after a moment.
    deadline = time.monotonic() + _IN_USE_WAIT_SECONDS
    while _is_in_use(path):
        if time.monotonic() > deadline:
            programs = listed(_programs_using(path) or ["another program"])
            raise HeadcoachError(
                f"{path}: it is open in {programs}, so it was left alone. Close it there first"
            )
        time.sleep(_POLL_SECONDS)


def _is_in_use(path: Path) -> bool:
    if not path.is_file():
        return False
    if os.name != "nt" or path.stat().st_nlink > 1:
        return bool(_programs_using(path))
    # Windows refuses to rename an open file, and asking it is far quicker than a search.
    try:
        path.rename(path)
    except PermissionError:
        return True
    return False


def _programs_using(path: Path) -> list[str]:
    """The system shows only the programs of the same user, unless that is the administrator."""
    import psutil  # only a file that is being replaced needs it

    def is_the_file(name: str) -> bool:
        """A hard link is the same file under another name."""
        try:
            return path.samefile(name)
        except OSError:
            return False

    programs = []
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if any(is_the_file(file.path) for file in process.open_files()):
                programs.append(f"{process.name()} (process {process.pid})")
    return programs
