import click

from headcoach.league.folder import LeagueFolder
from headcoach.league.phases import next_season
from headcoach.ui.cli.league.shared import folder_argument, one_step


@click.command("next-season")
@folder_argument
def command(folder: LeagueFolder) -> None:
    """Roll over to a new season, with promotion, relegation and any changes in league.toml.

    In a franchise, it first takes the last orders, ages the players and holds the draft.

    \b
    Example:
      headcoach league next-season sunday
    """
    with one_step(folder) as turn:
        next_season(turn, folder.settings(turn.league))
