"""Saving a changed volume in its image's place, or as a copy."""

from pathlib import Path

from headcoach.disk.dump import has_compressed_name, stored_form
from headcoach.disk.editing import Image
from headcoach.disk.volume import Volume
from headcoach.text.files import write_new
from headcoach.ui.cli import options
from headcoach.ui.cli.saving import tell_backup

copy_option = options.output("COPY", "Leave the image alone, and write a copy.", required=False)


def save_volume(image: Image, new: Volume, copy: Path | None, *, force: bool) -> Path:
    if copy and not (copy.exists() and copy.samefile(image.path)):
        write_new(
            copy, stored_form(new.dump.data, compressed=has_compressed_name(copy)), force=force
        )
        return copy
    if new is not image.volume:
        tell_backup(image.save(new))
    return image.path
