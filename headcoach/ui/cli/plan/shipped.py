"""The commands that list and copy the shipped plans."""

from pathlib import Path

import click

from headcoach.plan.styles import STYLES
from headcoach.sources.plans import shipped_plans
from headcoach.ui.cli import options
from headcoach.ui.cli.saving import write_output
from headcoach.ui.cli.terminal import print_lines, table


@click.command("ls")
def ls_command() -> None:
    """List the plans that come with headcoach. --home-plan and --away-plan take them by name.

    \b
    Example:
      headcoach plan ls
    """
    rows = [["Name", "Counters", "Idea"]]
    for name, path in shipped_plans().items():
        first_comment = path.read_text("ascii").partition("\n")[0].strip("$ .")
        rows.append([name, STYLES[name.upper()].counters.lower(), first_comment])
    print_lines(table(rows, "<", header=True))


@click.command("copy")
@click.argument("name", type=click.Choice(list(shipped_plans()), case_sensitive=False))
@options.output("FILE", "Where to write it, or - for standard output.")
@options.force
def copy_command(name: str, output: Path, force: bool) -> None:
    """Write a shipped plan to a file, to start from.

    \b
    Example:
      headcoach plan copy power -o mine.plan
    """
    write_output(output, shipped_plans()[name].read_bytes(), force=force)
