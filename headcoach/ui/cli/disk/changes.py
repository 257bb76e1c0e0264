"""The commands that add teams to an image and remove files from it."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from headcoach.disk import dates
from headcoach.disk.changes import NewFile, changed, with_teams
from headcoach.disk.drives import Drive, drawer_on, lock_path
from headcoach.disk.folder import open_folder, put_in_folder
from headcoach.disk.placement import Placement, files_for, fresh_files
from headcoach.disk.saving import earlier_floppy
from headcoach.disk.teams import PreparedTeam
from headcoach.disk.volume import Listing
from headcoach.sources.lookup import find_teams
from headcoach.text.locking import locked
from headcoach.text.wording import listed
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.shared import (
    conventions_for,
    copy_option,
    image_to_change,
    like_option,
    no_fit_option,
    prepare_and_report,
    save_image,
)
from headcoach.ui.cli.terminal import print_err, print_out

_MOST_DRAWERS_NAMED = 3


@click.command("add")
@click.argument("target", type=options.FILE, metavar="IMAGE|FOLDER")
@options.teams()
@click.option(
    "--dir",
    "drawer",
    metavar="DIR",
    help="The drawer to use, such as Teams or DH1/Games; / is the top one.",
)
@copy_option
@like_option
@no_fit_option
@options.unchecked
@options.force
def add_command(
    target: Path,
    addresses: tuple[str, ...],
    drawer: str | None,
    output: Path | None,
    like: Path | None,
    no_fit: bool,
    unchecked: bool,
    force: bool,
) -> None:
    """Check teams and put them on a floppy or hard-drive image, or in a hard-drive folder.

    They go in the drawer where its teams are. A file of the same name is replaced if it has mostly
    the same players. That, and the first change to an image, leaves a backup beside it.
    If the disk has teams of the game's own, their names and jerseys are the model for the copies.

    \b
    Example:
      headcoach disk add game.adf mine.team -o game-copy.adf
      headcoach disk add teams.adf league/ --dir Season2
      headcoach disk add workbench.hdf mine.team
    """

    def prepared_for(drive: Drive) -> list[PreparedTeam]:
        conventions = conventions_for(drive, like, no_fit)
        files = find_teams(addresses)
        return prepare_and_report(files, unchecked=unchecked, conventions=conventions)

    if target.is_dir():
        if output:
            raise click.UsageError("-o copies an image; for a new folder of teams, use `export`")
        _add_to_folder(target, prepared_for, drawer, force=force)
        return
    with image_to_change(target, output) as image:
        prepared, path = prepared_for(image), drawer_on(image, drawer)
        placement = files_for(
            image, prepared, path, force=force, earlier=lambda: earlier_floppy(image)
        )
        fresh = fresh_files(image, placement.files)
        new = with_teams(image, dates.now(), fresh, force=force) if fresh else image
        saved = save_image(image, new, output, force=force)
    for file in placement.files:
        print_out(f"{_verb(image, file, fresh)} {saved}:{'/'.join(file.path)}")
    _name_other_drawers(placement)


def _add_to_folder(
    target: Path,
    prepared_for: Callable[[Drive], list[PreparedTeam]],
    drawer: str | None,
    *,
    force: bool,
) -> None:
    with locked(lock_path(target)):
        folder = open_folder(target)
        placement = files_for(folder, prepared_for(folder), drawer_on(folder, drawer), force=force)
        fresh = fresh_files(folder, placement.files)
        put_in_folder(folder, fresh, force=force)
    for file in placement.files:
        print_out(f"{_verb(folder, file, fresh)} {folder.host_path(file.path)}")
    _name_other_drawers(placement)


def _verb(drive: Listing, file: NewFile, fresh: Sequence[NewFile]) -> str:
    if file not in fresh:
        return "Up to date:"
    return "Replaced" if drive.find(file.path) else "Added"


def _name_other_drawers(placement: Placement) -> None:
    if others := placement.other_drawers[:_MOST_DRAWERS_NAMED]:
        names = listed("/".join(drawer) or "/" for drawer in others)
        print_err(f"There are teams in {names} too. If the game reads those, choose with --dir.")


@click.command("rm")
@click.argument("image", type=options.FILE)
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@copy_option
@click.option("--force", is_flag=True, help="Remove protected files, and replace the copy.")
def rm_command(image: Path, paths: tuple[str, ...], output: Path | None, force: bool) -> None:
    """Remove files or empty drawers from an image, leaving a backup beside it.

    \b
    Example:
      headcoach disk rm teams.adf rebels.team
    """
    with image_to_change(image, output) as old:
        entries = list(dict.fromkeys(map(old.entry_at, paths)))
        new = changed(old, dates.now(), remove=entries, force=force)
        saved = save_image(old, new, output, force=force)
    for entry in entries:
        print_out(f"Removed {saved}:{entry.name}")
