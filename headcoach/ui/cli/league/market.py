"""The commissioner's say in a franchise's market."""

import click

from headcoach.league.folder import LeagueFolder
from headcoach.league.franchise import offers, trades, veto
from headcoach.league.model.league import League
from headcoach.league.week.phases import BEFORE_THE_GAMES, run_phases
from headcoach.text.errors import HeadcoachError
from headcoach.ui.cli.league.shared import folder_argument, one_step
from headcoach.ui.cli.terminal import print_lines


@click.command("veto")
@folder_argument
@click.argument("teams", metavar="[TEAM TEAM]", nargs=-1)
def veto_command(folder: LeagueFolder, teams: tuple[str, ...]) -> None:
    """Stop any trade between two teams in the coming turn.

    Without teams, list the trades that are offered or agreed for it. To stop one that has just
    been made, take its turn back with `league undo` first.

    \b
    Example:
      headcoach league veto sunday
      headcoach league veto sunday rebels comets
    """
    if len(teams) not in (0, 2):
        raise click.UsageError("name the two teams of the trade, or none to list the trades")
    if teams:
        with one_step(folder) as turn:
            _refuse_without_trades(folder, turn.league)
            one, other = map(turn.league.club_called, teams)
            veto.cast(turn, one, other)
        return
    with folder.reading() as (turn, _):
        _refuse_without_trades(folder, turn.league)
        run_phases(turn, BEFORE_THE_GAMES)
    lines = [
        f"{state.capitalize()}: {trades.describe(turn.league, ours, theirs)}."
        for ours, theirs, state in offers.on_the_table(turn)
    ]
    print_lines(lines or ["No trade is offered or agreed for the coming turn."])


def _refuse_without_trades(folder: LeagueFolder, league: League) -> None:
    if not league.is_franchise:
        raise HeadcoachError(f"{folder.path}: only a franchise has trades; see league.toml")
