"""What the commands that take a real schedule share."""

from collections.abc import Sequence
from pathlib import Path

import click

from headcoach.sheets.account import Account
from headcoach.sheets.model import Schedule
from headcoach.sources.sheets import find_sheet
from headcoach.ui.cli.terminal import print_lines, wrapped

season_option = click.option(
    "--season",
    type=click.IntRange(1, 9999),
    metavar="YEAR",
    help="Which season of the sheet to take.",
)


def schedule_in(sheet: Path | None, teams: Sequence[str], season: int | None) -> Schedule | None:
    """Read the sheet, if one is given, and print what was left out or assumed."""
    if sheet is None:
        if season:
            raise click.UsageError("--season chooses among the seasons of a sheet; name the sheet")
        return None
    from headcoach.sheets.schedule import read_schedule  # most commands read no sheet

    account = Account()
    schedule = read_schedule(find_sheet(str(sheet)), teams, season, account)
    notes = account.lines(every_row=False)
    print_lines((line for note in notes for line in wrapped(note, rest="  ")), err=True)
    return schedule
