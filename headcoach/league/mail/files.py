"""Finding and reading the files that bring orders: in the inbox, or wherever a command points."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from headcoach.league.model.letters import PASTED, InboxFile
from headcoach.orders.mailboxes import refuse_if_too_large
from headcoach.team.syntax.recognise import is_visible
from headcoach.text.errors import OpenError, open_error
from headcoach.text.limits import MAX_MAIL_BYTES
from headcoach.text.reading import read_at_most, read_standard_input
from headcoach.text.wording import printable

_TRASHED_OR_DRAFT = re.compile(r"[:;!]2,[A-Z]*[DT][A-Za-z]*$")
"""`mailbox.Maildir` knows only the colon, which Windows forbids."""


def dropped_files(inbox: Path) -> Iterator[InboxFile]:
    """The files in the inbox and in its mailboxes. One that cannot be read is an error."""
    if not (inbox.exists() or inbox.is_symlink()):
        return
    with _naming_what_fails(inbox):
        folders = (each for each in sorted(inbox.glob("*/")) if is_visible(each.name))
        in_mailboxes = [path for each in (inbox, *folders) for path in _of_mailbox(each)]
        for path in (*in_mailboxes, *_files_in(inbox)):
            status = path.stat()
            saved, moved = (
                datetime.fromtimestamp(t, UTC) for t in (status.st_mtime, status.st_ctime)
            )
            data = read_at_most(path, MAX_MAIL_BYTES)
            yield InboxFile(printable(str(path)), data, saved, max(saved, moved))


def given_files(path: Path) -> list[InboxFile]:
    """A file, all those of a mailbox or another folder, or standard input."""
    if str(path) == "-":
        contents = {PASTED: read_standard_input(MAX_MAIL_BYTES)}
    else:
        with _naming_what_fails(path):
            paths = (_of_mailbox(path) or _files_in(path)) if path.is_dir() else [path]
        contents = {printable(str(each)): read_at_most(each, MAX_MAIL_BYTES) for each in paths}
    if not contents:
        raise OpenError(f"{path}: there are no messages or files in it")
    now = datetime.now(UTC)
    return [InboxFile(name, data, now, now) for name, data in contents.items()]


def _of_mailbox(folder: Path) -> list[Path]:
    """The messages of a Maildir, or the mbox that Apple Mail exports as a folder."""
    names = {each.name for each in folder.iterdir()}
    if folder.suffix == ".mbox" and "mbox" in names:
        return [folder / "mbox"]
    if not names & {"cur", "tmp"}:
        return []
    paths = [path for name in names & {"cur", "new"} for path in _files_in(folder / name)]
    refuse_if_too_large(str(folder), sum(path.stat().st_size for path in paths), len(paths))
    kept = (path for path in paths if not _TRASHED_OR_DRAFT.search(path.name))
    return sorted(kept, key=lambda path: path.name)


def _files_in(folder: Path) -> list[Path]:
    """The oldest first. A dead link is among them, so that reading it fails."""
    paths = (each for each in folder.iterdir() if is_visible(each.name))
    files = (each for each in paths if each.is_file() or not each.exists())
    return sorted(files, key=lambda path: (path.stat().st_mtime_ns, path.stem, path.name))


@contextmanager
def _naming_what_fails(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise open_error(error.filename or folder, "read", error) from error
