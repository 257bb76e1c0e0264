from itertools import groupby
from operator import itemgetter

import click

from headcoach.league.exports import standings
from headcoach.league.folder import LeagueFolder
from headcoach.ui.cli import options
from headcoach.ui.cli.league.shared import folder_argument
from headcoach.ui.cli.terminal import heading, print_json, print_lines, print_out, table

_COLUMNS = {"": "rank", "Team": "team", "W": "wins", "L": "losses", "T": "ties"}
_COLUMNS |= {"For": "points_for", "Against": "points_against"}


@click.command("table")
@folder_argument
@options.as_json
def command(folder: LeagueFolder, as_json: bool) -> None:
    """Print the standings of the regular season, and which tie-break decided a place.

    \b
    Example:
      headcoach league table sunday
    """
    league = folder.league()
    season = league.season
    if as_json:
        print_json(list(standings(league)))
        return
    played = f"{season.week - 1} of {len(season.timetable)} weeks played"
    print_out(f"{league.settings.name}, season {season.number}: {played}")
    for group, rows in groupby(standings(league), itemgetter("group")):
        heading(group)
        cells = [[*_COLUMNS, "Placed by"]]
        for row in rows:
            tie_break = (row["tie_break"] or "").replace("_", " ")
            cells.append([*(str(row[key]) for key in _COLUMNS.values()), tie_break])
        print_lines(table(cells, "><>>>>><", header=True))
    if season.champion:
        heading(f"Champions: {league.clubs[season.champion].name}")
