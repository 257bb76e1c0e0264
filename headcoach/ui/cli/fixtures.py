"""Turning the teams and plans that options name into the sides of a game."""

from collections.abc import Sequence

import click

from headcoach.analysis.trials import Estimate
from headcoach.api.games import fixture_of
from headcoach.engine.fixtures import Entrant, Fixture
from headcoach.sources.addresses import shipped_teams
from headcoach.sources.lookup import find_teams
from headcoach.sources.scripts import find_plan
from headcoach.team.building import build_team
from headcoach.team.model import Team
from headcoach.ui.cli.terminal import print_lines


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
    print_lines(map(str, script.findings(faults)), err=True)
    return Entrant(team, plan=plan)


def planned_fixture(
    home: str, away: str, home_plan: str | None, away_plan: str | None, neutral: bool
) -> Fixture:
    plain = fixture_of(home, away, neutral=neutral)
    hosts, visitors = plain.home.team, plain.away.team
    return Fixture(
        planned(hosts, home_plan, visitors), planned(visitors, away_plan, hosts), neutral
    )


ALL_SHIPPED = "the eight shipped teams"


def opponents(
    against: Sequence[str], more: Sequence[str], plan: str | None = None
) -> list[Entrant]:
    if more and not against:
        raise click.UsageError(f"unexpected {more[0]!r}; opponents follow --against")
    shipped = [path for name, path in shipped_teams().items() if name != "template"]
    files = find_teams([*against, *more] or shipped)
    return [planned(build_team(file.document), plan) for file in files]


def shown(estimate: Estimate) -> str:
    return f"{estimate.value:+.2f} +/- {estimate.reach:.2f}"
