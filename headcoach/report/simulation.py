"""Many games of one fixture, summed up."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from headcoach.engine import RULES_VERSION
from headcoach.engine.fixtures import Fixture
from headcoach.engine.terms import AWAY, HOME
from headcoach.engine.totals import TOTAL_KEYS, Totals

Z_95 = 1.96
CSV_HEADER = ",".join(
    ["game", "overtime", *(f"{side}_{key}" for side in ("home", "away") for key in TOTAL_KEYS)]
)


@dataclass(frozen=True, kw_only=True)
class SideAverages:
    name: str
    totals: Mapping[str, float]


@dataclass(frozen=True, kw_only=True)
class Simulation:
    games: int
    seed: int
    rules: int
    home_wins: int
    away_wins: int
    ties: int
    home: SideAverages
    away: SideAverages

    def to_dict(self) -> dict[str, Any]:
        """The result as `headcoach sim --json` prints it."""
        return asdict(self)


def summarise(fixture: Fixture, seed: int, chunks: Iterable[Totals]) -> Simulation:
    sums = np.zeros((2, len(TOTAL_KEYS)), np.int64)
    games = home_wins = away_wins = 0
    for chunk in chunks:
        home, away = chunk.of("points").T
        sums += chunk.table.sum(axis=0, dtype=np.int64)
        games += len(home)
        home_wins += int((home > away).sum())
        away_wins += int((home < away).sum())

    def averages(name: str, side: int) -> SideAverages:
        means = (sums[side] / games).tolist()
        return SideAverages(name=name, totals=dict(zip(TOTAL_KEYS, means, strict=True)))

    return Simulation(
        games=games,
        seed=seed,
        rules=RULES_VERSION,
        home_wins=home_wins,
        away_wins=away_wins,
        ties=games - home_wins - away_wins,
        home=averages(fixture.home.team.name, HOME),
        away=averages(fixture.away.team.name, AWAY),
    )


def share_interval(count: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share, which stays true near 0 and 1."""
    middle = (count + Z_95**2 / 2) / (games + Z_95**2)
    reach = Z_95 * math.sqrt(count * (games - count) / games + Z_95**2 / 4) / (games + Z_95**2)
    return max(middle - reach, 0), min(middle + reach, 1)


def csv_rows(chunk: Totals, first_game: int) -> str:
    games = len(chunk.overtime)
    numbers = np.arange(first_game, first_game + games)
    table = np.column_stack([numbers, chunk.overtime, chunk.table.reshape(games, -1)])
    return "".join(",".join(map(str, row)) + "\n" for row in table.tolist())
