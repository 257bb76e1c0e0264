import sys
from pathlib import Path

import click

from headcoach.league.folder import LeagueFolder
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import read_at_most, read_standard_input
from headcoach.text.limits import MAX_BYTES
from headcoach.text.source import Source
from headcoach.ui.cli import options
from headcoach.ui.cli.errors import ErrorReporter
from headcoach.ui.cli.findings import as_text
from headcoach.ui.cli.league.shared import folder_argument
from headcoach.ui.cli.terminal import print_lines, print_out


@click.command("orders")
@folder_argument
@options.files("files", "FILE...")
def command(folder: LeagueFolder, files: tuple[Path, ...]) -> None:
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
