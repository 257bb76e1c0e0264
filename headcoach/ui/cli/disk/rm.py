from pathlib import Path

import click

from headcoach.disk import dates
from headcoach.disk.changes import changed
from headcoach.disk.editing import Image
from headcoach.disk.names import split_path
from headcoach.text.errors import OpenError
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.changing import copy_option, save_volume
from headcoach.ui.cli.terminal import say


@click.command("rm")
@click.argument("image", type=options.FILE)
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@copy_option
@click.option("--force", is_flag=True, help="Remove protected files, and replace the copy.")
def command(image: Path, paths: tuple[str, ...], output: Path | None, force: bool) -> None:
    """Remove files or empty drawers from an image, leaving a backup beside it.

    \b
    Example:
      headcoach disk rm teams.adf rebels.team
    """
    opened = Image.open(image)
    opened.volume.refuse_if_unwritable()
    entries = []
    for path in paths:
        entry = opened.volume.find(split_path(path))
        if entry is None:
            raise OpenError(f"{image}:{path}: there is no such file; `disk ls` lists what there is")
        entries.append(entry)
    new = changed(opened.volume, dates.now(), remove=entries, force=force)
    target = save_volume(opened, new, output, force=force)
    for entry in dict.fromkeys(entries):
        say(f"Removed {target}:{entry.name}")
