"""The commands that move a league on, or back."""

import sys
from pathlib import Path

import click

from headcoach.league.folder import LeagueFolder
from headcoach.league.phases import next_season, play_week
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import read_at_most, read_standard_input
from headcoach.text.limits import MAX_BYTES
from headcoach.text.source import Source
from headcoach.ui.cli import options
from headcoach.ui.cli.errors import ErrorReporter
from headcoach.ui.cli.findings import as_text
from headcoach.ui.cli.league.shared import (
    bring_up_to_date,
    folder_argument,
    one_step,
    print_matches,
    report_notices,
)
from headcoach.ui.cli.terminal import heading, print_err, print_lines, print_out


@click.command("orders")
@folder_argument
@options.files("files", "FILE...")
def orders_command(folder: LeagueFolder, files: tuple[Path, ...]) -> None:
    """Check orders, and put valid ones in DIR/orders. They replace earlier ones for that week.

    A FILE is text, a saved e-mail, or - to paste one.

    \b
    Example:
      headcoach league orders sunday from-ann.eml rebels.orders
    """
    reporter = ErrorReporter()
    league = folder.league()
    for file in files:
        try:
            is_pasted = str(file) == "-"
            data = read_standard_input(MAX_BYTES) if is_pasted else read_at_most(file, MAX_BYTES)
            source = Source.from_bytes("<stdin>" if is_pasted else str(file), data)
            path, warnings = folder.accept_orders(league, source)
        except HeadcoachError as error:
            reporter.report(error)
        else:
            print_lines((line for each in warnings for line in (*as_text(each), "")), err=True)
            print_out(f"Accepted {source.name} as {path}")
    sys.exit(reporter.status)


@click.command("play")
@folder_argument
@click.option("--all", "to_the_end", is_flag=True, help="Play on until there is a champion.")
def play_command(folder: LeagueFolder, to_the_end: bool) -> None:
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


@click.command("undo")
@folder_argument
def undo_command(folder: LeagueFolder) -> None:
    """Take back the last step: a week, a score, a change of owner or a new season.

    The orders that it used count as new again.

    \b
    Example:
      headcoach league undo sunday
    """
    print_out(f"Took back: {folder.undo()}.")
    bring_up_to_date(folder, "The undo")


@click.command("restore")
@folder_argument
@click.option("--force", is_flag=True, help="Replace a record that looks sound.")
def restore_command(folder: LeagueFolder, force: bool) -> None:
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


@click.command("next-season")
@folder_argument
def next_season_command(folder: LeagueFolder) -> None:
    """Roll over to a new season, with promotion, relegation and any changes in league.toml.

    In a franchise, it first takes the last orders, ages the players and holds the draft.

    \b
    Example:
      headcoach league next-season sunday
    """
    with one_step(folder) as turn:
        next_season(turn, folder.settings(turn.league))
