"""The commands that move a league on, or back."""

import sys
from pathlib import Path

import click

from headcoach.league.folder import LeagueFolder
from headcoach.league.mail.arrivals import Arrival, arrivals_at, described_as_beaten
from headcoach.league.mail.filing import Filer, Receipt
from headcoach.league.mail.inbox import WRITTEN_BY_A_PROGRAM
from headcoach.league.week.phases import next_season, play_week
from headcoach.orders.mail import Submission
from headcoach.orders.reading import understood_lines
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
    """Check orders, put valid ones in DIR/orders, and print a receipt. The latest by date count.

    A FILE is text, a saved e-mail, an mbox, a Maildir or another folder of these, or - to paste.

    \b
    Example:
      headcoach league orders sunday from-ann.eml rebels.orders
    """
    reporter = ErrorReporter()
    filer = Filer(folder.league(), folder.inbox)
    for path in files:
        try:
            arrivals = arrivals_at(path)
        except HeadcoachError as error:
            reporter.report(error)
            continue
        for arrival in arrivals:
            _file(filer, arrival, reporter, is_alone=len(arrivals) == 1 and not path.is_dir())
    sys.exit(reporter.status)


def _file(filer: Filer, arrival: Arrival, reporter: ErrorReporter, *, is_alone: bool) -> None:
    submissions = arrival.submissions()
    if not submissions:
        print_err(f"{arrival.name} {WRITTEN_BY_A_PROGRAM}.")
    for key, submission in submissions.items():
        try:
            if arrival.is_mail and submission.has_no_orders and not is_alone:
                print_err(f"{submission.name} has no orders in it.")
            elif arrival.is_mail and filer.has_read(arrival, key, submission):
                print_err(f"{submission.name} was read before, so it does not count again.")
            else:
                _print_receipt(filer.file(submission, key if arrival.is_mail else None))
        except HeadcoachError as error:
            reporter.report(error)


def _print_receipt(receipt: Receipt) -> None:
    new, earlier = receipt.submission, receipt.earlier
    print_findings(receipt.warnings)
    if earlier and not receipt.counts:
        print_out(f"Passed over {described_as_beaten(new, earlier)}.")
        print_out(f"  {receipt.club.name} keep the orders in {earlier.description}:")
        _print_orders(earlier)
        return
    print_out(f"Accepted {new.name} as {receipt.path}")
    season, week = receipt.turn
    print_out(f"  Orders of {receipt.club.name} for week {week} of season {season}:")
    _print_orders(new)
    if earlier:
        print_out(f"  They replace {described_as_beaten(earlier, new)}:")
        _print_orders(earlier)


def _print_orders(submission: Submission) -> None:
    lines = understood_lines(submission.script)
    if submission.only_repeats_the_report or not lines:
        lines = ["(no changes)"]
    print_lines(f"    {line}" for line in lines)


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

    The orders that it used count as new again. The record as it was is kept beside it.

    \b
    Example:
      headcoach league undo sunday
    """
    print_out(f"Took back: {folder.record.undo()}.")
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
