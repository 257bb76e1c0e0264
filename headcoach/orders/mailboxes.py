"""Splitting what a commissioner saves into single messages: a file, an mbox or a Maildir."""

import codecs
import re
from pathlib import Path

from headcoach.team.syntax.recognise import is_visible
from headcoach.text.errors import open_error
from headcoach.text.findings import Fault, TeamError, locate
from headcoach.text.limits import MAX_MAIL_BYTES, START, TOO_LARGE
from headcoach.text.source import Source

_MOST_MESSAGES = 10_000
# A line of the text may start with "From" too, since not every program escapes it.
_SEPARATOR = re.compile(rb"^From[^:\w].*\d:\d\d.*\n(?=[!-9;-~]+:)", re.MULTILINE)
_HEADERS_END = re.compile(rb"\r?\n\r?\n")
_DELETED = re.compile(rb"^(X-Mozilla-Status: [0-9a-f]{3}[89a-f]|X-Status: \w*D)", re.MULTILINE)
_TRASHED_OR_DRAFT = re.compile(r"[:;!]2,[A-Z]*[DT][A-Za-z]*$")
_APPLE_WRAPPING = re.compile(rb"([0-9]{1,9}) *\n")


def files_of_mailbox(folder: Path) -> list[Path]:
    """The messages of a Maildir, or the mbox that Apple Mail exports as a folder."""
    try:
        if folder.suffix == ".mbox" and (folder / "mbox").is_file():
            return [folder / "mbox"]
        if not (folder / "cur").is_dir() and not (folder / "tmp").is_dir():
            return []
        paths = [path for name in ("cur", "new") for path in files_in(folder / name)]
        _refuse_if_too_large(str(folder), sum(path.stat().st_size for path in paths), len(paths))
    except OSError as error:
        raise open_error(folder, "read", error) from error
    kept = (path for path in paths if not _TRASHED_OR_DRAFT.search(path.name))
    return sorted(kept, key=lambda path: path.name)


def files_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir()) if folder.is_dir() else []
        return [path for path in paths if is_visible(path.name) and path.is_file()]
    except OSError as error:
        raise open_error(folder, "read", error) from error


def messages_in(name: str, data: bytes) -> list[tuple[str, bytes]]:
    """The name and the bytes of each message in a saved e-mail or an mbox."""
    messages = [each for each in _SEPARATOR.split(_as_delivered(data)) if each.strip()]
    _refuse_if_too_large(name, len(data), len(messages))
    if len(messages) == 1:
        return [(name, messages[0])]
    return [
        (f"{name}[{number}]", message)
        for number, message in enumerate(messages, 1)
        if not _DELETED.search(headers_and_body(message)[0])
    ]


def headers_and_body(message: bytes) -> tuple[bytes, bytes]:
    headers, *body = _HEADERS_END.split(message, 1)
    return headers, b"".join(body)


def _refuse_if_too_large(name: str, size: int, messages: int) -> None:
    if size > MAX_MAIL_BYTES or messages > _MOST_MESSAGES:
        limit = f"{MAX_MAIL_BYTES // 1024**2} MB and {_MOST_MESSAGES:,} messages"
        cause, hint = f"this is over the limit for mail of {limit}", "save only the new messages"
        raise TeamError([locate(Source(name, ""), Fault(TOO_LARGE, START, cause, hint))])


def _as_delivered(data: bytes) -> bytes:
    """Undo what a text editor, or Apple Mail's .emlx format, does to a saved message."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    if length := _APPLE_WRAPPING.match(data):
        data = data[length.end() :][: int(length[1])]
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    return data.removeprefix(codecs.BOM_UTF8).lstrip()
