import json
from pathlib import Path

import click

from headcoach.sources.finding import find_team
from headcoach.team.building import build_team
from headcoach.team.sheets.exporting import to_csv
from headcoach.ui.cli import options
from headcoach.ui.cli.saving import write_output
from headcoach.ui.cli.shipping import checked_cargo


@click.command("export")
@options.team()
@options.output("FILE", "A .team, .csv or .json file, or - for standard output.")
@options.unchecked
@options.force
def command(team: str, output: Path, unchecked: bool, force: bool) -> None:
    """Write a team in the form that the Amiga reads, or as CSV or JSON.

    The original is untouched. This is also the way to copy a shipped team or the template.

    \b
    Example:
      headcoach export template -o mine.team
      headcoach export mine.team -o DH0/HeadCoach/mine.team
      headcoach export mine.team -o mine.csv
    """
    suffix = output.suffix.lower()
    if suffix not in (".team", "", ".csv", ".json"):
        raise click.BadParameter("the name must end in .team, .csv or .json", param_hint="-o")
    file = find_team(team)
    if suffix in (".team", ""):
        data = checked_cargo([file], unchecked=unchecked)[0].data
    else:
        as_json = json.dumps(build_team(file.document).to_dict(), indent=2, ensure_ascii=False)
        data = f"{as_json}\n".encode() if suffix == ".json" else to_csv(file.document)
    write_output(output, data, force=force)
