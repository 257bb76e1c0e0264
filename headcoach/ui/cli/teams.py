import click

from headcoach.api.teams import load
from headcoach.sources.addresses import shipped_teams
from headcoach.team.model import roof_and_surface, starters_rank
from headcoach.ui.cli.terminal import print_lines, table


@click.command("teams")
def command() -> None:
    """List the teams that come with headcoach. Any command takes them by name.

    Off and Def are the starters' mean ranks.

    \b
    Example:
      headcoach teams
      headcoach play rebels comets
    """
    rows = [["Name", "Off", "Def", "Front", "Home field", "Character"]]
    for name, path in shipped_teams().items():
        team = load(path)
        ranks = (f"{starters_rank(team, tag):.1f}" for tag in ("LO", "LD"))
        first_comment = path.read_text("latin-1").partition("\n")[0].strip("$ .")
        rows.append([name, *ranks, str(team.defense), roof_and_surface(team), first_comment])
    print_lines(table(rows, "<>>><", header=True))
