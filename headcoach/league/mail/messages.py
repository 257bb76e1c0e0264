"""Each owner's e-mail: the report and the box score as its text, and the owner's files attached."""

import email.policy
import hashlib
import html
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from email.header import Header
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from pathlib import Path

from headcoach.league.mail.owner_report import owners_files, report_for
from headcoach.league.model.clubs import Club
from headcoach.league.model.league import League
from headcoach.league.record.database import Record
from headcoach.report import boxscore
from headcoach.report.game import Game
from headcoach.report.player_tables import injured, player_tables
from headcoach.report.scoring import scoring_summary
from headcoach.text.files import make_folder, refuse_unless_marked, write_atomically
from headcoach.text.limits import MAX_MAIL_BYTES
from headcoach.text.reading import read_at_most
from headcoach.text.tables import columns, in_shared_columns
from headcoach.text.wording import printable

_MARK = "X-Headcoach-Team"
_CHECKSUM = "X-Headcoach-Checksum"
_POLICY = email.policy.SMTP.clone(cte_type="7bit", refold_source="none")


@dataclass(frozen=True)
class OwnerMessage:
    club: Club
    subject: str
    text: str
    files: dict[str, bytes]

    @property
    def digest(self) -> str:
        """Two messages with one digest say the same to the same address."""
        said = (self.club.email.lower().encode(), self.text.encode(), *self.files.values())
        return hashlib.sha256(b"\0".join(said)).hexdigest()[:16]

    def to_bytes(self, sender: str | None, *, as_draft: bool = False) -> bytes:
        message = EmailMessage(_POLICY)
        message[_MARK] = self.club.key
        if sender:
            message["From"] = sender
        if self.club.email:
            message["To"] = self.club.email
        if "=?" in self.subject:  # the library would decode what follows, and could add headers
            message.set_raw("Subject", Header(self.subject, "utf-8").encode(linesep="\r\n"))
        else:
            message["Subject"] = self.subject
        message["Date"] = formatdate(localtime=True)
        message["Message-ID"] = make_msgid(domain=(sender or "headcoach.invalid").split("@")[-1])
        message["Auto-Submitted"] = "auto-generated"  # so that no out-of-office note answers it
        if as_draft:
            message["X-Unsent"] = "1"  # Outlook opens such a file ready to send
        message.set_content(self.text)
        # Most mail programs show plain text in a font whose columns do not line up.
        message.add_alternative(f"<pre>{html.escape(self.text)}</pre>", subtype="html")
        for name, data in self.files.items():
            if name.endswith(".txt"):
                message.add_attachment(
                    data, "text", "plain", filename=name, params={"charset": "utf-8"}
                )
            else:
                message.add_attachment(data, "application", "octet-stream", filename=name)
        return message.as_bytes()


def message_for(league: League, club: Club, record: Record) -> OwnerMessage:
    season = league.season
    last_week = (each for each in season.in_week(season.week - 1) if club.key in each.teams)
    games = filter(None, (record.game(season.number, match.number) for match in last_week))
    box_scores = [line for game in games for line in (*_box_score(game), "")][:-1]
    turn = "the off-season" if season.is_over else f"week {season.week}"
    subject = f"{league.settings.name}: {club.name}, before {turn} of season {season.number}"
    text = report_for(league, club, box_scores)
    return OwnerMessage(club, printable(subject), text, owners_files(league, club))


def write_messages(
    messages: list[OwnerMessage], folder: Path, sender: str | None, *, force: bool
) -> None:
    """Last week's messages are replaced, and those that were edited are backed up.

    Any refusal comes before the first write.
    """
    paths = [folder / f"{message.club.key}.eml" for message in messages]
    for path in () if force else paths:
        refuse_unless_marked(path, f"{_MARK}:".encode())
    make_folder(folder)
    for path, message in zip(paths, messages, strict=True):
        draft = _with_checksum(message.to_bytes(sender, as_draft=True))
        write_atomically(path, draft, keep_old=not _is_as_written(path), private=True)


def is_draft(path: Path) -> bool:
    return path.is_file() and read_at_most(path, len(_MARK)).startswith(_MARK.encode())


def _with_checksum(message: bytes) -> bytes:
    first_header, _, rest = message.partition(b"\r\n")
    checksum = f"{_CHECKSUM}: {zlib.crc32(message):08x}".encode()
    return b"\r\n".join((first_header, checksum, rest))


def _is_as_written(path: Path) -> bool:
    draft = read_at_most(path, MAX_MAIL_BYTES) if path.is_file() else b""
    lines = draft.split(b"\r\n", 2)
    return draft == _with_checksum(b"\r\n".join(lines[:1] + lines[2:]))


def _box_score(game: Game) -> Iterator[str]:
    sides = (game.away, game.home)
    yield from columns(boxscore.line_score(game), "<>")
    if scores := [[each.when, each.team, each.score, each.how] for each in scoring_summary(game)]:
        yield from ("", *columns(scores, "<<><"))
    totals = boxscore.team_statistics([side.totals for side in sides])
    yield from ("", *columns([["", *(side.name for side in sides)], *totals], "<>"))
    for side in sides:
        yield from ("", side.name)
        for table in in_shared_columns(player_tables(side)):
            yield from ("", *columns(table, "<>"))
        if names := injured(side):
            yield from ("", f"Injured: {', '.join(names)}.")
