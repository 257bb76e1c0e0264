"""Decoding a saved e-mail into its date, its text and its attachments."""

import email
import email.errors
import email.policy
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.headerregistry import HeaderRegistry, UnstructuredHeader
from email.message import EmailMessage
from email.utils import parseaddr, parsedate_to_datetime
from pathlib import PureWindowsPath
from typing import cast

from headcoach.orders.html_text import text_of
from headcoach.team.syntax.recognise import reads_as_mail
from headcoach.text.limits import MAX_BYTES
from headcoach.text.source import LINE_END, Source
from headcoach.text.wording import printable, shortened

_LONGEST_DELIVERY = timedelta(days=7)
"""If a message seems to have taken longer, the sender's clock counts as wrong."""
_LONGEST_HEADER = 2000
"""The parser's time grows with the square of a header's length."""
_DECORATIONS = re.compile(
    r"(image|audio|video|font)/|text/(calendar|(x-)?vcard)|.*(pgp-keys|signature)"
)
_EMBEDDED_PICTURE = re.compile(rb";base64,[A-Za-z0-9+/=\s]*")
_MOST_TEXT, _MOST_HTML = 4 * MAX_BYTES, 16 * MAX_BYTES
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
    """A malformed message can raise any exception, from deep within the standard library."""
    headers = HeaderRegistry()
    for lenient in ("from", "date"):  # a flaw in one of these is no reason to lose the orders
        headers.map_to_type(lenient, UnstructuredHeader)  # type: ignore[arg-type]
    policy = email.policy.default.clone(
        header_factory=lambda header, value: headers(header, value[:_LONGEST_HEADER])
    )
    return _decode(name, email.message_from_bytes(data, policy=policy))


def _decode(name: str, message: EmailMessage) -> Mail:
    texts: dict[str, list[str]] = {"text/plain": [], "text/html": []}
    attachments, forwarded = [], []
    for part in _parts(message):
        kind = part.get_content_type()
        file_name = printable(shortened(PureWindowsPath(part.get_filename("")).name))
        label = f"{name}[{file_name or 'attachment'}]"
        content = part.get_payload(0) if part.is_multipart() else part.get_payload(decode=True)
        if isinstance(content, EmailMessage):
            forwarded.append(_decode(label, content))
        elif not isinstance(content, bytes) or not content or _DECORATIONS.match(kind):
            continue
        elif kind in texts and not file_name and not part.is_attachment():
            texts[kind].append(_text(part, content))
        elif reads_as_mail(content):
            forwarded.append(decode_mail(label, content))
        else:
            attachments.append((file_name, Source.from_text(label, _text(part, content))))
    return Mail(
        date=_date(message),
        sender=printable(parseaddr(message.get("From", ""))[1]),
        is_automatic=message.get("Auto-Submitted", "no").strip().lower() != "no",
        is_bounce=message.get_content_type() == "multipart/report",
        is_damaged=any(isinstance(d, _DAMAGE) for part in message.walk() for d in part.defects),
        plain=Source.from_text(name, "\n".join(texts["text/plain"])),
        html=Source.from_text(name, "\n".join(texts["text/html"])),
        attachments=attachments,
        forwarded=forwarded,
    )


def _parts(message: EmailMessage) -> Iterator[EmailMessage]:
    """Unlike `walk`, this does not go into a message that is attached."""
    if message.is_multipart() and message.get_content_maintype() == "multipart":
        for part in message.iter_parts():
            yield from _parts(cast(EmailMessage, part))
    else:
        yield message


def _text(part: EmailMessage, content: bytes) -> str:
    """Mail programs often name the wrong charset, so the bytes are read as a file's would be."""
    if part.get_content_type() == "text/html":
        html = _EMBEDDED_PICTURE.sub(b"", content)
        text = Source.from_bytes("", html[:_MOST_HTML]).text
        # Text that is this long will be refused for its size.
        return text_of(text) if len(html) <= _MOST_HTML else f" {text}"
    text = Source.from_bytes("", content[:_MOST_TEXT]).text
    if str(part.get_param("format")).lower() == "flowed" and len(content) <= _MOST_TEXT:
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


def _date(message: EmailMessage) -> datetime | None:
    """When it was written. If the sender's clock is plainly wrong, when it was delivered."""
    written = _parsed_date(message.get("Date", ""))
    delivered = _parsed_date(message.get("Received", "").rpartition(";")[2])
    if written and delivered and not timedelta() <= delivered - written <= _LONGEST_DELIVERY:
        return delivered
    return written or delivered


def _parsed_date(text: str) -> datetime | None:
    with suppress(ValueError, IndexError, OverflowError):
        date = parsedate_to_datetime(text)
        return date.astimezone(UTC) if date.tzinfo else date.replace(tzinfo=UTC)
    return None
