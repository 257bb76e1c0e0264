"""The command that writes the site."""

from pathlib import Path

import click

from headcoach.league.folder import LeagueFolder
from headcoach.ui.cli import options
from headcoach.ui.cli.league.shared import (
    folder_argument,
)
from headcoach.ui.cli.terminal import print_out


@click.command("site")
@folder_argument
@options.output("FOLDER", "Where to write it.  [default: DIR/site]", required=False)
@click.option("--season", type=click.IntRange(1, 9999), metavar="N", help="Show an earlier season.")
@options.force
def site_command(
    folder: LeagueFolder, output: Path | None, season: int | None, force: bool
) -> None:
    """Write standings, schedule, brackets, games, teams and leaders as pages that need no server.

    Nothing private is on them. From then on, each step keeps DIR/site up to date.

    \b
    Example:
      headcoach league site sunday
    """
    from headcoach.league.site.pages import write_site  # Jinja is slow to import

    target = output or folder.site
    with folder.reading() as (turn, record):
        league = record.league(season) if season else turn.league
        count = write_site(league, record, target, force=force)
    print_out(f"Wrote {count} pages; open {target / 'index.html'}")
