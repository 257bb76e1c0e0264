import json
import os
from pathlib import Path

import click

from headcoach.disk.host_names import mounted_name
from headcoach.disk.placement import files_for_new_disk
from headcoach.disk.teams import PreparedTeam
from headcoach.sheets.exporting import to_csv
from headcoach.sources.lookup import find_teams
from headcoach.team.building import build_team
from headcoach.text.files import write_new_folder
from headcoach.text.wording import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.shared import prepare_and_report, report_renamed
from headcoach.ui.cli.saving import refuse_unless_a_folder, write_output
from headcoach.ui.cli.terminal import print_err

_SUFFIXES = (".team", ".csv", ".json")


@click.command("export")
@options.teams()
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(readable=False),
    metavar="FILE|FOLDER",
    help="A .team, .csv or .json file, - for standard output, or a folder for many teams.",
)
@options.unchecked
@options.force
def command(addresses: tuple[str, ...], output: str, unchecked: bool, force: bool) -> None:
    """Write teams in the form that the Amiga reads, or one team as CSV or JSON.

    The originals are untouched. This is also the way to copy a shipped team or the template.

    \b
    Example:
      headcoach export template -o mine.team
      headcoach export mine.team -o mine.csv
      headcoach export league/ rebels -o DH0/HeadCoach
    """
    path, files = options.host_path(output), list(find_teams(addresses))
    suffix = path.suffix.lower()
    is_folder = output.endswith(("/", os.sep)) or (output != "-" and path.is_dir())
    if is_folder or (files[1:] and suffix not in _SUFFIXES and output != "-"):
        _write_folder(path, prepare_and_report(files, unchecked=unchecked), force=force)
        return
    if files[1:]:
        raise click.UsageError(f"{output} can hold one team, not {len(files)}; give -o a folder")
    if suffix not in ("", *_SUFFIXES):
        raise click.BadParameter("the name must end in .team, .csv or .json", param_hint="-o")
    if suffix in (".team", ""):
        data = prepare_and_report(files, unchecked=unchecked)[0].data
    else:
        document = files[0].document
        as_json = json.dumps(build_team(document).to_dict(), indent=2, ensure_ascii=False)
        data = f"{as_json}\n".encode() if suffix == ".json" else to_csv(document)
    write_output(path, data, force=force)


def _write_folder(folder: Path, prepared: list[PreparedTeam], *, force: bool) -> None:
    refuse_unless_a_folder(folder)
    files = files_for_new_disk(prepared, (), flat=True)
    write_new_folder(folder, {mounted_name(f.path[-1]): f.data for f in files}, force=force)
    report_renamed(prepared, files)
    print_err(f"Wrote {counted(len(files), 'team')} into {folder}")
