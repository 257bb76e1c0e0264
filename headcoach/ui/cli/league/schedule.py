import click

from headcoach.league.folder import LeagueFolder
from headcoach.ui.cli.league.shared import folder_argument, print_matches
from headcoach.ui.cli.terminal import print_out


@click.command("schedule")
@folder_argument
@click.option("--week", type=click.IntRange(1), metavar="N", help="Only this week.")
@click.option("--team", metavar="TEAM", help="Only this team's games.")
def command(folder: LeagueFolder, week: int | None, team: str | None) -> None:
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
