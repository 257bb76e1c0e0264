"""An image or a hard-drive folder, for the commands that treat them alike."""

from pathlib import Path

from headcoach.disk.folder import Folder, open_folder
from headcoach.disk.image import Image, open_image
from headcoach.disk.names import AmigaPath, valid_drawer
from headcoach.disk.own_teams import conventions_of
from headcoach.disk.saving import earlier_floppy
from headcoach.team.conventions import Conventions
from headcoach.text.errors import HeadcoachError

Drive = Image | Folder


def open_drive(path: Path) -> Drive:
    return open_folder(path) if path.is_dir() else open_image(path)


def lock_path(folder: Path) -> Path:
    """Names are blind to case on an Amiga, so one lock stands for a whole folder."""
    return folder / "*"


def drawer_on(drive: Drive, typed: str | None) -> AmigaPath | None:
    if typed is None:
        return None
    return drive.new_drawer(typed) if isinstance(drive, Image) else valid_drawer(typed)


def conventions_on(drive: Drive) -> Conventions | None:
    """If a floppy's own teams were removed to make room, its last backup still has them."""
    if conventions := conventions_of(drive):
        return conventions
    before = earlier_floppy(drive) if isinstance(drive, Image) else None
    return conventions_of(before) if before else None


def conventions_like(path: Path) -> Conventions:
    """From a drive that the user has named as the game's."""
    if (conventions := conventions_of(open_drive(path), is_trusted=True)) is None:
        raise HeadcoachError(f"{path}: it has no teams of the game's own to learn from")
    return conventions
