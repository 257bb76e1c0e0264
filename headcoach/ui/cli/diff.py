import click

from headcoach.api.editing import diff
from headcoach.ui.cli import options
from headcoach.ui.cli.terminal import print_err, print_lines


@click.command("diff")
@options.team("a")
@options.team("b")
def command(a: str, b: str) -> None:
    """Say how team B differs from team A, in football terms.

    \b
    Example:
      headcoach diff game.adf:mine.team mine.team
    """
    differences = diff(a, b)
    print_lines(differences)
    if not differences:
        print_err("They are the same team.")
