import click

from headcoach.league.office import Office
from headcoach.league.reports import report_for
from headcoach.ui.cli.league.shared import folder
from headcoach.ui.cli.terminal import say, say_lines


@click.command("report")
@folder
@click.argument("team", required=False)
def command(office: Office, team: str | None) -> None:
    """Print a team's private report. Without a team, write every owner's folder again.

    \b
    Example:
      headcoach league report sunday rebels
    """
    with office.looking() as (turn, _):
        league = turn.league
    if team:
        say_lines(report_for(league, league.club_called(team)).splitlines())
    else:
        office.write_kits(league)
        say(f"Wrote {office.folder / 'owners'}")
