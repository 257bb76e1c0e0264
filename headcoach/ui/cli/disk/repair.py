from pathlib import Path

import click

from headcoach.disk.image import open_image
from headcoach.disk.repair import repaired
from headcoach.disk.saving import save_copy
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.shared import describe
from headcoach.ui.cli.terminal import print_err, print_out


@click.command("repair")
@click.argument("path", type=options.FILE, metavar="IMAGE")
@options.output("COPY", "The repaired image to write.")
@options.force
def command(path: Path, output: Path, force: bool) -> None:
    """Write a sound copy of a floppy whose only fault is its bitmap of free blocks.

    The image itself is never changed.

    \b
    Example:
      headcoach disk repair game.adf -o repaired.adf
    """
    old = open_image(path)
    if output.exists() and output.samefile(path):
        raise click.UsageError("a damaged image is never written to, so give -o another name")
    new = repaired(old)
    save_copy(output, new, force=force)
    kept = set(new.entries)
    for entry in old.entries:
        if entry not in kept:
            print_err(
                f"No drawer lists {entry.name}, so it counts as deleted; it is still in {path}."
            )
    if old.volumes[0].bitmap is None:
        print_err(
            "The old bitmap could not be read, so every block outside the files is now free. If the"
            " game keeps data of its own there, a change to the copy may overwrite it."
        )
    print_out(f"Wrote {output}: {describe(new.volumes[0])}")
