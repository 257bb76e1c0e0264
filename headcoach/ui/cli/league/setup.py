"""The commands that start a league and name its owners."""

import secrets
from itertools import product

import click

from headcoach.engine import MAX_SEED
from headcoach.league import MOST_TEAMS
from headcoach.league.folder import LeagueFolder
from headcoach.league.founding import change_owner
from headcoach.league.settings import (
    CupSettings,
    FranchiseSettings,
    GroupSettings,
    SeasonSettings,
    Settings,
)
from headcoach.sources.lookup import find_teams
from headcoach.team.building import build_team
from headcoach.text.wording import counted, printable
from headcoach.ui.cli import options
from headcoach.ui.cli.league.shared import folder_argument, one_step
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


_LONGEST_NAME = 60


@click.command("owner")
@folder_argument
@click.argument("team")
@click.argument("name", required=False)
@click.option("--leave", is_flag=True, help="The owner leaves, and nobody takes over yet.")
def owner_command(folder: LeagueFolder, team: str, name: str | None, leave: bool) -> None:
    """Give a team to an owner. It gets a new secret code, which its orders must carry.

    \b
    Example:
      headcoach league owner sunday rebels "Ann Lee"
      headcoach league owner sunday rebels --leave
    """
    owner = printable((name or "").strip())
    if leave == bool(owner) or len(owner) > _LONGEST_NAME:
        raise click.UsageError(f"give a name of up to {_LONGEST_NAME} characters, or else --leave")
    with one_step(folder) as turn:
        club = turn.league.club_called(team)
        change_owner(turn, club, owner)
    if owner:
        signature = f".TEAM {club.key} {club.code}"
        print_out(f"Send them {folder.owners / club.key}. Their orders start with: {signature}")
