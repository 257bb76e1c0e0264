from pathlib import Path

import click

from headcoach.sources.plans import shipped_plans
from headcoach.ui.cli import options
from headcoach.ui.cli.saving import write_output


@click.command("copy")
@click.argument("name", type=click.Choice(list(shipped_plans()), case_sensitive=False))
@options.output("FILE", "Where to write it, or - for standard output.")
@options.force
def command(name: str, output: Path, force: bool) -> None:
    """Write a shipped plan to a file, to start from.

    \b
    Example:
      headcoach plan copy power -o mine.plan
    """
    write_output(output, shipped_plans()[name].read_bytes(), force=force)
