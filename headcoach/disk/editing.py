"""Changing the user's own image, which may be the only copy of a floppy."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from headcoach.disk.dump import is_compressed, read_image_file, stored_form, unpack
from headcoach.disk.scan import open_volume, scan
from headcoach.disk.volume import Volume
from headcoach.text.errors import HeadcoachError
from headcoach.text.files import refuse_unwritable, write_atomically


@dataclass(frozen=True)
class Image:
    """An image file as it was when it was read."""

    path: Path
    stored: bytes
    volume: Volume

    @classmethod
    def open(cls, path: Path) -> Self:
        stored = read_image_file(path)
        return cls(path, stored, scan(unpack(str(path), stored)))

    def save(self, new: Volume) -> Path | None:
        """Put a changed volume in this image's place, and give the backup if one was due."""
        refuse_unwritable(self.path)
        loses_something = not set(self.volume.entries) <= set(new.entries)
        backup = self.back_up() if loses_something or not self._has_backup() else None
        if read_image_file(self.path) != self.stored:
            message = "another program changed the image meanwhile, so nothing was written"
            raise HeadcoachError(f"{self.path}: {message}")
        write_atomically(
            self.path, stored_form(new.dump.data, compressed=is_compressed(self.stored))
        )
        return backup

    def back_up(self) -> Path:
        """Backups are numbered upward, and none is ever replaced."""
        number = self._last_backup()
        if self._backup(number).is_file() and read_image_file(self._backup(number)) == self.stored:
            return self._backup(number)
        write_atomically(self._backup(number + 1), self.stored)
        return self._backup(number + 1)

    def _has_backup(self) -> bool:
        """Of this disk, that is, and not of another that once had its file name."""
        try:
            last = open_volume(self._backup(self._last_backup()))
        except HeadcoachError:
            return False
        return (last.name, last.created) == (self.volume.name, self.volume.created)

    def _backup(self, number: int) -> Path:
        return self.path.with_name(f"{self.path.name}.{number}.bak")

    def _last_backup(self) -> int:
        pattern = re.compile(rf"{re.escape(self.path.name)}\.([0-9]+)\.bak", re.IGNORECASE)
        matches = (pattern.fullmatch(each.name) for each in self.path.parent.iterdir())
        return max((int(match[1]) for match in matches if match), default=0)
