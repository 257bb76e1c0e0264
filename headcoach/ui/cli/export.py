from pathlib import Path

import click

from headcoach.sources.finding import find_team
from headcoach.text.files import write_new
from headcoach.ui.cli import options
from headcoach.ui.cli.shipping import checked_cargo
from headcoach.ui.cli.terminal import say_bytes, tell


@click.command("export")
@options.team()
@options.output("FILE.team", "Where to write it, or - for standard output.")
@options.unchecked
@options.force
def command(team: str, output: Path, unchecked: bool, force: bool) -> None:
    """Write a team in the form that the Amiga reads, as for a hard-drive folder.

    The original is untouched. This is also the way to copy a shipped team or the template.

    \b
    Example:
      headcoach export template -o mine.team
      headcoach export mine.team -o DH0/HeadCoach/mine.team
    """
    is_piped = str(output) == "-"
    if output.suffix.lower() not in (".team", ""):
        raise click.BadParameter("the name must end in .team, or have no suffix", param_hint="-o")
    (cargo,) = checked_cargo([find_team(team)], unchecked=unchecked)
    if is_piped:
        say_bytes(cargo.data)
    else:
        write_new(output, cargo.data, force=force)
        tell(f"Wrote {output}")
