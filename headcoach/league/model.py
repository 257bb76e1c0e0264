"""A league as it stands. The record keeps one of these after every step, as JSON.

Stored leagues must open for ever: a change here that old JSON does not fit needs a migration.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from random import Random
from typing import Literal

from headcoach.league.settings import CupSettings, Settings
from headcoach.team.colors import Color
from headcoach.team.model import HomeField, Kicker, Specialist
from headcoach.text.errors import HeadcoachError
from headcoach.text.wording import counted, listed, shortened, slug

Score = tuple[int, int]
"""Home, then away."""
IfLevel = Literal["stands", "overtime", "play on"]
"""What follows a level score after four quarters: nothing, one more period, or play to a winner."""

REGULAR_SEASON, PLAYOFFS = "Regular season", "Playoffs"
FULLY_FIT = 100


@dataclass(slots=True, kw_only=True)
class LeaguePlayer:
    id: int
    """It never changes, unlike his jersey and his club."""
    jersey: int
    name: str
    position: str
    rank: float
    abilities: list[float]
    derived: bool
    fitness: int = FULLY_FIT
    injured: int = 0
    """The weeks that he will miss, counting the coming one."""
    suspended: int = 0
    """The games that he will miss."""
    discipline: int = 0
    age: int = 0
    """This field and those below it are used only in a franchise."""
    salary: int = 0
    experience: int = 0
    lessons: int = 0
    """How often he has been trained or coached this season."""
    is_unwanted: bool = False
    """Whether he has been a free agent since the season began."""

    @property
    def label(self) -> str:
        return f"{self.position} {self.name} (#{self.id})"

    @property
    def can_play(self) -> bool:
        return not (self.injured or self.suspended)

    @property
    def absence(self) -> str:
        if self.injured:
            return f"injured for {counted(self.injured, 'week')}"
        return f"suspended for {counted(self.suspended, 'game')}" if self.suspended else ""


Players = Sequence[LeaguePlayer]


def by_id(players: Iterable[LeaguePlayer]) -> dict[int, LeaguePlayer]:
    return {each.id: each for each in players}


@dataclass(slots=True, kw_only=True)
class FrontOffice:
    cash: int = 0
    statement: list[tuple[str, int]] = field(default_factory=list)
    """The reason and the amount of each payment in the last turn."""
    weeks_in_debt: int = 0
    training: int = 0
    coaching: int = 0
    staff: int = 2
    wishes: list[int] = field(default_factory=list)
    """The ids of the prospects that it wants in the draft, best first."""
    looks: dict[int, int] = field(default_factory=dict)
    """By player id, how often its scouts have been paid to watch him."""


@dataclass(slots=True, kw_only=True)
class Club:
    key: str
    name: str
    ground: HomeField
    defense: int
    colors: dict[str, Color]
    punter: Specialist
    kicker: Kicker
    kick_returner: Specialist
    punt_returner: Specialist
    members: list[LeaguePlayer]
    lineups: dict[str, list[int]]
    """The lineups as last ordered, even with players who cannot play."""
    plan: str = ""
    owner: str = ""
    code: str = ""
    results: list[int] = field(default_factory=list)
    """The last few games: 1 for a win, 0 for a tie and -1 for a loss."""
    news: list[str] = field(default_factory=list)
    """What the owner's private report says of the last turn."""
    office: FrontOffice = field(default_factory=FrontOffice)

    @property
    def payroll(self) -> int:
        return sum(player.salary for player in self.members)

    @property
    def jerseys(self) -> set[int]:
        return {player.jersey for player in self.members}

    def report(self, player: LeaguePlayer, news: str) -> None:
        self.news.append(f"{player.jersey} {player.name} {news}.")

    def wearing(self, jersey: int) -> LeaguePlayer | None:
        return next((player for player in self.members if player.jersey == jersey), None)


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
    """The group that each entrant came from."""
    by_origin: bool = False
    """Whether each group finds its champion before the groups meet."""
    rounds: list[Round] = field(default_factory=list)
    winner: str | None = None


@dataclass(slots=True, kw_only=True)
class Cup:
    groups: list[Group]
    knockout: Knockout
    plate: Knockout | None


@dataclass(slots=True, kw_only=True)
class StatLine:
    """A player's statistics for one season. They stay among the leaders even if he leaves."""

    name: str
    position: str
    team: str
    games: int = 0
    stats: dict[str, int] = field(default_factory=dict)
    """These count the regular season only."""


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
    champion: str | None = None
    lines: dict[int, StatLine] = field(default_factory=dict)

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
        return [each for each in (self.playoffs, *cups) if each]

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


@dataclass(slots=True)
class Pick:
    round: int
    origin: str
    holder: str


@dataclass(slots=True, kw_only=True)
class Market:
    level: float = 0
    """The starters' mean rank when the franchise began. Salaries and prospects are set by it."""
    prospects: list[LeaguePlayer] = field(default_factory=list)
    free_agents: list[LeaguePlayer] = field(default_factory=list)
    waivers: list[LeaguePlayer] = field(default_factory=list)
    picks: list[Pick] = field(default_factory=list)
    moves: list[tuple[int, str]] = field(default_factory=list)
    """This season's public news, by week. 0 is before the season."""


@dataclass(slots=True, kw_only=True)
class League:
    seed: int
    settings: Settings
    """The settings in force. `league.toml` may have changes that wait for the next season."""
    clubs: dict[str, Club]
    ranking: list[str]
    """The clubs, best first: by last season's finish, or in the first season by strength."""
    season: Season
    next_id: int
    honours: list[Honours] = field(default_factory=list)
    orders_read: list[str] = field(default_factory=list)
    """Digests of the files in the inbox that have been read, so that none is used twice."""
    market: Market = field(default_factory=Market)

    @property
    def is_franchise(self) -> bool:
        return self.market.level > 0

    def everyone(self) -> dict[int, LeaguePlayer]:
        """Every player who has not retired, by id."""
        market, rosters = self.market, (club.members for club in self.clubs.values())
        return by_id(chain(*rosters, market.prospects, market.free_agents, market.waivers))

    def dice(self, *purpose: object) -> Random:
        """A random generator for one purpose, which no earlier draw can affect."""
        return Random(repr((self.seed, self.season.number, *purpose)))

    def refuse_if_over(self) -> None:
        if self.season.is_over:
            advice = "`league next-season` starts another"
            raise HeadcoachError(f"season {self.season.number} is over; {advice}")

    def club_called(self, typed: str) -> Club:
        """Find a club by its key or its name, in capitals or not."""
        by_name = {club.name.casefold(): club for club in self.clubs.values()}
        if club := by_name.get(typed.casefold()) or self.clubs.get(slug(typed)):
            return club
        raise HeadcoachError(f"there is no team {shortened(typed)}; there are {listed(self.clubs)}")
