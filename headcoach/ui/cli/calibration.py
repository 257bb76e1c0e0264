import sys

import click

from headcoach.analysis.calibration import measure, tables
from headcoach.league.competitions.trial_season import trial_season
from headcoach.ui.cli import options
from headcoach.ui.cli.terminal import print_lines, print_out, table

_SEED = 1


@click.command("calibration")
@options.games(20_000, "How many games to measure.", fewest=100)
def command(games: int) -> None:
    """Set the engine's figures beside those of real football. Exits 1 if one is out of its band.

    \b
    Example:
      headcoach calibration
    """
    measured = measure(games, _SEED, trial_season(_SEED))
    for rows in tables(measured):
        print_lines(table(rows, "<>", header=True))
        print_out()
    if measured.misses:
        print_out(f"Out of band: {'; '.join(measured.misses)}")
        sys.exit(1)
    print_out("Every figure is within its band.")
