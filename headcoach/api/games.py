"""Playing games."""

from headcoach.api.arguments import seed_or_any, within
from headcoach.api.teams import as_team
from headcoach.engine import MAX_GAMES, MAX_JOBS
from headcoach.engine.fixtures import Entrant, Fixture
from headcoach.engine.series import play_series
from headcoach.report.game import Game, play_game
from headcoach.report.simulation import Simulation, summarise
from headcoach.sources.finding import Address
from headcoach.team.model import Team


def play(
    home: Team | Address,
    away: Team | Address,
    *,
    seed: int | None = None,
    game: int = 0,
    neutral: bool = False,
) -> Game:
    """Play one game. It is the game of that number among those that `simulate` plays."""
    game = within("game", game, 0, MAX_GAMES - 1)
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
    games, jobs = within("games", games, 1, MAX_GAMES), within("jobs", jobs, 1, MAX_JOBS)
    fixture, seed = fixture_of(home, away, neutral=neutral), seed_or_any(seed)
    return summarise(fixture, seed, play_series(fixture, seed, games, jobs))


def fixture_of(home: Team | Address, away: Team | Address, *, neutral: bool) -> Fixture:
    hosts = as_team(home)
    # Standard input can be read only once.
    visitors = hosts if away == home else as_team(away)
    return Fixture(Entrant(hosts), Entrant(visitors), neutral)
