"""The command that starts a league."""

import secrets
from itertools import product

import click

from headcoach.engine import MAX_SEED
from headcoach.league import MOST_TEAMS
from headcoach.league.folder import LeagueFolder
from headcoach.league.franchise.settings import FranchiseSettings
from headcoach.league.settings import (
    CupSettings,
    GroupSettings,
    SeasonSettings,
    Settings,
)
from headcoach.sources.lookup import find_teams
from headcoach.team.building import build_team
from headcoach.text.wording import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.league.shared import folder_argument
from headcoach.ui.cli.terminal import print_err, print_out

_GROUPS = click.IntRange(1, MOST_TEAMS // 2)
_WEEKS = click.IntRange(0, 130)
_DEFAULT = Settings()


@click.command("new")
@folder_argument
@options.teams()
@click.option("--name", default=_DEFAULT.name, metavar="NAME", help="The league's name.")
@click.option("--conferences", type=_GROUPS, default=1, metavar="N", help="Groups in each tier.")
@click.option(
    "--tiers", type=_GROUPS, default=1, metavar="N", help="With promotion and relegation."
)
@click.option("--double", is_flag=True, help="Meet home and away.")
@click.option("--weeks", type=_WEEKS, default=0, metavar="N", help="The regular season's length.")
@click.option("--cup", is_flag=True, help="Play a cup beside the league.")
@click.option(
    "--cap",
    type=click.FloatRange(1, 5),
    default=_DEFAULT.cap,
    metavar="R",
    help="No team may outplay one whose players all have this rank.",
)
@click.option("--franchise", is_flag=True, help="With ages, money, a draft and trades.")
@options.seed
def new_command(
    folder: LeagueFolder,
    addresses: tuple[str, ...],
    name: str,
    conferences: int,
    tiers: int,
    double: bool,
    weeks: int,
    cup: bool,
    cap: float,
    franchise: bool,
    seed: int | None,
) -> None:
    """Start a league of 2 to 64 teams: one round robin, then playoffs.

    The options only fill in DIR/league.toml, which has more, and can be edited afterwards.

    \b
    Example:
      headcoach league new sunday mine.team rebels comets otters
      headcoach league new pro teams/ --conferences 2 --weeks 16 --cup
    """
    wanted = Settings(
        name=name,
        cap=cap,
        season=SeasonSettings(round_robins=2 if double else 1, weeks=weeks),
        groups=_groups(tiers, conferences),
        cups=(CupSettings(),) if cup else (),
        franchise=FranchiseSettings(on=franchise),
    )
    teams = [build_team(file.document) for file in find_teams(addresses)]
    # Whoever guesses the seed can play a week ahead, so it is not one that is easy to type.
    seed = secrets.randbelow(MAX_SEED) if seed is None else seed
    league = folder.found_league(teams, wanted, seed)
    length = counted(len(league.season.timetable), "week")
    print_out(f"Founded {league.settings.name}: {len(teams)} teams, {length}, --seed {league.seed}")
    if league.season.regular_weeks < league.settings.season.weeks:
        filled = counted(league.season.regular_weeks, "week")
        print_err(f"These teams fill only {filled}; --double makes more.")
    print_out(f"Its settings are in {folder.settings_path}. Orders go in {folder.inbox}.")
    folder.refresh_after("The founding")


def _groups(tiers: int, conferences: int) -> tuple[GroupSettings, ...]:
    groups = []
    for tier, conference in product(range(1, tiers + 1), range(1, conferences + 1)):
        parts = [f"Division {tier}"] if tiers > 1 else []
        if conferences > 1:
            parts.append(f"Conference {conference}")
        if parts:
            groups.append(GroupSettings(name=", ".join(parts), tier=tier))
    return tuple(groups)
