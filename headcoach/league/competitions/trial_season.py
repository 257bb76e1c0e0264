"""A regular season that is played in memory, to measure the engine with injuries and wear."""

from collections.abc import Iterator, Sequence

from headcoach.league.founding import new_league
from headcoach.league.model.turn import Turn
from headcoach.league.settings import SeasonSettings, Settings
from headcoach.league.week.phases import play_week
from headcoach.report.game import Game
from headcoach.team.building import build_team
from headcoach.team.generator import invent
from headcoach.team.model import Team

CLUBS, WEEKS = 28, 16


def average_teams(count: int) -> list[Team]:
    """Teams as `headcoach new` makes them at rank 3.0."""
    documents = (
        invent(f"Team {seed}", rank=3.0, seed=seed, defense=None, style="balanced")
        for seed in range(count)
    )
    return list(map(build_team, documents))


def trial_season(seed: int, teams: Sequence[Team] = ()) -> Iterator[Game]:
    """Without `teams`, the league has 28 average ones."""
    settings = Settings(season=SeasonSettings(weeks=WEEKS))
    league = new_league(teams or average_teams(CLUBS), settings, seed)
    for _ in range(WEEKS):
        play_week(turn := Turn(league=league))
        yield from (played.game for played in turn.played if played.game)
