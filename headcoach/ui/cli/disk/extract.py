import sys
from pathlib import Path

import click

from headcoach.disk.extraction import extract
from headcoach.disk.image import open_image
from headcoach.text.wording import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.shared import report_damage
from headcoach.ui.cli.terminal import print_err, print_out


@click.command("extract")
@click.argument("path", type=options.FILE, metavar="IMAGE")
@options.output("DIR", "The folder to write to. It is made if need be.")
@options.force
def command(path: Path, output: Path, force: bool) -> None:
    """Copy every file that can be read into a folder, also from a damaged image.

    Each partition gets a folder, and names that Windows forbids are changed.
    Exits 1 if the image is damaged.

    \b
    Example:
      headcoach disk extract game.adf -o rescued
    """
    image = open_image(path)
    written = extract(image, output, force=force)
    status = report_damage(image)
    for entry, target, renamed in written:
        if renamed:
            print_err(f"{entry.name} is written as {target}")
    for entry in image.entries:
        if entry.is_lost:
            print_err(f"{entry.name} could not be rescued")
        elif entry.kind == "link":
            print_err(f"{entry.name} is a link, and is left out")
    files = sum(each.entry.kind == "file" for each in written)
    print_out(f"Extracted {counted(files, 'file')} into {output}")
    sys.exit(status)
