"""What the disk commands say of a volume."""

from collections.abc import Sequence

from headcoach.disk.changes import NewFile
from headcoach.disk.floppy import is_hd
from headcoach.disk.image import Image
from headcoach.disk.teams import PreparedTeam
from headcoach.disk.volume import Volume
from headcoach.ui.cli.errors import FOUND_ERRORS, ErrorReporter
from headcoach.ui.cli.terminal import print_err, print_out, styled


def describe(volume: Volume) -> str:
    device = volume.device
    if device.is_floppy:
        size = "HD" if is_hd(device) else "DD"
    else:
        size = f"{device.block_count * device.block_bytes / 2**20:,.0f} MB"
    return f'volume "{volume.name}", {volume.filesystem}, {size}, {volume.free_bytes:,} bytes free'


def print_volumes(image: Image) -> None:
    for volume in image.volumes:
        print_out(f"{':'.join((image.name, *volume.top))}: {describe(volume)}")


def report_renamed(prepared: Sequence[PreparedTeam], files: Sequence[NewFile]) -> None:
    for team, file in zip(prepared, files, strict=True):
        if team.file_name != file.path[-1]:
            print_err(f"{team.origin} is called {file.path[-1]} on the disk")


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
