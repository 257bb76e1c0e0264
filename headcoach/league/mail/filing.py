"""Putting orders in the inbox, as `league orders` does, and saying what came of them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from headcoach.league.mail import arrivals
from headcoach.league.mail.arrivals import Arrival, FilingNote, latest_date, the_one_that_counts
from headcoach.league.mail.inbox import OVERTAKEN, check_orders, is_overtaken
from headcoach.league.model.clubs import Club
from headcoach.league.model.league import League
from headcoach.orders.mail import Submission
from headcoach.orders.reading import team_key_in, turn_of
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import make_folder, write_atomically
from headcoach.text.findings import Finding, TeamError, errors_among
from headcoach.text.locking import locked
from headcoach.text.source import Source


@dataclass(frozen=True, kw_only=True)
class Receipt:
    submission: Submission
    club: Club
    turn: tuple[int, int]
    path: Path
    warnings: list[Finding]
    earlier: Submission | None
    """The orders that would have counted for this turn, before these came."""
    counts: bool


@dataclass
class Filer:
    league: League
    inbox: Path
    _parsed: dict[str, list[Submission]] = field(default_factory=dict)
    """The orders in each file and message of the inbox, by its key, so none is parsed twice."""

    def has_read(self, mail: Arrival, key: str, submission: Submission) -> bool:
        """A whole mailbox may be given every week, and each of its mails must count only once."""
        if mail.is_among(self.league.orders_read) or key in self.league.orders_read:
            return True
        files = self.inbox.glob(f"{team_key_in(submission.script)}-s*w*.orders")
        return any(key in _filed(path)[1].seen for path in files)

    def file(self, submission: Submission, mail_key: str | None) -> Receipt:
        """Raises `TeamError` if the orders have errors. Those that give way are not filed."""
        club, findings = check_orders(self.league, submission.script_with_warnings())
        if club and is_overtaken(club, submission):
            raise HeadcoachError(f"{submission.description} {OVERTAKEN}")
        if club is None or errors_among(findings):
            raise TeamError(findings)
        turn = turn_of(submission.script, *self.league.season.turn)
        path = self.inbox / arrivals.filed_name(club.key, turn)
        make_folder(self.inbox)
        with locked(path):
            rivals = list(self._valid_orders(club, turn))
            counts = the_one_that_counts([*rivals, submission]) is submission
            source, note = _filed(path) if path.exists() else (None, FilingNote())
            if counts:
                # Text without a date takes that of the mail it replaces, so no older one returns.
                source, note.date = submission.script.source, submission.date or latest_date(rivals)
                note.origin = submission.description if mail_key or note.date else ""
                note.passed_over = submission.passed_over
            if mail_key:
                note.seen += (mail_key,)
            if source:
                write_atomically(path, arrivals.with_note(source, note), keep_old=counts)
        return Receipt(
            submission=submission,
            club=club,
            turn=turn,
            path=path,
            warnings=findings,
            earlier=the_one_that_counts(rivals) if rivals else None,
            counts=counts,
        )

    def _valid_orders(self, club: Club, turn: tuple[int, int]) -> Iterator[Submission]:
        for submission in self._unread(turn):
            script, now = submission.script, self.league.season.turn
            if team_key_in(script) == club.key and turn_of(script, *now) == turn:
                signed_by, findings = check_orders(self.league, script)
                if signed_by and not errors_among(findings) and not is_overtaken(club, submission):
                    yield submission

    def _unread(self, turn: tuple[int, int]) -> Iterator[Submission]:
        read = set(self.league.orders_read)
        # `league play` and `league waiting` tell of what cannot be read.
        for file in arrivals.files_for_turn(self.inbox, turn, problems=[]):
            with suppress(TeamError):
                for arrival in arrivals.arrivals_in(file):
                    if not arrival.is_among(read):
                        yield from self._submissions(arrival, read)

    def _submissions(self, arrival: Arrival, read: set[str]) -> list[Submission]:
        if arrival.key not in self._parsed:
            found = arrival.submissions().items()
            self._parsed[arrival.key] = [each for key, each in found if key not in read]
        return self._parsed[arrival.key]


def _filed(path: Path) -> tuple[Source, FilingNote]:
    return arrivals.without_note(Source.from_bytes(*arrivals.read_file(path)))
