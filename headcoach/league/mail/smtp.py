"""Sending the owners' messages through a mail server, each of them once."""

import base64
import ipaddress
import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from headcoach.league.mail.messages import OwnerMessage
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import write_atomically
from headcoach.text.reading import read_at_most
from headcoach.text.wording import shortened

SUBMISSION_PORT, TLS_PORT = 587, 465

_TIMEOUT_SECONDS = 60
_MOST_LOG_BYTES = 64 * 1024 * 1024
_CLOSING_DOWN = 421
_REFUSALS = range(400, 600)

Status = Literal["sent", "unconfirmed"]


class MessageRefusedError(HeadcoachError):
    """The server refused one message, and may still take the others."""


class Server(NamedTuple):
    host: str
    port: int

    @classmethod
    def at(cls, typed: str) -> "Server":
        with suppress(ValueError):
            parts = urlsplit(f"//{typed}")
            if parts.hostname and parts.netloc == typed and "@" not in typed and parts.port != 0:
                return cls(parts.hostname, parts.port or SUBMISSION_PORT)
        # What was typed is not repeated, since it may have a password in it.
        raise HeadcoachError("give the server as HOST or HOST:PORT")

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


class SentLog:
    """A line for each message that went out. It is outside the record, beyond the reach of undo."""

    def __init__(self, path: Path) -> None:
        data = read_at_most(path, _MOST_LOG_BYTES) if path.exists() else b""
        rows = (line.split() for line in data.decode("utf-8-sig", "replace").splitlines())
        self.path, self._rows = path, {row[0]: row for row in rows if len(row) > 1}

    def status(self, message: OwnerMessage) -> str | None:
        row = self._rows.get(message.digest)
        return row[1] if row else None

    def having(self, status: Status | None, messages: list[OwnerMessage]) -> list[OwnerMessage]:
        return [each for each in messages if self.status(each) == status]

    def note(self, message: OwnerMessage, status: Status | None) -> None:
        """No status means that the message has not gone out."""
        self._rows.pop(message.digest, None)
        if status:
            now = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
            self._rows[message.digest] = [message.digest, status, now, message.club.key]
        lines = (f"{' '.join(row)}\n" for row in self._rows.values())
        write_atomically(self.path, "".join(lines).encode(), keep_old=False)


@contextmanager
def connected(server: Server, user: str | None, password: str) -> Iterator[smtplib.SMTP]:
    """The connection is encrypted, unless the server is on this machine and does not offer that."""
    try:
        with closing(_open(server)) as connection:
            connection.ehlo_or_helo_if_needed()
            if server.port != TLS_PORT and connection.has_extn("starttls"):
                connection.starttls(context=ssl.create_default_context())
                connection.ehlo()
            elif server.port != TLS_PORT and not _is_on_this_machine(connection):
                cause = "the server offers no encryption, which passwords and owners' codes need"
                raise HeadcoachError(f"{server}: {cause}; try port {SUBMISSION_PORT} or {TLS_PORT}")
            if user:
                _log_in(connection, user, password)
            yield connection
            with suppress(OSError):
                connection.quit()
    except (OSError, UnicodeError) as error:  # smtplib's and ssl's errors are among the first
        raise HeadcoachError(f"{server}: {_cause(error)}") from error


def send(connection: smtplib.SMTP, message: OwnerMessage, sender: str, log: SentLog) -> None:
    code, answer = connection.mail(sender)
    if code != 250:
        raise smtplib.SMTPSenderRefused(code, answer, sender)
    code, answer = connection.rcpt(message.club.email)
    if code in (250, 251):
        # If the connection breaks before the server answers, nobody knows whether the mail went.
        before = log.status(message)
        log.note(message, "sent" if before == "sent" else "unconfirmed")
        try:
            code, answer = connection.data(message.to_bytes(sender))
            if code != 250 and code not in _REFUSALS:
                raise smtplib.SMTPServerDisconnected(f"its answer was {_answer(code, answer)}")
        except smtplib.SMTPDataError as error:  # this comes before the message is sent
            code, answer = error.smtp_code, _as_bytes(error.smtp_error)
        log.note(message, "sent" if code == 250 or before == "sent" else None)
    if code == _CLOSING_DOWN:
        raise smtplib.SMTPResponseException(code, answer)
    if code != 250:
        with suppress(OSError):
            connection.rset()
        refusal = f"the server refused the message to {message.club.email}"
        raise MessageRefusedError(f"{message.club.name}: {refusal}: {_answer(code, answer)}")


def _open(server: Server) -> smtplib.SMTP:
    # Without a name for this machine smtplib asks the DNS for one, which can take many seconds.
    if server.port == TLS_PORT:
        context = ssl.create_default_context()
        return smtplib.SMTP_SSL(*server, "[127.0.0.1]", timeout=_TIMEOUT_SECONDS, context=context)
    return smtplib.SMTP(*server, "[127.0.0.1]", timeout=_TIMEOUT_SECONDS)


def _is_on_this_machine(connection: smtplib.SMTP) -> bool:
    assert connection.sock is not None
    return ipaddress.ip_address(connection.sock.getpeername()[0]).is_loopback


def _log_in(connection: smtplib.SMTP, user: str, password: str) -> None:
    if (user + password).isascii():
        connection.login(user, password)
        return
    # smtplib can send only ASCII, although AUTH PLAIN is defined for UTF-8.
    credentials = base64.b64encode(f"\0{user}\0{password}".encode()).decode()
    code, answer = connection.docmd("AUTH", f"PLAIN {credentials}")
    if code != 235:
        raise smtplib.SMTPAuthenticationError(code, answer)


def _cause(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"the server's certificate is not trusted ({error.verify_message})"
    if not isinstance(error, smtplib.SMTPResponseException):
        return f"the connection failed: {getattr(error, 'strerror', None) or error}"
    answer = _answer(error.smtp_code, _as_bytes(error.smtp_error))
    if isinstance(error, smtplib.SMTPAuthenticationError):
        return f"the server refused the user name or the password: {answer}"
    if isinstance(error, smtplib.SMTPSenderRefused):
        return f"the server takes no mail from {shortened(error.sender)} now: {answer}"
    return f"the server stopped: {answer}"


def _answer(code: int, text: bytes) -> str:
    return " ".join([str(code), *text.decode(errors="replace").split()])


def _as_bytes(text: bytes | str) -> bytes:
    return text if isinstance(text, bytes) else text.encode()
