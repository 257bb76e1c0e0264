"""Playing games."""

import operator
import secrets

from headcoach.api.teams import as_team
from headcoach.engine import MAX_GAMES, MAX_JOBS, MAX_SEED
from headcoach.engine.fixtures import Entrant, Fixture
from headcoach.engine.series import play_series
from headcoach.report.game import Game, play_game
from headcoach.report.simulation import Simulation, summarise
from headcoach.sources.finding import Address
from headcoach.team.model import Team

_SEEDS_EASY_TO_TYPE = 1_000_000


def play(
    home: Team | Address,
    away: Team | Address,
    *,
    seed: int | None = None,
    game: int = 0,
    neutral: bool = False,
) -> Game:
    """Play one game. It is the game of that number among those that `simulate` plays."""
    game = _within("game", game, 0, MAX_GAMES - 1)
    return play_game(fixture_of(home, away, neutral=neutral), seed_or_any(seed), game)


def simulate(
    home: Team | Address,
    away: Team | Address,
    games: int = 10_000,
    *,
    seed: int | None = None,
    neutral: bool = False,
    jobs: int = 1,
) -> Simulation:
    """Play many games. The result does not depend on `jobs`, the number of processes."""
    games, jobs = _within("games", games, 1, MAX_GAMES), _within("jobs", jobs, 1, MAX_JOBS)
    fixture, seed = fixture_of(home, away, neutral=neutral), seed_or_any(seed)
    return summarise(fixture, seed, play_series(fixture, seed, games, jobs))


def fixture_of(home: Team | Address, away: Team | Address, *, neutral: bool) -> Fixture:
    hosts = as_team(home)
    # Standard input can be read only once.
    visitors = hosts if away == home else as_team(away)
    return Fixture(Entrant(hosts), Entrant(visitors), neutral)


def seed_or_any(seed: int | None) -> int:
    if seed is None:
        return secrets.randbelow(_SEEDS_EASY_TO_TYPE)
    return _within("seed", seed, 0, MAX_SEED)


def _within(name: str, value: int, lowest: int, highest: int) -> int:
    if not lowest <= operator.index(value) <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest:,}, not {value}")
    return operator.index(value)
