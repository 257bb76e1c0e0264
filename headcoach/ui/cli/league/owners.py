"""The command that names a team's owner."""

import click

from headcoach.league.folder import LeagueFolder
from headcoach.league.owners import change_address, change_owner
from headcoach.text.wording import printable
from headcoach.ui.cli.league.shared import address_option, folder_argument, one_step
from headcoach.ui.cli.terminal import print_out

_LONGEST_NAME = 60


@click.command("owner")
@folder_argument
@click.argument("team")
@click.argument("name", required=False)
@click.option("--leave", is_flag=True, help="The owner leaves, and nobody takes over yet.")
@address_option("--email", "address", 'Where `league mail` sends the reports. "" removes it.')
def owner_command(
    folder: LeagueFolder, team: str, name: str | None, leave: bool, address: str | None
) -> None:
    """Give a team to an owner. It gets a new secret code, which its orders must carry.

    With --email, an owner who stays keeps the code.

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
    with one_step(folder) as turn:
        club = turn.league.club_called(team)
        stays = address is not None and owner in ("", club.owner)
        if not stays:
            change_owner(turn, club, owner)
        if address is not None:
            change_address(turn, club, address)
    if owner and not stays:
        signature = f".TEAM {club.key} {club.code}"
        print_out(f"Send them {folder.owners / club.key}. Their orders start with: {signature}")
