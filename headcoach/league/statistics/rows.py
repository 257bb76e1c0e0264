"""A season's rows for the tables of statistics, on the site and in CSV."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from headcoach.league.model.season import Season
from headcoach.league.statistics.stat_lines import is_player
from headcoach.report.stat_tables import Stats, StatTable
from headcoach.report.statistics import total


class Row(NamedTuple):
    """A player's or a whole team's figures. A team has the id 0, and no name or position."""

    player_id: int
    name: str
    position: str
    team: str
    competition: str
    games: int
    stats: Stats


def ranked(table: StatTable, rows: Iterable[Row]) -> list[Row]:
    """The rows that belong in the table, best first."""
    listed = (row for row in rows if table.includes(row.stats))
    return sorted(listed, key=lambda row: table.rank_of(row.stats))


def player_rows(season: Season) -> list[Row]:
    """Each player's regular season as one row, under his last club."""
    return [
        Row(player_id, line.name, line.position, line.team, "", line.games, line.stats)
        for player_id, line in season.lines.items()
        if is_player(player_id)
    ]


def spell_rows(season: Season) -> list[Row]:
    """A row for each player, club and competition, with the clubs' stand-ins."""
    return [
        Row(player_id, line.name, line.position, it.team, it.competition, it.games, it.stats)
        for player_id, line in season.lines.items()
        for it in line.spells
    ]


def team_rows(season: Season) -> list[Row]:
    """A row for each club and competition."""
    played = (match for match in season.matches if match.score)
    games = Counter((key, match.competition) for match in played for key in match.teams)
    parts = defaultdict(list)
    for row in spell_rows(season):
        parts[row.team, row.competition].append(row.stats)
    return [Row(0, "", "", *key, games[key], total(each)) for key, each in parts.items()]
