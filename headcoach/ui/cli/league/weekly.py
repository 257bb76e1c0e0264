"""The commands that move a league on, or back."""

import sys
from pathlib import Path

import click

from headcoach.league.folder import LeagueFolder
from headcoach.league.mail.files import given_files
from headcoach.league.mail.inbox import deliveries_in
from headcoach.league.week.phases import next_season, play_week
from headcoach.text.errors import HeadcoachError
from headcoach.ui.cli import options
from headcoach.ui.cli.errors import ErrorReporter
from headcoach.ui.cli.league.shared import (
    bring_up_to_date,
    folder_argument,
    one_step,
    print_findings,
    print_matches,
    report_notices,
)
from headcoach.ui.cli.terminal import heading, print_err, print_lines, print_out


@click.command("orders")
@folder_argument
@options.files("files", "FILE...")
def orders_command(folder: LeagueFolder, files: tuple[Path, ...]) -> None:
    """Check orders, keep them for their turn, and print a receipt. The latest by date count.

    A FILE is text, a saved e-mail, an mbox, a Maildir or another folder of these, or - to paste.

    \b
    Example:
      headcoach league orders sunday from-ann.eml rebels.orders
    """
    folder.league()  # so that nobody pastes orders for a league that is not there
    reporter, deliveries = ErrorReporter(), []
    for path in files:
        try:
            found = [each for file in given_files(path) for each in deliveries_in(file)]
        except HeadcoachError as error:
            reporter.report(error)
        else:
            deliveries += found
            if not found:
                print_err(f"{path} has only deleted messages.")
    for receipt in folder.receive(deliveries):
        print_findings(receipt.findings)
        print_lines(filter(None, [receipt.remark]), err=True)
        print_lines(receipt.lines)
        if receipt.is_refusal:
            reporter.fail()
    sys.exit(reporter.status)


@click.command("play")
@folder_argument
@click.option("--all", "to_the_end", is_flag=True, help="Play on until there is a champion.")
def play_command(folder: LeagueFolder, to_the_end: bool) -> None:
    """Play the next week with the orders that are in, and write the owners' reports.

    Missing or invalid orders never stop it, but a mailbox that cannot be read does.
    The site is brought up to date, if there is one.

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
    """Take back the last step: a week, a score or a new season. The owners stay as they are.

    The orders that it used count as new again. The record as it was is kept beside it.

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
