"""The commands that print or export what a league holds."""

from dataclasses import asdict
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import click

from headcoach.api.arguments import seed_or_any
from headcoach.league.exports import CSV_COLUMNS, results_csv, standings
from headcoach.league.folder import LeagueFolder
from headcoach.league.franchise.finances import OUTSIDE
from headcoach.league.odds import MOST_SEASONS, Forecast
from headcoach.league.owner_report import report_for
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import read_at_most
from headcoach.text.wording import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.league.shared import folder_argument, print_matches
from headcoach.ui.cli.saving import write_output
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


@click.command("report")
@folder_argument
@click.argument("team", required=False)
def report_command(folder: LeagueFolder, team: str | None) -> None:
    """Print a team's private report. Without a team, write the owners' folders and site again.

    \b
    Example:
      headcoach league report sunday rebels
    """
    if team:
        league = folder.league()
        print_lines(report_for(league, league.club_called(team)).splitlines())
    else:
        has_site = folder.refresh()
        print_out(f"Wrote {folder.owners}", f" and {folder.site}" if has_site else "")


@click.command("ledger")
@folder_argument
@click.argument("team", required=False)
@options.as_json
def ledger_command(folder: LeagueFolder, team: str | None, as_json: bool) -> None:
    """Print every club's balance from the ledger, or one club's entries of this season.

    With --json, print every entry of every season.

    \b
    Example:
      headcoach league ledger sunday rebels
    """
    with folder.reading() as (turn, record):
        league, entries = turn.league, record.ledger()
    # New settings before the first week may have moved money that no step has saved yet.
    entries += [
        {"season": league.season.number, "week": 0, **each._asdict()} for each in turn.entries
    ]
    if not league.is_franchise:
        raise HeadcoachError(f"{folder.path}: only a franchise has money; see league.toml")
    key = league.club_called(team).key if team else None
    entries = [each for each in entries if key in (None, each["payer"], each["payee"])]
    if as_json:
        print_json(entries)
        return
    balances = dict.fromkeys([*league.clubs, OUTSIDE], 0)
    rows = [["Week", "For", "Amount", "Cash"]]
    for entry in entries:
        balances[entry["payer"]] -= entry["amount"]
        balances[entry["payee"]] += entry["amount"]
        if key and entry["season"] == league.season.number:
            change = entry["amount"] * (1 if entry["payee"] == key else -1)
            week = str(entry["week"] or "")
            rows.append([week, entry["reason"], f"{change:+,}", f"{balances[key]:,}"])
    if not key:
        rows = [["Account", "Cash"], *([name, f"{cash:,}"] for name, cash in balances.items())]
    print_lines(table(rows, "><>" if key else "<>", header=True))
    print_out("Money is in thousands.")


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


_HEADER = ",".join(CSV_COLUMNS).encode()


@click.command("export")
@folder_argument
@options.output("FILE", "The CSV file to write, or - for standard output.")
@options.force
def export_command(folder: LeagueFolder, output: Path, force: bool) -> None:
    """Write every result of every season as CSV.

    \b
    Example:
      headcoach league export sunday -o results.csv
    """
    with folder.reading() as (turn, record):
        data = results_csv(map(record.league, range(1, turn.league.season.number + 1)))
    is_ours = output.is_file() and _HEADER in read_at_most(output, 2 * len(_HEADER))
    write_output(output, data, force=force or is_ours)
