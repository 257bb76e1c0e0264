"""What the disk commands say of a volume."""

from collections.abc import Sequence

from headcoach.disk.changes import NewFile
from headcoach.disk.teams import Cargo
from headcoach.disk.volume import Volume
from headcoach.ui.cli.terminal import styled, tell
from headcoach.ui.cli.trouble import FOUND_ERRORS


def describe(volume: Volume) -> str:
    density = "HD" if volume.dump.is_hd else "DD"
    return (
        f'volume "{volume.name}", {volume.filesystem}, {density}, {volume.free_bytes:,} bytes free'
    )


def tell_renamed(cargo: Sequence[Cargo], files: Sequence[NewFile]) -> None:
    for team, file in zip(cargo, files, strict=True):
        if team.file_name != file.path[-1]:
            tell(f"{team.origin} is called {file.path[-1]} on the disk")


def tell_damage(volume: Volume) -> int:
    """Report what is wrong with the disk, and give the exit status for it."""
    for damage in volume.damage:
        tell(styled("damaged:", "red", bold=True), f" {volume.dump.name}: {damage}")
    return FOUND_ERRORS if volume.damage else 0
