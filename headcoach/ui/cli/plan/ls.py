import click

from headcoach.plan.styles import STYLES
from headcoach.sources.plans import shipped_plans
from headcoach.ui.cli.terminal import print_lines, table


@click.command("ls")
def command() -> None:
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
