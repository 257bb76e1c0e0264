"""Promotion and relegation."""

from headcoach.league.competitions.groups import exchanges
from headcoach.league.competitions.season import table_of
from headcoach.league.model.season import Group
from headcoach.league.turn import Turn


def promote_and_relegate(turn: Turn) -> list[Group]:
    league, groups = turn.league, turn.league.season.groups
    places: dict[str, str] = {}
    for down, up in exchanges(groups, table_of(league), league.settings.season.promoted):
        places |= {down: up, up: down}
        promoted, relegated = league.clubs[up].name, league.clubs[down].name
        turn.notices.append(f"{promoted} go up, and {relegated} go down.")
    return [
        Group(group.name, [places.get(team, team) for team in group.teams], group.tier)
        for group in groups
    ]
