"""Standings, ordered by record and then by a list of tie-breaks."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations, groupby
from typing import NamedTuple

from headcoach.league.model.season import Group, Match
from headcoach.league.settings import TieBreak

LOT = "lot"
_FEWEST_COMMON_GAMES = 4
_DIFFERENCES = ("head_to_head_points", "group_points_difference", "points_difference")


class Result(NamedTuple):
    opponent: str
    points_for: int
    points_against: int
    at_home: bool


Figure = list[Result] | int
"""What a tie-break compares: a record in some games, or a number."""


class Verdict(NamedTuple):
    """A tie-break that parted a team from others, and what the team had by it."""

    tie_break: str
    figure: Figure | None = None
    """A drawing of lots has none."""
    in_division: bool = False
    """Whether the team's group is a division, which is then what people are told."""

    @property
    def text(self) -> str:
        name = self.tie_break.replace("group", "division") if self.in_division else self.tie_break
        return f"{name.replace('_', ' ')} {self.figure_text}".strip()

    @property
    def figure_text(self) -> str:
        if isinstance(self.figure, list):
            return Standing("", self.figure).record
        if self.figure and self.tie_break in _DIFFERENCES:
            return f"{self.figure:+}"
        return "" if self.figure is None else str(self.figure)


@dataclass(slots=True)
class Standing:
    team: str
    results: list[Result] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    """In a tie of three or more teams there may be several, and the last settled its place."""

    @property
    def decided_by(self) -> str:
        return self.verdicts[-1].tie_break if self.verdicts else ""

    @property
    def reason(self) -> str:
        """The tie-breaks and their figures, as in "points for 310, then head to head 2-0"."""
        return ", then ".join(dict.fromkeys(each.text for each in self.verdicts))

    @property
    def wins(self) -> int:
        return sum(1 for each in self.results if each.points_for > each.points_against)

    @property
    def losses(self) -> int:
        return sum(1 for each in self.results if each.points_for < each.points_against)

    @property
    def ties(self) -> int:
        return len(self.results) - self.wins - self.losses

    @property
    def points_for(self) -> int:
        return sum(each.points_for for each in self.results)

    @property
    def points_against(self) -> int:
        return sum(each.points_against for each in self.results)

    @property
    def record(self) -> str:
        record = f"{self.wins}-{self.losses}"
        return f"{record}-{self.ties}" if self.ties else record


def win_share(results: Iterable[Result]) -> Fraction:
    """The share of games won, with a tie as half a win. Without any games it is one half."""
    halves = [2 if ours > theirs else 1 if ours == theirs else 0 for _, ours, theirs, _ in results]
    return Fraction(sum(halves), 2 * len(halves)) if halves else Fraction(1, 2)


