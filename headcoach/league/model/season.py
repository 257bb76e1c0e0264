"""A season: its matches, groups and knockouts, and what was won in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from headcoach.league.settings import CupSettings

Score = tuple[int, int]
"""Home, then away."""
Pair = tuple[str, str]
"""The hosts, then the visitors."""
IfLevel = Literal["stands", "overtime", "play on"]
"""What follows a level score after four quarters: nothing, one more period, or play to a winner."""

REGULAR_SEASON, PLAYOFFS = "Regular season", "Playoffs"


@dataclass(slots=True, kw_only=True)
class Match:
    number: int
    """Its index in the season's list of matches."""
    week: int
    competition: str
    stage: str
    home: str
    away: str
    neutral: bool = False
    if_level: IfLevel = "overtime"
    head_start: Score = (0, 0)
    on_amiga: bool = False
    recorded: Score | None = None
    """The score that was entered from an Amiga. It becomes `score` when its week is played."""
    score: Score | None = None
    went_to_overtime: bool = False
    real_score: Score | None = None
    """How the game ended in the real season whose schedule this season follows."""

    @property
    def title(self) -> str:
        if not self.stage:
            return self.competition
        return f"{self.competition}, {self.stage[0].lower()}{self.stage[1:]}"

    @property
    def teams(self) -> tuple[str, str]:
        return self.home, self.away


@dataclass(slots=True)
class Group:
    name: str
    teams: list[str]
    tier: int = 1
    conference: str = ""
    """The conference that it is a division of. Without one, it is a conference itself."""


@dataclass(slots=True)
class Tie:
    teams: list[str]
    """The hosts of the deciding game come first. A team that is alone has a bye."""
    matches: list[int] = field(default_factory=list)
    winner: str | None = None


@dataclass(slots=True)
class Round:
    title: str
    ties: list[Tie]


@dataclass(slots=True, kw_only=True)
class Knockout:
    rules: CupSettings
    weeks: list[int]
    """The weeks that are set aside for it and not used yet."""
    seeds: list[str] = field(default_factory=list)
    """The entrants, best first, once they are known."""
    origin: dict[str, str] = field(default_factory=dict)
    """The group or conference that each entrant came from."""
    by_origin: bool = False
    """Whether each group finds its champion before the groups meet."""
    has_wild_cards: bool = False
    rounds: list[Round] = field(default_factory=list)
    winner: str | None = None

    def seed_of(self, team: str) -> int:
        """Conferences that find their own champions each count their seeds from 1."""
        ahead = self.seeds[: self.seeds.index(team)]
        if self.by_origin:
            ahead = [each for each in ahead if self.origin[each] == self.origin[team]]
        return len(ahead) + 1


@dataclass(slots=True, kw_only=True)
class Cup:
    groups: list[Group]
    knockout: Knockout
    plate: Knockout | None


@dataclass(slots=True, kw_only=True)
class Spell:
    """What a player did for one club in one competition of a season."""

    team: str
    competition: str
    games: int = 0
    stats: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class StatLine:
    """A player's statistics for one season. They stay among the leaders even if he leaves."""

    name: str
    position: str
    team: str
    games: int = 0
    stats: dict[str, int] = field(default_factory=dict)
    """These and the games count the regular season only, for all of his clubs."""
    spells: list[Spell] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Season:
    number: int
    week: int = 1
    """The next week to be played."""
    timetable: list[str]
    """The competition of each week."""
    groups: list[Group]
    lots: list[str]
    """The order in which teams win a drawing of lots."""
    matches: list[Match] = field(default_factory=list)
    cups: list[Cup] = field(default_factory=list)
    playoffs: Knockout | None = None
    promotion_playoffs: list[Knockout] = field(default_factory=list)
    """If there are any, there is one for each tier below the top, in the order of the tiers."""
    champion: str | None = None
    lines: dict[int, StatLine] = field(default_factory=dict)
    sheet: str = ""
    """The name of the sheet that its fixtures came from, if they were not drawn."""
    last_hosts: list[Pair] = field(default_factory=list)
    """The last season's games that had no return game, so that their hosts can alternate."""

    @property
    def is_over(self) -> bool:
        return self.week > len(self.timetable)

    @property
    def turn(self) -> tuple[int, int]:
        """The season and the week. The turn between seasons is the week after the last."""
        return self.number, self.week

    @property
    def regular_weeks(self) -> int:
        return self.timetable.count(REGULAR_SEASON)

    @property
    def knockouts(self) -> list[Knockout]:
        cups = [each for cup in self.cups for each in (cup.knockout, cup.plate)]
        return [each for each in (self.playoffs, *self.promotion_playoffs, *cups) if each]

    def in_week(self, week: int) -> list[Match]:
        return [match for match in self.matches if match.week == week]

    def matches_of(self, competition: str) -> Iterator[Match]:
        return (match for match in self.matches if match.competition == competition)

    def weeks_of(self, competition: str) -> list[int]:
        return [week for week, name in enumerate(self.timetable, 1) if name == competition]


@dataclass(slots=True)
class Award:
    title: str
    player: int
    name: str
    team: str
    detail: str


@dataclass(slots=True, kw_only=True)
class Honours:
    season: int
    winners: dict[str, str]
    """The winner of each competition, with the championship first."""
    awards: list[Award]
