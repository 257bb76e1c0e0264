from dataclasses import asdict

import click

from headcoach.analysis.scouting import scout
from headcoach.api.arguments import seed_or_any
from headcoach.api.teams import load
from headcoach.engine import RULES_VERSION
from headcoach.sources.addresses import shipped_teams
from headcoach.ui.cli import options
from headcoach.ui.cli.fixtures import with_plan
from headcoach.ui.cli.terminal import (
    heading,
    print_json,
    print_lines,
    print_out,
    styled,
    table,
    wrapped,
)

_BAR_COLUMNS_A_RANK = 8


@click.command("scout")
@options.team()
@options.plan("--plan", "The plan that they follow.  [default: the computer coach]")
@options.seed
@options.as_json
def command(team: str, plan: str | None, seed: int | None, as_json: bool) -> None:
    """Report a team's strengths, weak slots and tendencies.

    \b
    Example:
      headcoach scout rebels
      headcoach scout comets --plan air
    """
    seed = seed_or_any(seed)
    report = scout(with_plan(load(team), plan), load(shipped_teams()["template"]), seed)
    if as_json:
        print_json({"seed": seed, "rules": RULES_VERSION, **asdict(report)})
        return
    print_out(styled(report.name, bold=True), f", --seed {seed}")
    heading("Strengths: the rank that each unit plays like")
    bars = (
        [title, f"{rank:.1f}", "#" * round((rank - 1) * _BAR_COLUMNS_A_RANK)]
        for title, rank in report.units.items()
    )
    print_lines(table(bars, "<><"))
    heading("Weak slots")
    print_lines(table(([each.text, f"{each.rating:.1f}"] for each in report.weak_slots), "<>"))
    heading(f"Tendencies, from {report.tendencies.games} games against an average team")
    print_lines(table(report.tendencies.table(), "<>><", header=True))
    print_out()
    print_lines(line for sentence in report.tendencies.sentences() for line in wrapped(sentence))
