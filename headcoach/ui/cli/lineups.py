import click

from headcoach.api.teams import load
from headcoach.sources.working_copy import locked_copy
from headcoach.team.editing.lineups import auto_lineups
from headcoach.team.slots import LINEUPS
from headcoach.ui.cli import options
from headcoach.ui.cli.saving import save_and_exit
from headcoach.ui.cli.show import print_lineups
from headcoach.ui.cli.terminal import print_lines


@click.command("lineups")
@options.team("file")
@click.option("--auto", is_flag=True, help="Fill all seven by ability, and add any missing line.")
@click.option("--missing", is_flag=True, help="Like --auto, but keep the lineups that are there.")
@options.defense
def command(file: str, auto: bool, missing: bool, defense: int | None) -> None:
    """Print a team's lineups, or fill them with the best players.

    With --auto, a file that has only a name and players becomes a whole team.

    \b
    Example:
      headcoach lineups mine.team
      headcoach lineups mine.team --auto --defense 34
    """
    if not (auto or missing):
        if defense:
            raise click.UsageError("--defense goes with --auto or --missing")
        print_lineups(load(file))
        return
    with locked_copy(file) as copy:
        tags = () if missing else LINEUPS
        document, notes = auto_lineups(copy.document, defense=defense, tags=tags)
        copy.apply(document)
        print_lines(notes, err=True)
        save_and_exit(copy)
