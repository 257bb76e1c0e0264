import click

from headcoach.league.office import Office
from headcoach.ui.cli.league.shared import bring_up_to_date, folder
from headcoach.ui.cli.terminal import print_out


@click.command("undo")
@folder
def command(office: Office) -> None:
    """Take back the last step: a week, a score, a change of owner or a new season.

    The orders that it used count as new again.

    \b
    Example:
      headcoach league undo sunday
    """
    print_out(f"Took back: {office.undo()}.")
    bring_up_to_date(office, "The undo")
