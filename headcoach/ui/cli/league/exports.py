"""The command that writes CSV."""

from pathlib import Path

import click

from headcoach.league.exports import CSV_COLUMNS, results_csv
from headcoach.league.folder import LeagueFolder
from headcoach.text.files import read_at_most
from headcoach.ui.cli import options
from headcoach.ui.cli.league.shared import folder_argument
from headcoach.ui.cli.saving import write_output

_HEADER = ",".join(CSV_COLUMNS).encode()


@click.command("export")
@folder_argument
@options.output("FILE", "The CSV file to write, or - for standard output.")
@options.force
def export_command(folder: LeagueFolder, output: Path, force: bool) -> None:
    """Write every result of every season as CSV.

    \b
    Example:
      headcoach league export sunday -o results.csv
    """
    with folder.reading() as (turn, record):
        data = results_csv(map(record.league, range(1, turn.league.season.number + 1)))
    is_ours = output.is_file() and _HEADER in read_at_most(output, 2 * len(_HEADER))
    write_output(output, data, force=force or is_ours)
