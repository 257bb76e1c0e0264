"""A team file that has been read, wherever it lives."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from headcoach.team.document import Document
from headcoach.team.syntax.parser import parse
from headcoach.text.source import Source

if TYPE_CHECKING:
    from headcoach.disk.editing import Image
    from headcoach.disk.volume import Entry


@dataclass(frozen=True)
class TeamFile:
    name: str
    """What messages call it."""
    data: bytes
    file_name: str | None = None
    """Its own name without a folder, if it has one."""
    path: Path | None = None
    """Where to save it, unless it is in an image, shipped, or from standard input."""
    within: "tuple[Image, Entry] | None" = None

    @cached_property
    def document(self) -> Document:
        return parse(Source.from_bytes(self.name, self.data))

    @property
    def is_on_amiga_disk(self) -> bool:
        return self.within is not None
