"""What `compare`, `advise` and `plan suggest` share."""

from collections.abc import Sequence

import click

from headcoach.analysis.trials import Estimate
from headcoach.engine.fixtures import Entrant
from headcoach.sources.addresses import shipped_teams
from headcoach.sources.finding import find_teams
from headcoach.team.building import build_team
from headcoach.ui.cli.planning import planned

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
