"""Changing the user's own image, which may be the only copy of a floppy."""

import os
from dataclasses import dataclass
from itertools import count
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
        backup = self.back_up() if loses_something or not self.has_backup() else None
        if read_image_file(self.path) != self.stored:
            message = "another program changed the image meanwhile, so nothing was written"
            raise HeadcoachError(f"{self.path}: {message}")
        write_atomically(
            self.path, stored_form(new.dump.data, compressed=is_compressed(self.stored))
        )
        return backup

    def has_backup(self) -> bool:
        """Of this disk, that is, and not of another that once had its file name."""
        backups = self._backups()
        try:
            last = open_volume(backups[-1]) if backups else None
        except HeadcoachError:
            return False
        return bool(last and (last.name, last.created) == (self.volume.name, self.volume.created))

    def back_up(self) -> Path:
        """Backups are numbered, and none is ever replaced."""
        backups = self._backups()
        if backups and backups[-1].is_file() and read_image_file(backups[-1]) == self.stored:
            return backups[-1]
        backup = self._backup(len(backups) + 1)
        write_atomically(backup, self.stored)
        return backup

    def _backup(self, number: int) -> Path:
        return self.path.with_name(f"{self.path.name}.{number}.bak")

    def _backups(self) -> list[Path]:
        first_unused = next(
            number for number in count(1) if not os.path.lexists(self._backup(number))
        )
        return [self._backup(number) for number in range(1, first_unused)]
