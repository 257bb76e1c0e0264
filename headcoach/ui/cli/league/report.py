import click

from headcoach.league.office import Office
from headcoach.league.reports import report_for
from headcoach.ui.cli.league.shared import folder
from headcoach.ui.cli.terminal import print_lines, print_out


@click.command("report")
@folder
@click.argument("team", required=False)
def command(office: Office, team: str | None) -> None:
    """Print a team's private report. Without a team, write the owners' folders and site again.

    \b
    Example:
      headcoach league report sunday rebels
    """
    if team:
        league = office.league()
        print_lines(report_for(league, league.club_called(team)).splitlines())
    else:
        has_site = office.refresh()
        print_out(f"Wrote {office.owners}", f" and {office.site}" if has_site else "")
