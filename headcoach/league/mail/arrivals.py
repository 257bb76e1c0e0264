"""The messages and files that bring orders, how each is known again, and which of them counts."""

import hashlib
import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path, PurePath
from typing import Annotated

import msgspec

from headcoach.league.model.turn import InboxFile
from headcoach.orders.language import parse_orders
from headcoach.orders.mail import Submission, submissions_in
from headcoach.orders.mailboxes import files_in, files_of_mailbox, headers_and_body, messages_in
from headcoach.team.syntax.recognise import is_visible, reads_as_mail
from headcoach.text.errors import HeadcoachError, OpenError
from headcoach.text.limits import MAX_BYTES, MAX_MAIL_BYTES
from headcoach.text.reading import read_at_most, read_standard_input
from headcoach.text.source import Source
from headcoach.text.wording import printable

_FILED = re.compile(r"-s([0-9]{1,4})w([0-9]{1,3})\.orders$")
_NOTE_START = "$ Filed by headcoach: "
_NOTE = re.compile(rf"\n{re.escape(_NOTE_START)}(\{{.*\}})\r?\n?")
_LASTING_HEADERS = re.compile(rb"^(?:Message-ID|Date):\s*[^\r\n]*", re.IGNORECASE | re.MULTILINE)
_KEY_LENGTH = 16


class FilingNote(msgspec.Struct, omit_defaults=True):
    """What is known of the mail that filed orders came in. It ends their file, as a comment."""

    origin: str = ""
    date: Annotated[datetime, msgspec.Meta(tz=True)] | None = None
    passed_over: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()
    """The key of every mail that was given for this turn, so that none is filed twice."""


@dataclass(frozen=True)
class Arrival:
    """A plain file, or one message of a mailbox."""

    name: str
    data: bytes
    file_key: str = ""
    """The digest of its whole file. Earlier releases knew the first message of a file by it."""
    is_mail: bool = False

    @cached_property
    def key(self) -> str:
        """A mail keeps its key when a mail program flags it, moves it or adds to its mailbox."""
        if not self.is_mail:
            return self.file_key
        headers, body = headers_and_body(self.data)
        identity = _LASTING_HEADERS.findall(headers) or [_file_name(self.name.partition("[")[0])]
        return hashlib.sha256(b" ".join([*identity, *body.split()])).hexdigest()[:_KEY_LENGTH]

    def is_among(self, keys: Container[str]) -> bool:
        return self.key in keys or self.file_key in keys

    def mails_filed(self) -> tuple[str, ...]:
        """For filed orders, the keys of the mails that `league orders` was given for their turn."""
        return () if self.is_mail else without_note(Source.from_bytes(self.name, self.data))[1].seen

    def submissions(self) -> dict[str, Submission]:
        """Each with a key of its own, since one mail may have orders for several weeks."""
        if self.is_mail:
            found = submissions_in(self.name, self.data)
        else:
            source, note = without_note(Source.from_bytes(self.name, self.data))
            found = [Submission(parse_orders(source), note.date, "", note.passed_over, note.origin)]
        return {f"{self.key}.{number}": each for number, each in enumerate(found)}


def is_key_of_mail(key: str) -> bool:
    return len(key.partition(".")[0]) == _KEY_LENGTH


def arrivals_in(file: InboxFile) -> list[Arrival]:
    """Raises `TeamError` for mail that is over the limit."""
    start = file.data[: MAX_BYTES + 1]
    file_key = hashlib.sha256(_file_name(file.name) + b"\0" + start).hexdigest()
    is_filed = turn_in_file_name(file.name) and _NOTE_START.encode() in file.data
    if is_filed or not reads_as_mail(file.data):
        # A filing note does not count against the limit of the orders above it.
        return [Arrival(file.name, file.data[: 2 * MAX_BYTES], file_key)]
    return [
        Arrival(name, data, file_key if index == 0 else "", is_mail=True)
        for index, (name, data) in enumerate(messages_in(file.name, file.data))
    ]


def arrivals_at(path: Path) -> list[Arrival]:
    """All that is in a file, in a Maildir or another folder, or on standard input."""
    if str(path) == "-":
        return arrivals_in(InboxFile("<stdin>", read_standard_input(MAX_MAIL_BYTES)))
    paths = (files_of_mailbox(path) or files_in(path)) if path.is_dir() else [path]
    if not paths:
        raise OpenError(f"{path}: there are no messages or files in it")
    return [arrival for each in paths for arrival in arrivals_in(read_file(each))]


def the_one_that_counts(rivals: Sequence[Submission]) -> Submission:
    """Of a team's valid orders for one turn, the latest by date, and otherwise the last given."""
    meant = [each for each in rivals if not each.only_repeats_the_report] or rivals
    return [each for each in meant if each.date in (None, latest_date(meant))][-1]


def latest_date(submissions: Iterable[Submission]) -> datetime | None:
    return max((each.date for each in submissions if each.date), default=None)


def described_as_beaten(loser: Submission, winner: Submission) -> str:
    if loser.only_repeats_the_report and not winner.only_repeats_the_report:
        return f"{loser.description}, which only quotes the report"
    if loser.date and winner.date and loser.date < winner.date:
        return f"{loser.description}, which is older"
    return loser.description


def files_for_turn(inbox: Path, turn: tuple[int, int], problems: list[str]) -> list[InboxFile]:
    """What was dropped in the inbox, by name, and then what `league orders` filed for this turn.

    For each file or mailbox that cannot be read, a sentence is added to `problems`.
    """
    paths, files = [], []
    for folder in (inbox, *sorted(path for path in inbox.glob("*/") if is_visible(path.name))):
        try:
            paths += files_of_mailbox(folder)
        except HeadcoachError as error:
            problems.append(str(error))
    plain = files_in(inbox)
    paths += (path for path in plain if turn_in_file_name(path.name) is None)
    paths += (path for path in plain if turn_in_file_name(path.name) == turn)
    for path in paths:
        try:
            files.append(read_file(path))
        except OpenError as error:
            problems.append(str(error))
    return files


def read_file(path: Path) -> InboxFile:
    return InboxFile(printable(str(path)), read_at_most(path, MAX_MAIL_BYTES))


def filed_name(team: str, turn: tuple[int, int]) -> str:
    """Each turn has its own file name, so that orders are still there if their week is undone."""
    return "{}-s{}w{}.orders".format(team, *turn)


def turn_in_file_name(name: str) -> tuple[int, int] | None:
    """The season and week in a name that `filed_name` made."""
    filed = _FILED.search(name)
    return (int(filed[1]), int(filed[2])) if filed else None


def with_note(source: Source, note: FilingNote) -> bytes:
    if note == FilingNote():
        return source.to_bytes()
    text = f"{source.text}\n{_NOTE_START}{msgspec.json.encode(note).decode()}\n"
    return text.encode(errors="replace")


def without_note(source: Source) -> tuple[Source, FilingNote]:
    """Only a file that is named as filed orders are can have a note."""
    found = _NOTE.search(source.text) if turn_in_file_name(source.name) else None
    if found is None:
        return source, FilingNote()
    try:
        note = msgspec.json.decode(found[1], type=FilingNote)
    except msgspec.DecodeError:
        return source, FilingNote()
    above, below = source.text[: found.start()], source.text[found.end() :]
    return replace(source, text=f"{above}\n\n{below}" if below else above), note


def _file_name(name: str) -> bytes:
    return PurePath(name).name.encode(errors="replace")
