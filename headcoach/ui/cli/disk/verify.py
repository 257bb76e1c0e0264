import sys
from pathlib import Path

import click

from headcoach.disk.image import open_image
from headcoach.text.wording import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.shared import print_volumes, report_foreign_partitions
from headcoach.ui.cli.errors import FOUND_ERRORS
from headcoach.ui.cli.terminal import print_lines, print_out, styled, wrapped


@click.command("verify")
@click.argument("path", type=options.FILE, metavar="IMAGE")
def command(path: Path) -> None:
    """Read all of an image, and say what is wrong with it. Exits 1 if it is damaged.

    \b
    Example:
      headcoach disk verify game.adf
    """
    image = open_image(path)
    print_volumes(image)
    for remark in (*image.damage, *(f"note: {note}" for note in image.notes)):
        print_lines(wrapped(remark, "  - "))
    status, files = report_foreign_partitions(image), counted(len(image.files), "file")
    if not image.damage:
        verdict = "The rest of the disk is sound." if status else "The disk is sound."
        print_out(styled(verdict, "green", bold=True), f" It has {files}.")
        sys.exit(status)
    readable = sum(not entry.is_lost for entry in image.files)
    verdict = styled("The disk is damaged.", "red", bold=True)
    print_out(verdict, f" `disk extract` can rescue {readable} of the {files} found.")
    if image.can_be_repaired:
        print_out(
            f"Only its bitmap is wrong: `headcoach disk repair {path} -o COPY.adf` mends a copy."
        )
    sys.exit(FOUND_ERRORS)
