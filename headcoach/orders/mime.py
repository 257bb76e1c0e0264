"""Decoding a saved e-mail into its date, its text and its attachments."""

import email
import email.errors
import email.policy
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.message import Message
from email.utils import parseaddr, parsedate_to_datetime
from pathlib import PureWindowsPath

from headcoach.orders.html_text import text_of
from headcoach.team.syntax.recognise import reads_as_mail
from headcoach.text.limits import MAX_BYTES
from headcoach.text.source import LINE_END, Source
from headcoach.text.wording import printable, shortened

_MOST_AHEAD, _MOST_BEHIND = timedelta(hours=1), timedelta(days=7)
"""How far a message's date may be from its delivery, before the sender's clock counts as wrong."""
_DECORATIONS = re.compile(
    r"(image|audio|video|font)/|text/(calendar|(x-)?vcard)|.*(pgp-keys|signature)"
)
_EMBEDDED_PICTURE = re.compile(r";base64,[A-Za-z0-9+/=\s]*")
_MOST_HTML = 16 * MAX_BYTES
_FLOWED_LINE = re.compile(r"(>*) ?(.*)")
_DAMAGE = (
    email.errors.CloseBoundaryNotFoundDefect,
    email.errors.StartBoundaryNotFoundDefect,
    email.errors.InvalidBase64LengthDefect,
    email.errors.InvalidBase64PaddingDefect,
)


@dataclass(frozen=True, kw_only=True)
class Mail:
    date: datetime | None
    sender: str
    is_automatic: bool
    """Whether a program wrote it, as it does a report or a note that someone is away."""
    is_bounce: bool
    is_damaged: bool
    plain: Source
    html: Source
    """The text of its HTML form."""
    attachments: list[tuple[str, Source]]
    """Those that could hold orders, which pictures and the like do not, with their file names."""
    forwarded: "list[Mail]"


def decode_mail(name: str, data: bytes) -> Mail:
    """Raises `RecursionError` for a message that is nested too deeply."""
    return _decode(name, email.message_from_bytes(data))


def _decode(name: str, message: Message) -> Mail:
    texts: dict[str, list[str]] = {"text/plain": [], "text/html": []}
    attachments, forwarded = [], []
    for part in _parts(message):
        kind, file_name = part.get_content_type(), _file_name(part)
        label = f"{name}[{file_name or 'attachment'}]"
        content = part.get_payload(0) if part.is_multipart() else part.get_payload(decode=True)
        if isinstance(content, Message):
            forwarded.append(_decode(label, content))
        elif not isinstance(content, bytes) or _DECORATIONS.match(kind):
            continue
        elif kind in texts and not file_name and part.get_content_disposition() != "attachment":
            texts[kind].append(_body_text(part, content))
        elif reads_as_mail(content):
            forwarded.append(decode_mail(label, content))
        elif kind == "text/html":
            attachments.append((file_name, Source.from_text(label, _body_text(part, content))))
        else:
            # Mail programs guess an attachment's charset, so it is read as the file would be.
            attachments.append((file_name, Source.from_bytes(label, content[: MAX_BYTES + 1])))
    return Mail(
        date=_date(message),
        sender=parseaddr(str(message.get("From", "")))[1],
        is_automatic=str(message.get("Auto-Submitted", "no")).strip().lower() != "no",
        is_bounce=message.get_content_type() == "multipart/report",
        is_damaged=any(isinstance(d, _DAMAGE) for part in message.walk() for d in part.defects),
        plain=Source.from_text(name, "\n".join(texts["text/plain"])),
        html=Source.from_text(name, "\n".join(texts["text/html"])),
        attachments=attachments,
        forwarded=forwarded,
    )


def _parts(message: Message) -> Iterator[Message]:
    """Unlike `Message.walk`, this does not go into a message that is attached."""
    if message.is_multipart() and message.get_content_maintype() == "multipart":
        for part in message.get_payload():
            assert isinstance(part, Message)
            yield from _parts(part)
    elif message.get_payload():
        yield message


def _file_name(part: Message) -> str:
    one_line = " ".join((part.get_filename() or "").split())
    decoded = str(email.policy.default.header_factory("Subject", one_line))
    return printable(shortened(PureWindowsPath(decoded).name))


def _body_text(part: Message, content: bytes) -> str:
    try:
        text = content.decode(part.get_content_charset("ascii"))
    except (LookupError, ValueError):  # the header names a wrong charset, or one that is unknown
        text = Source.from_bytes("", content).text
    if part.get_content_subtype() == "html":
        html = _EMBEDDED_PICTURE.sub("", text)
        # Text that is this long will be refused for its size.
        return text_of(html) if len(html) <= _MOST_HTML else " " + html[:_MOST_HTML]
    if str(part.get_param("format")).lower() == "flowed":
        return _unflowed(text, delete_space=str(part.get_param("delsp")).lower() == "yes")
    return text


def _unflowed(text: str, *, delete_space: bool) -> str:
    """Join the lines that format=flowed broke, which end in a space (RFC 3676)."""
    pieces, open_quotation = [], None
    for line in LINE_END.split(text):
        marks, rest = _FLOWED_LINE.findall(line)[0]
        # Some programs leave a space that was typed at the end of a line, so orders never join.
        if marks != open_quotation or rest.startswith("."):
            pieces.append(f"\n{marks} " if marks else "\n")
        is_broken = rest.endswith(" ") and rest != "-- "
        pieces.append(rest[:-1] if is_broken and delete_space else rest)
        open_quotation = marks if is_broken else None
    return "".join(pieces).removeprefix("\n")


def _date(message: Message) -> datetime | None:
    """When it was written. If the sender's clock is plainly wrong, when it was delivered."""
    written = _parsed_date(str(message.get("Date", "")))
    delivered = _parsed_date(str(message.get("Received", "")).rpartition(";")[2])
    if written and delivered:
        return written if -_MOST_BEHIND <= written - delivered <= _MOST_AHEAD else delivered
    if written and written - datetime.now(UTC) > timedelta(days=1):
        return None
    return written or delivered


def _parsed_date(text: str) -> datetime | None:
    with suppress(ValueError, IndexError, OverflowError):
        date = parsedate_to_datetime(text)
        return date.astimezone(UTC) if date.tzinfo else date.replace(tzinfo=UTC)
    return None
