"""Giving a team the plan that an option names."""

from headcoach.api.games import fixture_of
from headcoach.engine.fixtures import Entrant, Fixture
from headcoach.sources.scripts import find_plan
from headcoach.team.model import Team
from headcoach.ui.cli.terminal import say_lines


def planned(team: Team, address: str | None, opponent: Team | None = None) -> Entrant:
    """Errors in the plan stop the command, and warnings are told."""
    if address is None:
        return Entrant(team)
    from headcoach.plan.building import build_plan
    from headcoach.plan.checks import suits_the_opponent, suits_the_team

    script = find_plan(address)
    plan = build_plan(script)
    faults = [
        *suits_the_team(script, team),
        *(suits_the_opponent(script, opponent) if opponent else ()),
    ]
    say_lines(map(str, script.findings(faults)), err=True)
    return Entrant(team, plan=plan)


def planned_fixture(
    home: str, away: str, home_plan: str | None, away_plan: str | None, neutral: bool
) -> Fixture:
    plain = fixture_of(home, away, neutral=neutral)
    hosts, visitors = plain.home.team, plain.away.team
    return Fixture(
        planned(hosts, home_plan, visitors), planned(visitors, away_plan, hosts), neutral
    )
