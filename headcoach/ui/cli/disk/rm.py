from pathlib import Path

import click

from headcoach.disk import dates
from headcoach.disk.changes import changed
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.shared import copy_option, image_to_change, save_image
from headcoach.ui.cli.terminal import print_out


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
    with image_to_change(image, output) as old:
        entries = list(dict.fromkeys(map(old.entry_at, paths)))
        new = changed(old, dates.now(), remove=entries, force=force)
        saved = save_image(old, new, output, force=force)
    for entry in entries:
        print_out(f"Removed {saved}:{entry.name}")