class Table:
    """The results of one competition, from which any of its teams can be put in order."""

    def __init__(
        self,
        groups: Sequence[Group],
        matches: Iterable[Match],
        tie_breaks: Sequence[TieBreak],
        lots: Sequence[str],
    ) -> None:
        self._group = {team: group for group in groups for team in group.teams}
        self._results: dict[str, list[Result]] = {team: [] for team in self._group}
        self._tie_breaks, self._lots = tie_breaks, lots
        for match in matches:
            if match.score:
                home, away = match.score
                self._results[match.home].append(Result(match.away, home, away, True))
                self._results[match.away].append(Result(match.home, away, home, False))
        self._share = {team: win_share(results) for team, results in self._results.items()}

    def ranked(self, teams: Iterable[str]) -> list[Standing]:
        rows = [Standing(team, self._results[team]) for team in teams]
        level = _split(rows, self._share)
        return [row for tied in level for row in self._untied(tied)]

    def order(self, teams: Iterable[str]) -> list[str]:
        return [row.team for row in self.ranked(teams)]

    def merged(self, orders: Iterable[Sequence[str]]) -> list[Standing]:
        """Rank the teams of several divisions. A team never passes one ahead of it in its own."""
        queues = [deque(order) for order in orders]
        placed: list[Standing] = []
        verdicts: dict[str, list[Verdict]] = defaultdict(list)
        while rows := self.ranked(queue[0] for queue in queues if queue):
            best = rows[0]
            for row in rows:
                if self._share[row.team] == self._share[best.team]:
                    verdicts[row.team] += row.verdicts
            placed.append(replace(best, verdicts=verdicts[best.team]))
            next(queue for queue in queues if best.team in queue).popleft()
        return placed

    def _untied(self, tied: list[Standing]) -> list[Standing]:
        """Teams that a tie-break leaves level start again from the first one, among themselves."""
        if len(tied) == 1:
            return tied
        for name in self._tie_breaks:
            if measure := self._measure(name, {row.team for row in tied}):
                figures = {row.team: measure(row) for row in tied}
                merits = {team: _merit(name, each, len(tied)) for team, each in figures.items()}
                if len(parts := _split(tied, merits)) > 1:
                    for row in tied:
                        in_division = bool(self._group[row.team].conference)
                        row.verdicts.append(Verdict(name, figures[row.team], in_division))
                    return [row for part in parts for row in self._untied(part)]
        for row in tied:
            if row.results:
                row.verdicts.append(Verdict(LOT))
        return sorted(tied, key=lambda row: self._lots.index(row.team))

    def _measure(self, name: TieBreak, tied: set[str]) -> Callable[[Standing], Figure] | None:
        """How a tie-break measures these teams, unless it would not be fair to them."""
        if name in ("head_to_head", "head_to_head_points") and not self._all_met_alike(tied):
            return None
        groups = [self._group[team] for team in tied]
        if name.startswith("group") and any(g.conference and g is not groups[0] for g in groups):
            return None
        common = self._common_opponents(tied) if name.endswith("common_games") else set()

        def against(row: Standing, opponents: Container[str]) -> list[Result]:
            return [each for each in row.results if each.opponent in opponents]

        def in_group(row: Standing) -> list[Result]:
            return against(row, self._group[row.team].teams)

        def of_opponents(games: Iterable[Result]) -> list[Result]:
            return [each for game in games for each in self._results[game.opponent]]

        measures: dict[TieBreak, Callable[[Standing], Figure]] = {
            "head_to_head": lambda row: against(row, tied),
            "head_to_head_points": lambda row: _difference(against(row, tied)),
            "head_to_head_sweep": lambda row: against(row, tied),
            "group_record": in_group,
            "group_common_games": lambda row: against(row, common),
            "group_points_difference": lambda row: _difference(in_group(row)),
            "conference_record": lambda row: against(row, self._conference_of(row.team)),
            "common_games": lambda row: against(row, common),
            "strength_of_victory": lambda row: of_opponents(
                each for each in row.results if each.points_for > each.points_against
            ),
            "strength_of_schedule": lambda row: of_opponents(row.results),
            "points_difference": lambda row: _difference(row.results),
            "points_for": lambda row: row.points_for,
            "points_against": lambda row: row.points_against,
            "away_wins": lambda row: sum(1 for _, a, b, home in row.results if a > b and not home),
        }
        return measures[name]

    def _conference_of(self, team: str) -> Container[str]:
        own = self._group[team]
        if not own.conference:
            return own.teams
        return {key for key, group in self._group.items() if group.conference == own.conference}

    def _common_opponents(self, tied: set[str]) -> set[str]:
        """Those whom all the tied teams have met, if each has played enough games against them."""
        met = [[each.opponent for each in self._results[team]] for team in tied]
        common = set(met[0]).intersection(*met)
        games = (sum(1 for opponent in each if opponent in common) for each in met)
        return common if min(games) >= _FEWEST_COMMON_GAMES else set()

    def _all_met_alike(self, tied: set[str]) -> bool:
        """Head to head is fair only if all the tied teams have met equally often."""
        met = Counter((team, each.opponent) for team in tied for each in self._results[team])
        return len({met[pair] for pair in combinations(tied, 2)}) == 1


def _difference(results: Iterable[Result]) -> int:
    return sum(each.points_for - each.points_against for each in results)


def _merit(tie_break: TieBreak, figure: Figure, teams_tied: int) -> Fraction | int:
    if isinstance(figure, int):
        return -figure if tie_break == "points_against" else figure
    share = win_share(figure)
    if tie_break == "head_to_head_sweep":
        has_met_all = len({each.opponent for each in figure}) == teams_tied - 1
        return share if has_met_all and share in (0, 1) else Fraction(1, 2)
    return share


def _split(rows: list[Standing], merits: Mapping[str, Fraction | int]) -> list[list[Standing]]:
    def merit(row: Standing) -> Fraction | int:
        return merits[row.team]

    return [list(level) for _, level in groupby(sorted(rows, key=merit, reverse=True), merit)]
