import click

from headcoach.league.folder import LeagueFolder
from headcoach.ui.cli.league.shared import bring_up_to_date, folder_argument
from headcoach.ui.cli.terminal import print_out


@click.command("undo")
@folder_argument
def command(folder: LeagueFolder) -> None:
    """Take back the last step: a week, a score, a change of owner or a new season.

    The orders that it used count as new again.

    \b
    Example:
      headcoach league undo sunday
    """
    print_out(f"Took back: {folder.undo()}.")
    bring_up_to_date(folder, "The undo")
