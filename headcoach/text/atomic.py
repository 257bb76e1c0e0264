"""Putting a whole new file in a path's place, open to the same people as the old one."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from headcoach.text.errors import HeadcoachError, open_error
from headcoach.text.locking import locked, refuse_if_in_use, scratch_path
from headcoach.text.notices import notify
from headcoach.text.wording import counted

_USUAL_MODE = 0o666


@contextmanager
def replacement(
    path: Path,
    before_rename: Callable[[Path], None] | None = None,
    *,
    copy_of: Path | None = None,
    private: bool = False,
) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` if the block ends well, and vanishes if it does not.

    The path is locked throughout, and a symbolic link is followed. `before_rename` is given the
    finished file, and may refuse it. The new file has the old one's mode and owner. It is never
    open to more people than the file it is a `copy_of`, or to any but its owner if `private`.
    """
    target, scratch = Path(os.path.realpath(path)), scratch_path(path)
    refuse_unwritable(path)
    with locked(path):
        try:
            try:
                scratch.unlink(missing_ok=True)
                models = [each.stat() for each in (target, copy_of) if each and each.is_file()]
                with _created(scratch, models, private=private) as file:
                    yield file
                    file.flush()
                    os.fsync(file.fileno())
                if before_rename:
                    before_rename(scratch)
                if os.name == "nt":  # where the rename would fail with a bare "Access denied"
                    refuse_if_in_use(path)
                other_names = target.stat().st_nlink - 1 if target.exists() else 0
                scratch.replace(target)
            finally:
                scratch.unlink(missing_ok=True)
        except OSError as error:
            raise open_error(path, "write", error) from error
    if other_names > 0:
        notify(
            f"{path} was a hard link, and is now a file of its own. Under its"
            f" {counted(other_names, 'other name')}, the old file stays as it was."
        )


def make_private(path: Path) -> None:
    """Close a file or a folder to all but its owner, if its drive has such modes."""
    with suppress(OSError):
        if (mode := stat.S_IMODE(path.stat().st_mode)) & ~stat.S_IRWXU:
            path.chmod(mode & stat.S_IRWXU)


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


@contextmanager
def _created(path: Path, models: list[os.stat_result], *, private: bool) -> Iterator[BinaryIO]:
    """A new file with the first model's owner, and the permissions that all of them share."""
    mode = 0o7777 if models else _USUAL_MODE
    for model in models:
        mode &= stat.S_IMODE(model.st_mode) | stat.S_IWUSR
    if private:
        mode &= stat.S_IRWXU
    # It starts with no more than these permissions, in case they cannot be changed afterwards.
    with open(path, "xb", opener=partial(os.open, mode=mode)) as file:
        if models:
            _give_access(path, mode, models[0])
        yield file


def _give_access(path: Path, mode: int, owner: os.stat_result) -> None:
    """A network share or a memory card may refuse each of these, and decides for itself."""
    if hasattr(os, "chown"):
        for user, group in ((-1, owner.st_gid), (owner.st_uid, -1)):
            with suppress(OSError):
                os.chown(path, user, group)
    if path.stat().st_gid != owner.st_gid:  # another group gets no more than everybody has
        mode &= ~stat.S_IRWXG | (mode & stat.S_IRWXO) << 3
    with suppress(OSError):
        path.chmod(mode)
