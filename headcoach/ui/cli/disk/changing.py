"""Changing an image in its place, or into a copy."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from headcoach.disk.image import Image, open_image
from headcoach.disk.saving import save_copy, save_in_place
from headcoach.text.locking import locked
from headcoach.ui.cli import options
from headcoach.ui.cli.saving import report_backup

copy_option = options.output("COPY", "Leave the image alone, and write a copy.", required=False)


@contextmanager
def image_to_change(path: Path, copy: Path | None) -> Iterator[Image]:
    """A sound image, with the file that will be written locked before it is read."""
    with locked(copy or path) if path.is_file() else nullcontext():
        image = open_image(path)
        image.refuse_if_damaged()
        yield image


def save_image(old: Image, new: Image, copy: Path | None, *, force: bool) -> Path:
    if copy and not (copy.exists() and copy.samefile(old.path)):
        save_copy(copy, new, force=force)
        return copy
    if new is not old:
        report_backup(save_in_place(old, new))
    return old.path
