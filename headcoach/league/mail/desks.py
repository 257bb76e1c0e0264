"""What the league knows that one team's orders depend on, and checking them against it."""

import msgspec

from headcoach.league.franchise.reports import desk_franchise_of
from headcoach.league.model.clubs import Club
from headcoach.league.model.league import League
from headcoach.league.teams.clubs import specialists_of
from headcoach.orders.desk import Desk, DeskPlayer
from headcoach.orders.desk_checks import desk_faults, signature_fault
from headcoach.orders.reading import team_key_in
from headcoach.plan.syntax.script import Script
from headcoach.text.findings import Finding


def desk_of(league: League, club: Club) -> Desk:
    return Desk(
        team=club.key,
        name=club.name,
        code=club.code,
        takes_orders=league.takes_orders(club),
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
