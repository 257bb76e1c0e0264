import click

from headcoach.league.folder import LeagueFolder
from headcoach.league.phases import play_week
from headcoach.ui.cli.league.shared import (
    bring_up_to_date,
    folder_argument,
    print_matches,
    report_notices,
)
from headcoach.ui.cli.terminal import heading, print_err, print_out


@click.command("play")
@folder_argument
@click.option("--all", "to_the_end", is_flag=True, help="Play on until there is a champion.")
def command(folder: LeagueFolder, to_the_end: bool) -> None:
    """Play the next week with the orders in DIR/orders, and write the owners' reports.

    Missing or invalid orders never stop it. The site is brought up to date, if there is one.

    \b
    Example:
      headcoach league play sunday
    """
    league, week = None, 0
    try:
        while league is None or (to_the_end and not league.season.is_over):
            with folder.step() as turn:
                play_week(turn)
            league, week = turn.league, turn.week
            report_notices(turn)
            print_matches(league, (match for match, _ in turn.played))
    finally:
        if league:  # the weeks that were played stand, whatever stopped the next
            bring_up_to_date(folder, f"Week {week}")
    if league.season.is_over:
        heading(f"Season {league.season.number} is over")
        for competition, key in league.honours[-1].winners.items():
            print_out(f"  {competition}: {league.clubs[key].name}")
    print_err(f"The owners' reports are in {folder.owners}.")
