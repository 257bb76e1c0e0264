"""Choosing the orders in an e-mail, which may have them in its text and in its attachments."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from headcoach.orders import rules
from headcoach.orders.language import ORDERS, OrdersFile, parse_orders
from headcoach.orders.mailboxes import messages_in
from headcoach.orders.mime import Mail, decode_mail
from headcoach.orders.quoting import split_by_team
from headcoach.orders.reading import is_unchanged_report, team_key_in
from headcoach.orders.unread import layout_in, lines_like_orders, lost_statements
from headcoach.plan.rules import A_TEAM_FILE
from headcoach.plan.syntax.script import Script
from headcoach.team.model import Team
from headcoach.text.findings import Fault, Finding, TeamError
from headcoach.text.language import Assistant, ParsedFile
from headcoach.text.limits import EMPTY_FILE, NOT_PLAIN_TEXT, START, TOO_LARGE
from headcoach.text.source import Source
from headcoach.text.wording import counted


class Submission(NamedTuple):
    """One set of orders as it came: a file, pasted text, or a part of an e-mail."""

    script: Script
    date: datetime | None = None
    sender: str = ""
    passed_over: tuple[str, ...] = ()
    """A sentence for each other part of its e-mail that may hold orders, and was not read."""

    def script_with_warnings(self) -> Script:
        place = self.script.statements[0].span if self.script.statements else START
        hint = "send all your orders in one place, as plain text"
        more = (Fault(rules.PASSED_OVER, place, message, hint) for message in self.passed_over)
        return replace(self.script, faults=(*self.script.faults, *more))


class _Kind(IntEnum):
    """What a part of an e-mail holds. The part of the lowest kind is the one that is read."""

    TYPED = 0
    UNSIGNED = 1
    UNREADABLE = 2
    QUOTED = 3
    TEAM_FILE = 4
    UNCHANGED_REPORT = 5
    NO_ORDERS = 6


class _Part(NamedTuple):
    kind: _Kind
    title: str
    script: Script


def submissions_in(name: str, message: bytes) -> list[Submission]:
    """A bounce, an automatic answer and one of the league's own messages have none."""
    try:
        return _submissions(decode_mail(name, message))
    except Exception:  # anyone can send anything, and the standard library fails in many ways
        cause, hint = "this mail is malformed, and cannot be read", "send the orders in a new one"
        fault = Fault(NOT_PLAIN_TEXT, START, cause, hint)
        return [Submission(Script(ORDERS, Source(name, ""), (), (fault,)))]


def scripts_in(text: Source) -> list[Script]:
    """One for each team whose mail the text forwards, and at least one."""
    return list(map(parse_orders, split_by_team(text)))


def has_no_orders(script: Script) -> bool:
    return _kind_of(script) is _Kind.NO_ORDERS


def _submissions(mail: Mail) -> list[Submission]:
    if mail.is_bounce:
        return []
    counting, passed_over = _chosen_parts(mail)
    if mail.is_automatic and counting[0].kind > _Kind.UNREADABLE:
        return []
    if mail.is_damaged:
        passed_over.append("the mail is cut short or damaged, so some orders may be missing")
    own = [Submission(part.script, mail.date, mail.sender, tuple(passed_over)) for part in counting]
    forwarded = [each for inner in mail.forwarded for each in _submissions(inner)]
    return [each for each in (*forwarded, *own) if not has_no_orders(each.script)] or own


