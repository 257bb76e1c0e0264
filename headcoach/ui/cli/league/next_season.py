import click

from headcoach.league.office import Office
from headcoach.league.rollover import next_season
from headcoach.ui.cli.league.shared import folder, one_step


@click.command("next-season")
@folder
def command(office: Office) -> None:
    """Roll over to a new season, with promotion, relegation and any changes in league.toml.

    In a franchise, it first takes the last orders, ages the players and holds the draft.

    \b
    Example:
      headcoach league next-season sunday
    """
    with one_step(office) as turn:
        next_season(turn, office.settings(turn.league))
