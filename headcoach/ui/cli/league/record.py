import click

from headcoach.league.amiga import record
from headcoach.league.folder import LeagueFolder
from headcoach.ui.cli.league.shared import folder_argument, one_step

_POINTS = click.IntRange(0, 250)


@click.command("record")
@folder_argument
@click.argument("team")
@click.argument("points", type=_POINTS)
@click.argument("other", metavar="TEAM")
@click.argument("other_points", type=_POINTS, metavar="POINTS")
def command(folder: LeagueFolder, team: str, points: int, other: str, other_points: int) -> None:
    """Enter the score of one of this week's games, played on an Amiga. `league play` counts it.

    \b
    Example:
      headcoach league record sunday rebels 21 comets 17
    """
    with one_step(folder) as turn:
        key_of = {typed: turn.league.club_called(typed).key for typed in (team, other)}
        record(turn, {key_of[team]: points, key_of[other]: other_points})
