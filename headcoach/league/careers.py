"""Careers and records, summed from the seasons' lines."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from headcoach.league.model import Line


class SeasonLine(NamedTuple):
    season: int
    player: int
    line: Line


@dataclass
class Careers:
    totals: dict[int, Line] = field(default_factory=dict)
    seasons: list[SeasonLine] = field(default_factory=list)

    @classmethod
    def of(cls, seasons: Iterable[SeasonLine]) -> "Careers":
        """The seasons must be in order, so that a player is shown with his last team."""
        careers = cls(seasons=list(seasons))
        for _, player, line in careers.seasons:
            before = careers.totals.get(player, replace(line, games=0, stats={}))
            stats = Counter(before.stats)
            stats.update(line.stats)
            careers.totals[player] = replace(line, games=before.games + line.games, stats=stats)
        return careers

    def best_season(self, key: str) -> SeasonLine | None:
        """Of equal seasons, the earliest holds the record."""
        with_any = (each for each in self.seasons if each.line.stats.get(key, 0) > 0)
        return max(with_any, key=lambda each: each.line.stats[key], default=None)
