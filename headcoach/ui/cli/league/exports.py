"""The command that writes CSV."""

from codecs import BOM_UTF8
from pathlib import Path

import click

from headcoach.league.folder import LeagueFolder
from headcoach.league.statistics.exports import results_csv, statistics_csv
from headcoach.report.stat_tables import TOPICS
from headcoach.text.reading import read_at_most
from headcoach.ui.cli import options
from headcoach.ui.cli.league.shared import folder_argument
from headcoach.ui.cli.saving import write_output


@click.command("export")
@folder_argument
@options.output("FILE", "The CSV file to write, or - for standard output.")
@click.option(
    "--table",
    type=click.Choice(list(TOPICS), case_sensitive=False),
    help="Write the players' statistics instead.",
)
@click.option("--teams", "by_team", is_flag=True, help="Add up the --table by team.")
@options.force
def export_command(
    folder: LeagueFolder, output: Path, table: str | None, by_team: bool, force: bool
) -> None:
    """Write every result of every season as CSV, or a table of statistics.

    \b
    Example:
      headcoach league export sunday -o results.csv
      headcoach league export sunday --table passing -o passing.csv
    """
    if by_team and not table:
        raise click.UsageError("--teams needs a --table, such as --table passing")
    with folder.reading() as (turn, record):
        seasons = record.seasons(turn.league)
        data = statistics_csv(seasons, table, by_team=by_team) if table else results_csv(seasons)
    header = data.removeprefix(BOM_UTF8).splitlines()[0]
    is_same_table = output.is_file() and header in read_at_most(output, 2 * len(header))
    has_only_grown = output.is_file() and data.startswith(read_at_most(output, len(data)))
    write_output(output, data, force=force or is_same_table, keep_old=not has_only_grown)
