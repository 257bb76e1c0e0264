"""What the commands that read and write disks share: preparing teams, saving, and describing."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path

import click

from headcoach.disk.changes import NewFile
from headcoach.disk.drives import Drive, conventions_like, conventions_on
from headcoach.disk.image import Image, open_image
from headcoach.disk.names import nearest_name
from headcoach.disk.saving import save_copy, save_in_place
from headcoach.disk.teams import PreparedTeam
from headcoach.sources.for_amiga import prepare
from headcoach.sources.input_file import InputFile
from headcoach.team.conventions import Conventions
from headcoach.text.errors import HeadcoachError
from headcoach.text.findings import TeamError, tally
from headcoach.text.locking import locked
from headcoach.ui.cli import options
from headcoach.ui.cli.errors import FOUND_ERRORS, ErrorReporter
from headcoach.ui.cli.terminal import print_err, print_lines, print_out, styled


def prepare_and_report(
    files: Iterable[InputFile], *, unchecked: bool, conventions: Conventions | None = None
) -> list[PreparedTeam]:
    try:
        result = prepare(files, unchecked=unchecked, conventions=conventions)
    except TeamError as error:
        ErrorReporter().report(error)
        advice = "" if unchecked else "; --unchecked writes a team in spite of its errors"
        raise HeadcoachError(f"{tally(error.findings)}, so nothing was written{advice}") from None
    # What the Amiga form has mended no longer matters.
    print_lines((str(each) for each in result.findings if not each.fixable), err=True)
    print_lines(result.notes, err=True)
    return result.teams


copy_option = options.output("COPY", "Leave the image alone, and write a copy.", required=False)
like_option = click.option(
    "--like",
    type=options.FILE,
    metavar="IMAGE",
    help="Fit the teams to the game's own on this disk.",
)
no_fit_option = click.option(
    "--no-fit", is_flag=True, help="Do not fit them to the game's own teams."
)


def conventions_for(drive: Drive, like: Path | None, no_fit: bool) -> Conventions | None:
    if like and no_fit:
        raise click.UsageError("--like and --no-fit are opposites; choose one")
    if no_fit:
        return None
    return conventions_like(like) if like else conventions_on(drive)


@contextmanager
def image_to_change(path: Path, copy: Path | None) -> Iterator[Image]:
    """A sound image, with the file that will be written locked before it is read."""
    with locked(copy or path) if path.is_file() else nullcontext():
        image = open_image(path)
        image.refuse_if_damaged()
        yield image


def save_image(old: Image, new: Image, copy: Path | None, *, force: bool) -> Path:
    if copy and not (copy.exists() and copy.samefile(old.path)):
        save_copy(copy, new, force=force)
        return copy
    if new is not old:
        save_in_place(old, new)
    return old.path


def print_volumes(image: Image) -> None:
    for volume in image.volumes:
        print_out(f"{':'.join((image.name, *volume.top))}: {volume.description}")


def report_renamed(prepared: Sequence[PreparedTeam], files: Sequence[NewFile]) -> None:
    for team, file in zip(prepared, files, strict=True):
        if team.file_name != file.path[-1]:
            print_err(f"{team.origin} is called {file.path[-1]} on the disk")
    drawers = {drawer for file in files for drawer in file.path[:-1]}
    for folder in sorted({folder for team in prepared for folder in team.folders} - drawers):
        if nearest_name(folder) in drawers:
            print_err(f"The folder {folder} is called {nearest_name(folder)} on the disk")


def report_damage(image: Image) -> int:
    """Report what is wrong with the image or could not be read, and give the exit status."""
    for damage in image.damage:
        print_err(styled("damaged:", "red", bold=True), f" {image.name}: {damage}")
    return max(report_foreign_partitions(image), FOUND_ERRORS if image.damage else 0)


def report_foreign_partitions(image: Image) -> int:
    reporter = ErrorReporter()
    if error := image.foreign_error():
        reporter.report(error)
    return reporter.status
