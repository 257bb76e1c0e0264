"""The one way in for orders, however they come, and the rules for which of them count."""

import hashlib
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from datetime import datetime
from functools import cache
from pathlib import PurePath
from typing import NamedTuple

from headcoach.league.mail.desks import check_orders
from headcoach.league.mail.quotations import SeenLetters, only_quotes_the_report
from headcoach.league.model.clubs import Club
from headcoach.league.model.letters import InboxFile, Letter
from headcoach.league.model.turn import Turn
from headcoach.orders.mail import Submission, scripts_in, submissions_in
from headcoach.orders.mailboxes import key_of_message, messages_in
from headcoach.orders.reading import turn_of
from headcoach.team.syntax.recognise import reads_as_mail
from headcoach.text.findings import Finding, errors_among
from headcoach.text.limits import MAX_BYTES
from headcoach.text.source import Source

WRITTEN_BY_A_PROGRAM = (
    "is a bounce, an automatic answer or the league's own mail, so it was not read"
)


class Delivery(NamedTuple):
    """One message, or one text file."""

    key: str
    name: str
    data: bytes
    file: InboxFile
    digest: str = ""
    """Only a text file has one. Unlike its key, it stays if the same text is saved again."""


class Verdict(NamedTuple):
    club: Club | None
    """The club that has signed the letter."""
    findings: list[Finding]
    objection: str = ""
    """Why the letter is passed over, whatever its findings."""
    only_quotes_the_report: bool = False
    is_a_repeat: bool = False
    """Whether it only quotes another letter."""

    @property
    def is_valid(self) -> bool:
        return bool(self.club) and not self.objection and not errors_among(self.findings)

    def objection_to(self, letter: Letter) -> str:
        return f"{letter.title} {self.objection}, so it was not used."


def deliveries_in(file: InboxFile) -> list[Delivery]:
    """Raises `TeamError` for mail that is over the limit."""
    if reads_as_mail(file.data):
        messages = messages_in(file.name, file.data)
        return [Delivery(key_of_message(*each), *each, file) for each in messages]
    data, name = file.data[: MAX_BYTES + 1], PurePath(file.name).name
    digest = hashlib.sha256(name.encode() + b"\0" + data).hexdigest()
    return [Delivery(f"{digest}@{file.saved.isoformat()}", file.name, data, file, digest)]


class Inbox:
    """The letters that no turn has used yet, beside all that the league has received before."""

    def __init__(self, turn: Turn) -> None:
        self._league, (self._letters, self._used) = turn.league, turn.stored_mail()
        self._stored = set(self._letters)
        self._opened = {letter.source for letter in self._letters}
        self.pending = [letter for letter in self._letters if letter.key not in self._used]
        self._seen, self.verdict = SeenLetters(self._letters), cache(self._verdict)
        self._checked = cache(lambda letter: check_orders(self._league, letter.script))

    def is_new(self, delivery: Delivery) -> bool:
        return not (delivery.key in self._opened or {delivery.key, delivery.digest} & self._used)

    def unstored(self, sources: Container[str]) -> list[Letter]:
        """The letters of these messages and files that the record does not have yet."""
        return [
            each for each in self.pending if each.source in sources and each not in self._stored
        ]

    def open(self, delivery: Delivery) -> list[Letter] | None:
        """Gives None for a message or file that is known. A bounce has no letters."""
        if not self.is_new(delivery):
            return None
        if delivery.digest:
            text = Source.from_bytes(delivery.name, delivery.data)
            found = list(map(Submission, scripts_in(text)))
        else:
            found = submissions_in(delivery.name, delivery.data)
        keys = (f"{delivery.key}.{number}" for number in range(len(found)))
        pairs = zip(keys, found, strict=True)
        letters = [
            self._letter(key, each, delivery.file) for key, each in pairs if key not in self._used
        ]
        self._opened.add(delivery.key)
        with_orders = [each for each in letters if each.script.statements]
        self._letters += with_orders
        self.pending += with_orders
        return None if found and not letters else letters

    def open_dropped(
        self, files: Iterable[InboxFile]
    ) -> list[tuple[Delivery, list[Letter] | None]]:
        """Each message and file of the inbox's folder, with its letters if it is new."""
        held = {letter.source.partition("@")[0] for letter in self.pending}
        known = held.union(self._league.orders_read)
        found = [
            (each, None if each.digest in known else self.open(each))
            for file in files
            for each in deliveries_in(file)
        ]
        # A mailbox is written again with each message, so its own time tells nothing of theirs.
        mails = [each for it, letters in found if not it.digest for each in letters or ()]
        mails.sort(key=lambda each: each.arrived)
        limit = None
        for letter in reversed(mails):
            limit = letter.arrived = letter.date or min(letter.arrived, limit or letter.arrived)
        return found

    def valid_orders(self) -> dict[tuple[str, tuple[int, int]], list[Letter]]:
        """By team and turn, in the order of their arrival."""
        valid = defaultdict(list)
        for letter in sorted(self.pending, key=lambda each: each.arrived):
            verdict = self.verdict(letter)
            if verdict.club and verdict.is_valid:
                valid[verdict.club.key, letter.turn].append(letter)
        return valid

    def winner(self, rivals: Sequence[Letter]) -> Letter:
        """The latest by date, and otherwise the last to arrive."""
        meant = [each for each in rivals if not self.only_quotes_the_report(each)] or rivals
        latest = latest_date(meant)
        return [each for each in meant if each.effective_date in (None, latest)][-1]

    def described_as_beaten(self, loser: Letter, winner: Letter) -> str:
        if self.only_quotes_the_report(loser) and not self.only_quotes_the_report(winner):
            return f"{loser.title}, which only quotes the report"
        if loser.date and loser.date < (winner.effective_date or loser.date):
            return f"{loser.title}, which is older"
        return loser.title

    def only_quotes_the_report(self, letter: Letter) -> bool:
        return self.verdict(letter).only_quotes_the_report

    def _letter(self, key: str, submission: Submission, file: InboxFile) -> Letter:
        turn = turn_of(submission.script, *self._league.season.turn)
        submission = self._seen.without_spent_moves(submission, turn)
        script, date = submission.script_with_warnings(), submission.date
        letter = Letter(
            key=key,
            name=script.source.name,
            text=script.source.text.encode(errors="replace").decode(),
            turn=turn,
            arrived=file.saved,
            date=date if date and date <= file.landed else None,
            sender=submission.sender,
            passed_over=submission.passed_over,
        )
        letter.script = script
        letter.has_errors = bool(errors_among(self._checked(letter)[1]))
        return letter

    def _verdict(self, letter: Letter) -> Verdict:
        club, findings = self._checked(letter)
        if club is None:
            return Verdict(None, findings)
        named_for = self._league.clubs.get(letter.key_in_name)
        is_report = only_quotes_the_report(letter, club)
        if not is_report and (original := self._seen.original_of(letter)):
            objection = f"only quotes the orders in {original.title}"
            return Verdict(club, findings, objection, is_a_repeat=True)
        if named_for and named_for is not club and not club.code:
            return Verdict(None, findings, f"has orders for {club.name}")
        if _is_overtaken(letter, club):
            objection = "names no week and is older than orders that have been played"
            return Verdict(club, findings, objection)
        return Verdict(club, findings, only_quotes_the_report=is_report)


def latest_date(letters: Iterable[Letter]) -> datetime | None:
    return max(filter(None, (each.effective_date for each in letters)), default=None)


def _is_overtaken(letter: Letter, club: Club) -> bool:
    if not letter.date or not club.last_mail_date or letter.script.tagged("WEEK"):
        return False
    return letter.date < club.last_mail_date
