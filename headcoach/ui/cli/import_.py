from pathlib import Path

import click

from headcoach.sources.working_copy import WorkingCopy, locked_copy
from headcoach.team.building import build_team
from headcoach.team.document import Document, name_in
from headcoach.team.sheets.cells import MAX_SHEET_BYTES
from headcoach.team.sheets.importing import new_team, read_sheet
from headcoach.team.sheets.merging import merged
from headcoach.text.files import read_at_most, read_standard_input
from headcoach.ui.cli import options
from headcoach.ui.cli.saving import save_and_exit, write_output
from headcoach.ui.cli.terminal import print_lines, wrapped


@click.command("import")
@click.argument("sheet", type=options.FILE)
@options.output(
    "FILE", "The team file to write. With --into, that file by default.", required=False
)
@click.option("--name", metavar="NAME", help="The team's name.")
@click.option("--team", metavar="TEAM", help="Which team to take from a whole league's sheet.")
@options.team_option("--into", "Update this team, matching its players by name.")
@options.force
def command(
    sheet: Path,
    output: Path | None,
    name: str | None,
    team: str | None,
    into: str | None,
    force: bool,
) -> None:
    """Make a team from a roster in CSV, .xlsx or JSON, and say what was decided.

    \b
    Example:
      headcoach import roster.csv -o mine.team --name "Harbor Cats"
      headcoach import league.xlsx --team Foresters -o foresters.team
      headcoach import statistics.csv --into mine.team
    """
    if not (output or into):
        raise click.UsageError("give -o FILE for a new team, or --into TEAM to update one")
    is_piped = str(sheet) == "-"
    data = (
        read_standard_input(MAX_SHEET_BYTES) if is_piped else read_at_most(sheet, MAX_SHEET_BYTES)
    )

    def imported(copy: WorkingCopy | None) -> Document:
        wanted = team or name or (name_in(copy.document.field("NA", 0)) if copy else None)
        intake = read_sheet(str(sheet), data, wanted, insist=team is not None)
        document, notes = (
            merged(copy.document, intake, name) if copy else new_team(str(sheet), intake, name)
        )
        build_team(document)
        print_lines((line for note in notes for line in wrapped(note, rest="  ")), err=True)
        return document

    if output and not (into and output.resolve() == Path(into).resolve()):
        document = imported(WorkingCopy(into) if into else None)
        write_output(output, document.source.to_bytes(), force=force)
    elif into:
        with locked_copy(into) as copy:
            copy.apply(imported(copy))
            save_and_exit(copy)
