"""The commands that print a team's private papers."""

import click

from headcoach.league.folder import LeagueFolder
from headcoach.league.franchise.finances import OUTSIDE
from headcoach.league.mail.owner_report import report_for
from headcoach.text.errors import HeadcoachError
from headcoach.ui.cli import options
from headcoach.ui.cli.league.shared import folder_argument
from headcoach.ui.cli.terminal import print_json, print_lines, print_out, table


@click.command("report")
@folder_argument
@click.argument("team", required=False)
def report_command(folder: LeagueFolder, team: str | None) -> None:
    """Print a team's private report. Without a team, write the owners' folders and site again.

    \b
    Example:
      headcoach league report sunday rebels
    """
    if team:
        league = folder.league()
        print_lines(report_for(league, league.club_called(team)).splitlines())
    else:
        has_site = folder.refresh()
        print_out(f"Wrote {folder.owners}", f" and {folder.site}" if has_site else "")


@click.command("ledger")
@folder_argument
@click.argument("team", required=False)
@options.as_json
def ledger_command(folder: LeagueFolder, team: str | None, as_json: bool) -> None:
    """Print every club's balance from the ledger, or one club's entries of this season.

    With --json, print every entry of every season.

    \b
    Example:
      headcoach league ledger sunday rebels
    """
    with folder.reading() as (turn, record):
        league, entries = turn.league, record.ledger()
    # New settings before the first week may have moved money that no step has saved yet.
    entries += [
        {"season": league.season.number, "week": 0, **each._asdict()} for each in turn.entries
    ]
    if not league.is_franchise:
        raise HeadcoachError(f"{folder.path}: only a franchise has money; see league.toml")
    key = league.club_called(team).key if team else None
    entries = [each for each in entries if key in (None, each["payer"], each["payee"])]
    if as_json:
        print_json(entries)
        return
    balances = dict.fromkeys([*league.clubs, OUTSIDE], 0)
    rows = [["Week", "For", "Amount", "Cash"]]
    for entry in entries:
        balances[entry["payer"]] -= entry["amount"]
        balances[entry["payee"]] += entry["amount"]
        if key and entry["season"] == league.season.number:
            change = entry["amount"] * (1 if entry["payee"] == key else -1)
            week = str(entry["week"] or "")
            rows.append([week, entry["reason"], f"{change:+,}", f"{balances[key]:,}"])
    if not key:
        rows = [["Account", "Cash"], *([name, f"{cash:,}"] for name, cash in balances.items())]
    print_lines(table(rows, "><>" if key else "<>", header=True))
    print_out("Money is in thousands.")
