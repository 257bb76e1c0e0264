"""Reading the owners' orders, and applying them to their clubs."""

import hashlib
import re
from pathlib import PurePath

import msgspec

from headcoach.league.clubs import renumber, specialists_of, team_of
from headcoach.league.franchise.reports import desk_franchise_of
from headcoach.league.model.clubs import Club
from headcoach.league.model.league import League
from headcoach.league.turn import InboxFile, Turn
from headcoach.orders.desk import Desk, DeskPlayer
from headcoach.orders.desk_checks import desk_faults, signature_fault
from headcoach.orders.language import parse_orders
from headcoach.orders.moves import read_moves
from headcoach.orders.reading import read_orders, team_key_in, turn_of
from headcoach.plan.language import parse_plan
from headcoach.plan.syntax.script import Script
from headcoach.team.selection import EMPTY, filled
from headcoach.text.findings import Finding, errors_among
from headcoach.text.source import Edit, Source

_FILED = re.compile(r"-s([0-9]{1,4})w([0-9]{1,3})\.orders$")


def desk_of(league: League, club: Club) -> Desk:
    return Desk(
        team=club.key,
        name=club.name,
        code=club.code,
        takes_orders=bool(club.owner) or not any(each.owner for each in league.clubs.values()),
        season=league.season.number,
        week=league.season.week,
        defense=club.defense,
        roster=msgspec.convert(club.members, list[DeskPlayer], from_attributes=True),
        specialists=sorted(specialists_of(club)),
        business=desk_franchise_of(league, club) if league.is_franchise else None,
    )


def check_orders(league: League, script: Script) -> tuple[Club | None, list[Finding]]:
    """Return the club that the .TEAM line proves these orders are from, and their findings."""
    club = league.clubs.get(team_key_in(script) or "")
    desk = desk_of(league, club) if club else None
    wrong_signature = signature_fault(script, desk)
    if desk is None or wrong_signature:
        return None, script.findings([wrong_signature] if wrong_signature else [])
    return club, script.findings(desk_faults(script, desk))


def inbox_file_name(league: League, club: Club, script: Script) -> str:
    """Each turn has its own file name, so that orders are still there if their week is undone."""
    return "{}-s{}w{}.orders".format(club.key, *turn_of(script, *league.season.turn))


def turn_in_file_name(name: str) -> tuple[int, int] | None:
    """The season and week in a name that `inbox_file_name` made."""
    filed = _FILED.search(name)
    return (int(filed[1]), int(filed[2])) if filed else None


def read_inbox(turn: Turn) -> None:
    """Read each new file once. If a team has several without errors, the last one counts."""
    league, read = turn.league, []
    for club in league.clubs.values():
        club.news, club.office.statement = [], []
    for file in turn.inbox:
        name = f"{PurePath(file.name).name}\0".encode(errors="replace")
        digest = hashlib.sha256(name + file.data).hexdigest()
        if digest in league.orders_read or _read(turn, file):
            read.append(digest)
    league.orders_read = read
    for club in league.clubs.values():
        if club.key not in turn.orders:
            cause = "No valid orders came" if club.news else "No new orders came"
            club.news.append(f"{cause}, so your last ones stood, adjusted for injuries.")
            if club.owner:
                turn.notices.append(f"{club.name}: {cause.lower()}; the last ones stand.")


def _read(turn: Turn, file: InboxFile) -> bool:
    """Return False if the orders are for a later week, and must be read again then."""
    script = parse_orders(Source.from_bytes(file.name, file.data))
    if turn_of(script, *turn.league.season.turn) > turn.league.season.turn:
        return False
    club, findings = check_orders(turn.league, script)
    errors, name = errors_among(findings), PurePath(file.name)
    named_for = turn.league.clubs.get(name.stem.lower())
    if club and named_for and club is not named_for and not club.code:
        turn.notices.append(f"{file.name} has orders for {club.name}, so it was not used.")
        return True
    if errors:
        turn.findings += errors
        turn.notices.append(f"{file.name} has errors, so it was not used.")
    if club:
        outcome = "have errors" if errors else "were accepted"
        club.news.append(f"Your orders in {name.name} {outcome}.")
        club.news += [
            f"  line {each.line}: {each.severity} {each.code} {each.message}; {each.hint}"
            for each in findings
        ]
    elif named_for and not named_for.news:
        named_for.news.append(
            f"{name.name} was not used: its .TEAM line does not match yours, shown below."
        )
    if club and not errors:
        if club.key in turn.orders:
            club.news.append("These orders replace your earlier ones.")
            turn.notices.append(f"{club.name} have several files in the inbox; {name.name} counts.")
        turn.orders[club.key], turn.order_texts[club.key] = read_orders(script), script.source.text
        ids = {player.jersey: player.id for player in club.members}
        turn.moves[club.key] = read_moves(script, club.key, ids)
    return True


def apply_orders(turn: Turn) -> None:
    for key, orders in turn.orders.items():
        club = turn.league.clubs[key]
        club.lineups |= orders.lineups
        if orders.defense and orders.defense != club.defense:
            club.defense = orders.defense
            if "LD" not in orders.lineups:
                starters = {"LO": club.lineups["LO"], "LD": EMPTY}
                club.lineups |= filled(team_of(club).players, club.defense, {}, starters)
        if orders.plan is not None:
            club.plan = orders.plan
        if orders.new_jerseys:
            renumber(club, orders.new_jerseys)
        if orders.new_jerseys and club.plan:
            _renumber_plan(club, orders.new_jerseys)


def _renumber_plan(club: Club, new_jerseys: dict[int, int]) -> None:
    plan = parse_plan(Source(club.key, club.plan))
    jerseys = (token for each in plan.statements for token in each.values("Jersey"))
    edits = (Edit(each.span, str(new_jerseys.get(each.number, each.number))) for each in jerseys)
    club.plan = plan.source.edited(edits).text
