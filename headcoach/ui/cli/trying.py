"""What `compare` and `advise` share."""

from collections.abc import Sequence

import click

from headcoach.analysis.trials import Estimate
from headcoach.api.teams import load
from headcoach.sources.addresses import shipped_teams
from headcoach.sources.finding import find_teams
from headcoach.team.building import build_team
from headcoach.team.model import Team

ALL_SHIPPED = "the eight shipped teams"


def opponents(against: Sequence[str], more: Sequence[str]) -> list[Team]:
    if more and not against:
        raise click.UsageError(f"unexpected {more[0]!r}; opponents follow --against")
    if not against:
        return [load(path) for name, path in shipped_teams().items() if name != "template"]
    return [build_team(file.document) for file in find_teams([*against, *more])]


def shown(estimate: Estimate) -> str:
    return f"{estimate.value:+.2f} +/- {estimate.reach:.2f}"
