import click

from headcoach.league.folder import LeagueFolder
from headcoach.ui.cli.league.shared import bring_up_to_date, folder_argument
from headcoach.ui.cli.terminal import print_err, print_out


@click.command("restore")
@folder_argument
@click.option("--force", is_flag=True, help="Replace a record that looks sound.")
def command(folder: LeagueFolder, force: bool) -> None:
    """Replace a damaged league.db by the copy that the league keeps after each command.

    The damaged record is kept beside it.

    \b
    Example:
      headcoach league restore sunday
    """
    step, old = folder.record.restore(force=force)
    print_out(f"Restored the league, up to {step}.")
    if old:
        print_err(f"The old record is kept as {old}")
    bring_up_to_date(folder, "The restore")
