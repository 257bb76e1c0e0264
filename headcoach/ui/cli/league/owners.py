"""The command that names a team's owner."""

from contextlib import nullcontext

import click

from headcoach.league.folder import LeagueFolder
from headcoach.league.owners import are_one_person, change_address, change_owner, rename_owner
from headcoach.text.wording import printable
from headcoach.ui.cli.league.shared import address_option, folder_argument, report_step
from headcoach.ui.cli.terminal import print_err, print_out

_LONGEST_NAME = 60


@click.command("owner")
@folder_argument
@click.argument("team")
@click.argument("name", required=False)
@click.option("--leave", is_flag=True, help="The owner leaves, and nobody takes over yet.")
@click.option("--rename", is_flag=True, help="The owner stays, under this quite different name.")
@address_option("--email", "address", 'Where `league mail` sends the reports. "" removes it.')
def owner_command(
    folder: LeagueFolder,
    team: str,
    name: str | None,
    leave: bool,
    rename: bool,
    address: str | None,
) -> None:
    """Give a team to an owner. It gets a new secret code, which its orders must carry.

    With the present owner's name, even if it is spelled better, only what you give is changed.

    \b
    Example:
      headcoach league owner sunday rebels "Ann Lee"
      headcoach league owner sunday rebels --email ann@example.org
      headcoach league owner sunday rebels --leave
    """
    owner = printable((name or "").strip())
    if leave == (bool(owner) or address is not None) or len(owner) > _LONGEST_NAME:
        wanted = f"a name of up to {_LONGEST_NAME} characters, --email or both"
        raise click.UsageError(f"give {wanted}, or else --leave")
    old = folder.league().club_called(team)
    has_same_address = bool(address) and address == old.email
    stays = not leave and (
        not owner or rename or has_same_address or are_one_person(owner, old.owner)
    )
    loses_a_plan = old.owner and old.plan and not stays
    with folder.record.keeping_a_backup() if loses_a_plan else nullcontext(), folder.step() as turn:
        club = turn.league.club_called(team)
        if not stays:
            change_owner(turn, club, owner)
        elif owner:
            rename_owner(turn, club, owner)
        if address is not None:
            change_address(turn, club, address)
    report_step(folder, turn)
    if owner and not stays:
        signature = f".TEAM {club.key} {club.code}"
        print_out(f"Send them {folder.owners / club.key}. Their orders start with: {signature}")
    elif owner and not rename:
        print_err(
            "The code and the plan stay. For another person, or a new code, use --leave first."
        )
