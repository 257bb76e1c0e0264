"""Versions of a team against the same opponents, on the same luck."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from headcoach.engine.arrays import Ints
from headcoach.engine.fixtures import Batch, Entrant, Fixture
from headcoach.engine.games import totals_of
from headcoach.engine.series import chunks_of
from headcoach.engine.workers import in_processes
from headcoach.report.simulation import Z_95

SEASON_GAMES = 16


class Estimate(NamedTuple):
    value: float
    reach: float
    """How far the 95% interval reaches to either side."""

    @classmethod
    def of_mean(cls, samples: Ints | NDArray[np.float64], scale: float = 1) -> "Estimate":
        error = samples.std(ddof=1) / np.sqrt(samples.size)
        return cls(float(samples.mean()) * scale, float(Z_95 * error) * scale)

    @property
    def is_clear(self) -> bool:
        return abs(self.value) > self.reach

    def to_dict(self) -> dict[str, float]:
        return {
            "value": self.value,
            "low": self.value - self.reach,
            "high": self.value + self.reach,
        }


class Trials(NamedTuple):
    opponents: Sequence[Entrant]
    seed: int
    jobs: int = 1
    on_progress: Callable[[int], None] = lambda games: None

    def margins(self, versions: Sequence[Entrant], games: range) -> Ints:
        """Each version's margin in each game. Game k meets opponent k // 2, away if k is odd."""
        fixtures = [
            Fixture(*pair)
            for entrant in versions
            for rival in self.opponents
            for pair in ((entrant, rival), (rival, entrant))
        ]
        play = partial(_play, fixtures, 2 * len(self.opponents), self.seed, games)
        chunks, parts = chunks_of(len(versions) * len(games), self.jobs), []
        with closing(in_processes(play, chunks, self.jobs)) as results:
            for part in results:
                parts.append(part)
                self.on_progress(len(part))
        return np.concatenate(parts).reshape(len(versions), len(games))

    def opponent_in(self, games: range) -> Ints:
        opponents: Ints = np.array(games) // 2 % len(self.opponents)
        return opponents


def wins(margins: Ints) -> NDArray[np.float64]:
    """A tie is half a win."""
    halves: NDArray[np.float64] = (np.sign(margins) + 1) / 2
    return halves


def _play(
    fixtures: Sequence[Fixture], each_version: int, seed: int, games: range, rows: range
) -> Ints:
    version, index = np.divmod(np.array(rows), len(games))
    game = games.start + index
    used, fixture = np.unique(version * each_version + game % each_version, return_inverse=True)
    batch = Batch([fixtures[each] for each in used], fixture, np.full(len(rows), seed), game)
    home, away = totals_of(batch).of("points").T
    margins: Ints = np.where(game % 2, away - home, home - away).astype(np.int16)
    return margins
