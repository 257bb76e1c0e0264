"""What is to be played: who, where, from what situation and with what luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from headcoach.engine.arrays import Ints
from headcoach.engine.terms import HOME, PERIOD_SECONDS, TEN_YARDS, TIMEOUTS, Phase
from headcoach.team.model import Team


@dataclass(frozen=True, eq=False)
class Entrant:
    """A team as it turns up on the day. Fixtures that share one share its preparation."""

    team: Team
    absent: frozenset[int] = frozenset()
    """Jerseys. A man plays after all if nobody is left to replace him."""
    fitness: tuple[tuple[int, int], ...] = ()
    """A jersey and a percentage for each man who is not fully fit."""


@dataclass(frozen=True, kw_only=True)
class Situation:
    """A moment from which to play on. Pairs are home, then away."""

    period: int = 1
    clock: int = PERIOD_SECONDS
    offense: int = HOME
    phase: int = Phase.SCRIMMAGE
    spot: int = 20
    down: int = 1
    distance: int = TEN_YARDS
    score: tuple[int, int] = (0, 0)
    timeouts: tuple[int, int] = (TIMEOUTS, TIMEOUTS)


@dataclass(frozen=True)
class Fixture:
    home: Entrant
    away: Entrant
    neutral: bool = False
    needs_winner: bool = False
    start: Situation | None = None
    """None starts with the toss."""


class Batch(NamedTuple):
    """Games to play together. Each array has a row for each game."""

    fixtures: Sequence[Fixture]
    fixture: Ints
    seed: Ints
    game: Ints

    @classmethod
    def repeating(cls, fixture: Fixture, seed: int, games: range) -> Self:
        rows = len(games)
        return cls([fixture], np.zeros(rows, int), np.full(rows, seed), np.array(games))

    def each_game(self, values: Sequence[object]) -> Ints:
        """A value for each fixture, spread over its games."""
        return np.array(values)[self.fixture]
