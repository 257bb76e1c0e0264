import click

from headcoach.league.folder import LeagueFolder
from headcoach.league.reports import report_for
from headcoach.ui.cli.league.shared import folder_argument
from headcoach.ui.cli.terminal import print_lines, print_out


@click.command("report")
@folder_argument
@click.argument("team", required=False)
def command(folder: LeagueFolder, team: str | None) -> None:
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
