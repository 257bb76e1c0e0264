"""Standings, ordered by record and then by a list of tie-breaks."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations, groupby
from typing import NamedTuple

from headcoach.league.model.season import Group, Match
from headcoach.league.settings import TieBreak

LOT = "lot"


class Result(NamedTuple):
    opponent: str
    points_for: int
    points_against: int
    at_home: bool


@dataclass(slots=True)
class Standing:
    team: str
    results: list[Result] = field(default_factory=list)
    decided_by: str = ""
    """The tie-break that settled its place, if one did."""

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


_Measure = Callable[[Standing], Fraction | int]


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
        self._group = {team: group.name for group in groups for team in group.teams}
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
        level = _split(rows, lambda row: self._share[row.team])
        return [row for tied in level for row in self._untied(tied)]

    def order(self, teams: Iterable[str]) -> list[str]:
        return [row.team for row in self.ranked(teams)]

    def _untied(self, tied: list[Standing]) -> list[Standing]:
        """Teams that a tie-break leaves level start again from the first one, among themselves."""
        if len(tied) == 1:
            return tied
        for name in self._tie_breaks:
            measure = self._measure(name, {row.team for row in tied})
            if measure and len(parts := _split(tied, measure)) > 1:
                for row in tied:
                    row.decided_by = name
                return [row for part in parts for row in self._untied(part)]
        for row in tied:
            row.decided_by = LOT if row.results else ""
        return sorted(tied, key=lambda row: self._lots.index(row.team))

    def _measure(self, name: TieBreak, tied: set[str]) -> _Measure | None:
        def among_them(row: Standing) -> list[Result]:
            return [each for each in row.results if each.opponent in tied]

        def in_its_group(row: Standing) -> list[Result]:
            group = self._group[row.team]
            return [each for each in row.results if self._group[each.opponent] == group]

        if name.startswith("head_to_head") and not self._all_met_alike(tied):
            return None
        measures: dict[TieBreak, _Measure] = {
            "head_to_head": lambda row: win_share(among_them(row)),
            "head_to_head_points": lambda row: sum(a - b for _, a, b, _ in among_them(row)),
            "group_record": lambda row: win_share(in_its_group(row)),
            "strength_of_schedule": lambda row: win_share(
                each for met in row.results for each in self._results[met.opponent]
            ),
            "points_difference": lambda row: row.points_for - row.points_against,
            "points_for": lambda row: row.points_for,
            "points_against": lambda row: -row.points_against,
            "away_wins": lambda row: sum(1 for _, a, b, home in row.results if a > b and not home),
        }
        return measures[name]

    def _all_met_alike(self, tied: set[str]) -> bool:
        """Head to head is fair only if all the tied teams have met equally often."""
        met = Counter((team, each.opponent) for team in tied for each in self._results[team])
        return len({met[pair] for pair in combinations(tied, 2)}) == 1


def _split(rows: Iterable[Standing], measure: _Measure) -> list[list[Standing]]:
    return [list(level) for _, level in groupby(sorted(rows, key=measure, reverse=True), measure)]
