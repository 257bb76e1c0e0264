"""Orders as the league received them."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import PurePath
from typing import NamedTuple

from headcoach.orders.language import parse_orders
from headcoach.orders.mail import Submission
from headcoach.plan.syntax.script import Script
from headcoach.text.source import Source

PASTED = "<stdin>"


class InboxFile(NamedTuple):
    name: str
    data: bytes
    saved: datetime = datetime.fromtimestamp(0, UTC)
    """When it was last written or, for one that is given to `league orders`, when that was."""
    landed: datetime = datetime.max.replace(tzinfo=UTC)
    """When it came to its place. No mail in it can have been written later."""


@dataclass(kw_only=True, eq=False)
class Letter:
    """One team's orders for one turn, from a file, from pasted text or from a part of an e-mail."""

    key: str
    """That of its message or file, a full stop, and its number there."""
    name: str
    text: str
    turn: tuple[int, int]
    arrived: datetime
    date: datetime | None = None
    """When its mail was written."""
    overrules: datetime | None = None
    """Orders without a date take that of the mail they replace, so that no older one returns."""
    sender: str = ""
    passed_over: tuple[str, ...] = ()
    has_errors: bool = False
    """As it was checked on arrival."""

    @property
    def source(self) -> str:
        return self.key.rpartition(".")[0]

    @property
    def effective_date(self) -> datetime | None:
        """The date by which it is weighed against other orders."""
        return self.date or self.overrules

    @property
    def key_in_name(self) -> str:
        """The team that a file such as `rebels.orders` is named for, if the league has one."""
        return PurePath(self.name).stem.lower()

    @property
    def title(self) -> str:
        """Pasted orders all have one name, so the time of pasting tells them apart."""
        when = self.date or (self.arrived if self.name == PASTED else None)
        date = f" of {when:%a %d %b %Y %H:%M} UTC" if when else ""
        return f"{PurePath(self.name).name}{date}"

    @cached_property
    def script(self) -> Script:
        script = parse_orders(Source(self.name, self.text))
        return Submission(script, passed_over=self.passed_over).script_with_warnings()


class Received(NamedTuple):
    """What the record holds of the mail."""

    letters: list[Letter]
    used: set[str]
    """The keys of the letters, messages and files that the turns so far have dealt with."""