def _chosen_parts(mail: Mail) -> tuple[list[_Part], list[str]]:
    """The parts that count, and what is lost with the others.

    Each attachment with signed orders counts by itself, since they may be for different teams or
    weeks. The text counts beside them only if it is for another team.
    """
    forms = [scripts_in(form) for form in (mail.plain, mail.html)]
    texts = min(forms, key=lambda form: (_kind_of(form[0]), not form[0].source.text.strip()))
    body = [_Part(_kind_of(text), "the mail's text", text) for text in texts]
    best, *others = sorted([*_attached_parts(mail), *body], key=lambda part: part.kind)
    counting, passed_over = [best], []
    for part in others:
        # Beside a part that names no team, quoted orders may be the very ones that it replaces.
        team, teams = team_key_in(part.script), {team_key_in(each.script) for each in counting}
        is_another_team = team and team not in teams and None not in teams
        if (is_another_team and part.kind <= _Kind.QUOTED) or (
            part.kind is _Kind.TYPED and part not in body
        ):
            counting.append(part)
        elif part.kind in (_Kind.UNREADABLE, _Kind.TEAM_FILE):
            passed_over.append(f"{part.title} was not read: {part.script.faults[0].message}")
        elif lost := [*lost_statements(part.script, best.script), *_near_misses(part)]:
            lines = counted(len(lost), "line")
            passed_over.append(f"{part.title} has {lines} of other orders, but only these count")
    return counting, passed_over


def _near_misses(part: _Part) -> Iterator[Fault]:
    """A text without one order has a fault that says so, which must not hide its first line."""
    return lines_like_orders(replace(part.script, faults=()))


def _attached_parts(mail: Mail) -> Iterator[_Part]:
    # Nobody means to send a desk back, so its reply has all of the league's files attached again.
    desks = [name.removesuffix(".desk") for name, _ in mail.attachments if name.endswith(".desk")]
    returned = {name for key in desks for name in (f"{key}.desk", f"{key}.team", "market.txt")}
    for file_name, source in (each for each in mail.attachments if each[0] not in returned):
        script = parse_orders(source)
        kind = _kind_of(script)
        if kind is _Kind.QUOTED:  # such as a report that the owner has changed
            kind = _Kind.TYPED
        if kind is _Kind.NO_ORDERS and file_name.lower().endswith(".orders"):
            kind = _Kind.UNREADABLE
        if kind is not _Kind.NO_ORDERS:
            yield _Part(kind, f"the attachment {file_name}", script)


def _kind_of(script: Script) -> _Kind:
    if not script.statements:
        refusal = script.faults[0].rule if script.faults else EMPTY_FILE
        if refusal in (NOT_PLAIN_TEXT, TOO_LARGE):
            return _Kind.UNREADABLE
        return _Kind.TEAM_FILE if refusal is A_TEAM_FILE else _Kind.NO_ORDERS
    if layout_in(script).is_quoted:
        return _Kind.UNCHANGED_REPORT if is_unchanged_report(script) else _Kind.QUOTED
    return _Kind.TYPED if script.tagged("TEAM") else _Kind.UNSIGNED


@dataclass
class MailFile(ParsedFile):
    """A saved e-mail or an mbox. Only the orders in it have findings, and it is never rewritten."""

    source: Source
    orders: Sequence[OrdersFile]
    refusal: Sequence[Finding] = ()

    @classmethod
    def parse(cls, saved: Source, team: Team | None, desk: Path | None) -> "MailFile":
        nothing = Source(saved.name, "")
        try:
            messages = messages_in(saved.name, saved.to_bytes())
        except TeamError as error:
            return cls(nothing, [], error.findings)
        found = (each for message in messages for each in submissions_in(*message))
        wanted = (each for each in found if len(messages) == 1 or not has_no_orders(each.script))
        return cls(
            nothing, [OrdersFile(each.script_with_warnings(), team, desk) for each in wanted]
        )

    def check(self, ignore: Collection[str] = ()) -> list[Finding]:
        return [*self.refusal, *(finding for each in self.orders for finding in each.check(ignore))]

    def unchecked(self) -> str | None:
        if not self.orders and not self.refusal:
            return "it has no orders from an owner"
        return next(filter(None, (each.unchecked() for each in self.orders)), None)

    def all_faults(self) -> list[Fault]:
        return []

    def format(self) -> Source:
        return self.source

    def assistant(self) -> Assistant:
        return OrdersFile(parse_orders(self.source)).assistant()
