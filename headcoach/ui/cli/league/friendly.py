"""The command that plays a friendly."""

from dataclasses import replace
from pathlib import Path

import click

from headcoach.api.arguments import seed_or_any
from headcoach.league.folder import LeagueFolder
from headcoach.league.week.friendlies import friendly_between, play_friendly
from headcoach.ui.cli import options
from headcoach.ui.cli.fixtures import with_plan
from headcoach.ui.cli.league.shared import folder_argument
from headcoach.ui.cli.play import show_game


@click.command("friendly")
@folder_argument
@click.argument("home")
@click.argument("away")
@options.seed
@options.neutral
@options.plans
@options.as_json
@click.option("--html", type=options.FILE, metavar="FILE", help="Write the game as a web page too.")
@options.force
def friendly_command(
    folder: LeagueFolder,
    home: str,
    away: str,
    seed: int | None,
    neutral: bool,
    home_plan: str | None,
    away_plan: str | None,
    as_json: bool,
    html: Path | None,
    force: bool,
) -> None:
    """Play a game between two of the league's clubs that counts for nothing.

    The clubs play as they stand, with their absentees, fitness, form and standing orders, unless
    you give a plan to try. The league is not changed, and the game's luck is not the league's.

    \b
    Example:
      headcoach league friendly sunday rebels comets --html friendly.html
    """
    fixture = friendly_between(folder.league(), home, away, neutral=neutral)
    hosts, visitors = fixture.home, fixture.away
    if home_plan:
        hosts = replace(hosts, plan=with_plan(hosts.team, home_plan, visitors.team).plan)
    if away_plan:
        visitors = replace(visitors, plan=with_plan(visitors.team, away_plan, hosts.team).plan)
    fixture = replace(fixture, home=hosts, away=visitors)
    game = play_friendly(fixture, seed_or_any(seed))
    last_line = f"This was a friendly, which counts for nothing. It had --seed {game.seed}"
    show_game(game, fixture, last_line, as_json=as_json, html=html, force=force)
