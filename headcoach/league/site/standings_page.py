"""What the page of the standings shows."""

from headcoach.league.competitions.league_table import LeagueTable
from headcoach.league.model.league import League


def context(league: League) -> dict[str, object]:
    return {"league_table": LeagueTable(league)}
