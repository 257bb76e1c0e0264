import json
import os
from pathlib import Path

import click

from headcoach.disk.extraction import host_name
from headcoach.disk.formats import has_foreign_suffix
from headcoach.disk.teams import PreparedTeam, files_for_new_disk
from headcoach.sources.addresses import split_image
from headcoach.sources.lookup import find_teams
from headcoach.team.building import build_team
from headcoach.team.sheets.exporting import to_csv
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import make_folder, refuse_other_contents, refuse_unwritable, write_new
from headcoach.text.wording import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.shared import prepare_and_report, report_renamed
from headcoach.ui.cli.saving import write_output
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
    """A refusal comes before any write."""
    if split_image(str(folder)):
        raise HeadcoachError(f"{folder}: to put teams on an image, use `disk add` or `disk pack`")
    if has_foreign_suffix(folder) and not folder.is_dir():
        raise HeadcoachError(f"{folder}: this would be a folder; name it without that suffix")
    files = files_for_new_disk(
        [each._replace(file_name=host_name(each.file_name)) for each in prepared], ()
    )
    plan = {folder / file.path[-1]: file.data for file in files}
    for path, data in plan.items():
        refuse_unwritable(path)
        if not force:
            refuse_other_contents(path, data)
    make_folder(folder)
    for path, data in plan.items():
        write_new(path, data, force=force)
    report_renamed(prepared, files)
    print_err(f"Wrote {counted(len(files), 'team')} into {folder}")
