"""The commands for an image that may be damaged."""

import sys
from pathlib import Path

import click

from headcoach.disk.extraction import extract
from headcoach.disk.host_names import extraction_remarks
from headcoach.disk.image import open_image
from headcoach.disk.repair import repair_remarks, repaired
from headcoach.disk.saving import save_copy
from headcoach.disk.volume import Listing
from headcoach.text.wording import counted
from headcoach.ui.cli import options
from headcoach.ui.cli.disk.shared import (
    print_volumes,
    report_damage,
    report_foreign_partitions,
)
from headcoach.ui.cli.errors import FOUND_ERRORS
from headcoach.ui.cli.terminal import print_err, print_lines, print_out, styled, wrapped


@click.command("verify")
@click.argument("path", type=options.FILE, metavar="IMAGE")
def verify_command(path: Path) -> None:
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
        print_out(f"Only its bitmap is wrong: `{image.repair_command}` mends a copy.")
    sys.exit(FOUND_ERRORS)


@click.command("repair")
@click.argument("path", type=options.FILE, metavar="IMAGE")
@options.output("COPY", "The repaired image to write.")
@options.force
def repair_command(path: Path, output: Path, force: bool) -> None:
    """Write a sound copy of a disk whose only fault is its bitmap of free blocks.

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
    print_lines(repair_remarks(old), err=True)
    print_out(f"Wrote {output}: {'; '.join(volume.description for volume in new.volumes)}")


@click.command("extract")
@click.argument("path", type=options.FILE, metavar="IMAGE")
@options.output("DIR", "The folder to write to. It is made if need be.")
@click.option("--unlisted", is_flag=True, help="Also copy leftover files that no drawer lists.")
@options.force
def extract_command(path: Path, output: Path, unlisted: bool, force: bool) -> None:
    """Copy every file that can be read into a folder, also from a damaged image.

    Each partition gets a folder, and names that Windows forbids are changed.
    Exits 1 if the image is damaged.

    \b
    Example:
      headcoach disk extract game.adf -o rescued
    """
    image = open_image(path)
    wanted = Listing(entries=image.entries + image.unlisted) if unlisted else image
    written = extract(wanted, output, force=force)
    status = report_damage(image)
    print_lines(extraction_remarks(wanted, written), err=True)
    if not unlisted and (leftovers := sum(bool(entry.pieces) for entry in image.unlisted)):
        print_err(f"--unlisted would add {counted(leftovers, 'file')} that no drawer lists.")
    files = sum(each.entry.kind == "file" for each in written)
    print_out(f"Extracted {counted(files, 'file')} into {output}")
    sys.exit(status)
