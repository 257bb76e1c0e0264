"""One step of a league: what it starts from, and what it leaves for the record."""

from dataclasses import dataclass, field
from typing import NamedTuple

from headcoach.league.model import Club, League, Match, Member
from headcoach.orders.reading import Orders
from headcoach.report.game import Game, PlayerLine
from headcoach.text.findings import Finding


class Letter(NamedTuple):
    """A file in the inbox."""

    name: str
    data: bytes


class Outing(NamedTuple):
    """One club's part in a match."""

    club: Club
    margin: int
    men: list[tuple[Member, PlayerLine | None]]
    """All who played, each with his line unless the game was on an Amiga."""


class Played(NamedTuple):
    match: Match
    game: Game | None


@dataclass
class Turn:
    league: League
    title: str = ""
    """What the step was. One without a title is not recorded."""
    inbox: list[Letter] = field(default_factory=list)
    orders: dict[str, Orders] = field(default_factory=dict)
    """Those accepted, by team."""
    texts: dict[str, str] = field(default_factory=dict)
    """The same, as they were written."""
    played: list[Played] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    """For the commissioner."""
    findings: list[Finding] = field(default_factory=list)
