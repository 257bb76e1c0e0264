"""The command that writes the site."""

from pathlib import Path

import click

from headcoach.league.folder import LeagueFolder
from headcoach.league.site.privacy import refuse_as_a_site
from headcoach.ui.cli import options
from headcoach.ui.cli.league.shared import folder_argument
from headcoach.ui.cli.terminal import print_out


@click.command("site")
@folder_argument
@options.output("FOLDER", "Where to write it.  [default: DIR/site]", required=False)
@click.option(
    "--season",
    type=click.IntRange(1, 9999),
    metavar="N",
    help="Show an earlier season. It never replaces a live site.",
)
@options.force
def site_command(
    folder: LeagueFolder, output: Path | None, season: int | None, force: bool
) -> None:
    """Write standings, games, teams, players and statistics as pages that need no server.

    Nothing private is on them. Every season stays, under seasons/N. From then on, each step keeps
    DIR/site up to date.

    \b
    Example:
      headcoach league site sunday
    """
    from headcoach.league.site.pages import write_site  # Jinja is slow to import
    from headcoach.league.site.publishing import is_live_site

    refuse_as_a_site(target := output or folder.site, folder)
    is_live = not season or target.resolve() == folder.site.resolve() or is_live_site(target)
    with folder.reading() as (turn, record):
        wanted = record.league(season) if season else turn.league
        league = turn.league if is_live else wanted
        count = write_site(league, record, target, is_live=is_live, force=force)
    first_page = f"seasons/{season}/index.html" if season and is_live else "index.html"
    print_out(f"Wrote {count} pages; open {target / first_page}")
