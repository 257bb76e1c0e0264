"""The commands that show how the competitions stand."""

from dataclasses import asdict
from itertools import groupby
from operator import itemgetter

import click

from headcoach.api.arguments import seed_or_any
from headcoach.league.exports import standings
from headcoach.league.folder import LeagueFolder
from headcoach.league.odds import MOST_SEASONS, Forecast
from headcoach.text.wording import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.league.shared import folder_argument, print_matches
from headcoach.ui.cli.terminal import heading, print_json, print_lines, print_out, progress, table

_COLUMNS = {"": "rank", "Team": "team", "W": "wins", "L": "losses", "T": "ties"}
_COLUMNS |= {"For": "points_for", "Against": "points_against"}


@click.command("table")
@folder_argument
@options.as_json
def table_command(folder: LeagueFolder, as_json: bool) -> None:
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


@click.command("schedule")
@folder_argument
@click.option("--week", type=click.IntRange(1), metavar="N", help="Only this week.")
@click.option("--team", metavar="TEAM", help="Only this team's games.")
def schedule_command(folder: LeagueFolder, week: int | None, team: str | None) -> None:
    """Print the season's results, and the fixtures that are drawn.

    \b
    Example:
      headcoach league schedule sunday --team rebels
    """
    league = folder.league()
    season = league.season
    key = league.club_called(team).key if team else None
    wanted = (each for each in season.matches if key in (None, each.home, each.away))
    matches = [match for match in wanted if week in (None, match.week)]
    print_out(f"{league.settings.name}, season {season.number}: {len(season.timetable)} weeks")
    print_matches(league, sorted(matches, key=lambda match: match.week))
    if not matches:
        print_out("No such game has been scheduled.")


@click.command("odds")
@folder_argument
@click.option(
    "-n",
    "--seasons",
    type=click.IntRange(1, MOST_SEASONS),
    default=1000,
    show_default=True,
    metavar="N",
    help="How many to play.",
)
@options.seed
@options.jobs
@options.as_json
def odds_command(
    folder: LeagueFolder, seasons: int, seed: int | None, jobs: int, as_json: bool
) -> None:
    """Give each team's chance of the playoffs, the title, promotion and relegation.

    The rest of the season is played at full strength, with today's lineups and plans.

    \b
    Example:
      headcoach league odds sunday
    """
    league = folder.league()
    forecast = Forecast(league, seed_or_any(seed), jobs)
    with progress(seasons * forecast.games_a_season()) as forecast.on_progress:
        found = forecast.chances(seasons)
    order = sorted(found, key=lambda key: found[key].sort_key, reverse=True)
    chances = {key: asdict(each) for key, each in found.items()}
    if as_json:
        teams = [{"team": league.clubs[key].name, "key": key, **chances[key]} for key in order]
        print_json(
            {"seasons": seasons, "games": forecast.games, "seed": forecast.seed, "teams": teams}
        )
        return
    shown = [name for name in chances[order[0]] if any(each[name] for each in chances.values())]
    rows = (
        [league.clubs[key].name, *(f"{chances[key][name]:.1%}" for name in shown)] for key in order
    )
    played = f"{counted(seasons, 'season')}, {counted(forecast.games, 'game')}"
    print_out(f"{played}, --seed {forecast.seed}")
    print_out()
    print_lines(table([["", *map(str.capitalize, shown)], *rows], "<>", header=True))
