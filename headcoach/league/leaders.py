"""What is made of players' statistics: leaders, awards, careers and records."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from heapq import nlargest
from typing import NamedTuple

from headcoach.league.model.league import League
from headcoach.league.model.season import Award, Honours, StatLine
from headcoach.report.statistics import combined
from headcoach.team.positions import POSITIONS

CHAMPIONSHIP = "Championship"

CATEGORIES = {
    "Passing yards": "pass_yards",
    "Touchdown passes": "touchdown_passes",
    "Rushing yards": "rush_yards",
    "Receptions": "receptions",
    "Receiving yards": "receiving_yards",
    "Touchdowns": "touchdowns",
    "Tackles": "tackles",
    "Sacks": "sacks_made",
    "Interceptions": "interceptions_made",
}
WORTH = {
    "pass_yards": 4,
    "touchdown_passes": 400,
    "interceptions": -300,
    "fumbles_lost": -300,
    "rush_yards": 10,
    "receiving_yards": 10,
    "touchdowns": 600,
    "tackles": 100,
    "sacks_made": 400,
    "interceptions_made": 600,
    "fumbles_recovered": 300,
}
"""What one of each statistic counts toward an award."""

_OFFENSE = list(POSITIONS)[: list(POSITIONS).index("QB") + 1]
_AWARDS: dict[str, Callable[[str], bool]] = {
    "Most valuable player": lambda position: True,
    "Quarterback of the year": lambda position: position == "QB",
    "Back of the year": lambda position: position in ("HB", "FB"),
    "Receiver of the year": lambda position: position in ("WR", "TE"),
    "Defender of the year": lambda position: position not in _OFFENSE,
}
_HIGHLIGHTS_SHOWN = 3


class Leader(NamedTuple):
    player_id: int
    line: StatLine
    amount: int


def worth(stats: Mapping[str, int]) -> int:
    return sum(stats.get(key, 0) * each for key, each in WORTH.items())


def leaders(lines: Mapping[int, StatLine], key: str, count: int) -> list[Leader]:
    found = (Leader(player_id, line, line.stats.get(key, 0)) for player_id, line in lines.items())
    return nlargest(count, (each for each in found if each.amount > 0), lambda each: each.amount)


def highlights(stats: Mapping[str, int]) -> str:
    """The few statistics that say most about a season, as text."""
    listed = [(title, key) for title, key in CATEGORIES.items() if stats.get(key, 0) > 0]
    listed.sort(key=lambda each: -stats[each[1]] * WORTH.get(each[1], 50))
    return ", ".join(f"{title.lower()} {stats[key]:,}" for title, key in listed[:_HIGHLIGHTS_SHOWN])


def awards(lines: Mapping[int, StatLine]) -> Iterator[Award]:
    best_first = sorted(lines.items(), key=lambda each: -worth(each[1].stats))
    for title, is_eligible in _AWARDS.items():
        for player_id, line in best_first:
            if is_eligible(line.position) and worth(line.stats) > 0:
                yield Award(title, player_id, line.name, line.team, highlights(line.stats))
                break


def honours_of(league: League) -> Honours:
    season = league.season
    winners = {CHAMPIONSHIP: season.champion} if season.champion else {}
    for knockout in season.knockouts:
        if knockout.winner and knockout is not season.playoffs:
            winners[knockout.rules.name] = knockout.winner
    return Honours(season=season.number, winners=winners, awards=list(awards(season.lines)))


class SeasonLine(NamedTuple):
    season: int
    player_id: int
    line: StatLine


@dataclass
class Careers:
    totals: dict[int, StatLine] = field(default_factory=dict)
    seasons: list[SeasonLine] = field(default_factory=list)

    @classmethod
    def of(cls, seasons: Iterable[SeasonLine]) -> "Careers":
        """The seasons must be in order, so that a player is shown with his last team."""
        careers = cls(seasons=list(seasons))
        for _, player_id, line in careers.seasons:
            before = careers.totals.get(player_id, replace(line, games=0, stats={}))
            stats = combined(before.stats, line.stats)
            careers.totals[player_id] = replace(line, games=before.games + line.games, stats=stats)
        return careers

    def best_season(self, key: str) -> SeasonLine | None:
        """Of equal seasons, the earliest holds the record."""
        with_any = (each for each in self.seasons if each.line.stats.get(key, 0) > 0)
        return max(with_any, key=lambda each: each.line.stats[key], default=None)
