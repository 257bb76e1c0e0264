from pathlib import Path

import click

from headcoach.disk import dates
from headcoach.disk.changes import changed
from headcoach.disk.editing import Image
from headcoach.disk.names import valid_drawer
from headcoach.disk.teams import files_for
from headcoach.sources.finding import find_teams
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.changing import copy_option, save_volume
from headcoach.ui.cli.shipping import checked_cargo
from headcoach.ui.cli.terminal import say


@click.command("add")
@click.argument("image", type=options.FILE)
@options.teams()
@click.option("--dir", "drawer", metavar="DIR", help="The drawer to use; / is the top one.")
@copy_option
@options.unchecked
@options.force
def command(
    image: Path,
    addresses: tuple[str, ...],
    drawer: str | None,
    output: Path | None,
    unchecked: bool,
    force: bool,
) -> None:
    """Check teams and put them on an image, in the drawer where its teams are.

    An older version of a team is replaced. The first change to an image, and every change that
    replaces a file, leaves a backup beside it.

    \b
    Example:
      headcoach disk add game.adf mine.team -o game-copy.adf
      headcoach disk add teams.adf league/ --dir Season2
    """
    opened = Image.open(image)
    volume = opened.volume
    volume.refuse_if_unwritable()
    cargo = checked_cargo(find_teams(addresses), unchecked=unchecked)
    files = files_for(volume, cargo, None if drawer is None else valid_drawer(drawer), force=force)
    olds = [volume.find(file.path) for file in files]
    fresh = [
        file for file, old in zip(files, olds, strict=True) if not old or old.data != file.data
    ]
    new = changed(volume, dates.now(), put=fresh, force=force) if fresh else volume
    target = save_volume(opened, new, output, force=force)
    for file, old in zip(files, olds, strict=True):
        verb = "Added" if old is None else "Replaced" if file in fresh else "Up to date:"
        say(f"{verb} {target}:{'/'.join(file.path)}")
