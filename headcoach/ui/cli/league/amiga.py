import click

from headcoach.league.amiga import mark
from headcoach.league.folder import LeagueFolder
from headcoach.ui.cli.league.shared import folder_argument, one_step


@click.command("amiga")
@folder_argument
@click.argument("team")
@click.option("--week", type=click.IntRange(1), metavar="N", help="[default: the next]")
@click.option("--off", is_flag=True, help="Leave it to the engine after all.")
def command(folder: LeagueFolder, team: str, week: int | None, off: bool) -> None:
    """Mark a team's game as one to play on an Amiga. Its week waits for `league record`.

    \b
    Example:
      headcoach league amiga sunday rebels --week 3
    """
    with one_step(folder) as turn:
        mark(turn, turn.league.club_called(team), week, on_amiga=not off)
